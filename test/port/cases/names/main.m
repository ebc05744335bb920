% Variables keep their names, whatever else has them.
e = [1 -2 3];
mse = mse(e);
error = e(2:end);
index = [2 1];
picked = error(index);
string = 'abc';
input = string(end);
class = 3; var = 4; new = class + var; new_ = 1; let = new + new_;
this = 2; null = this^2; undefined = 5; arguments_ = 1; typeof = 7; in = 8; default = 9;
plus = [1 2] + [3 4];
colon = 1:3;
Matrix = zeros(2); Value = Matrix; Value(1) = 1;
constructor = 1; toString = 2; valueOf = constructor + toString; process = 4; require = 5;
unset = 1; defined = 2; copy = colon; copy(1) = 0;
for i = 1:3
    sum(i) = i;
end
second = sum(2);
if second > 5
    max = 1;
end
largest = max([4 9 2]);
if second < 5
    min = [7 8];
end
chosen = min(2);
total = 0;
for k = 1:2
    total = total + pi;
    pi = 3;
end
half = halve(8);
halve = half + 1;

function halve = halve(delete)
halve = delete / 2;
end
