% One element is a plain number only where the array is known to hold doubles.
x = [1.5 2.5; 3.5 4.5];
y = x' * 2;
plain = x(2) * y(1, 2) - x(end);
small = uint8([200 100]);
saturated = double(small(1) + small(2));
mixed = [1 2] .* small;
rounded = double(mixed(2) / 3);
grown(2) = small(1);
grown_sum = double(grown(2) * 2);
mask = x > 2;
picked = x(mask(2));
word = ['a', 66];
letter = word(2);
for k = 1:2
    scaled = double(x(1) / 4);
    x = int8(x);
end

% A field of a struct array is a list, of which an assignment takes the first.
swarm(1).cost = 3;
swarm(2).cost = 1;
first = swarm.cost;
lower_cost = min(swarm.cost);
