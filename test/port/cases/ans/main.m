3 + 4;
a = ans;
ans * 2;
b = ans;
x = 5;
x;
c = ans;
max([1 9 2]);
d = ans;
nothing();
e = ans;
twice(4);
f = ans;
g = @(v) v + 1;
g(1);
h = ans;
parts = {10, 20};
parts{2};
k = ans;
size(ones(2, 3));

function nothing()
end

function y = twice(x)
y = 2 * x;
end
