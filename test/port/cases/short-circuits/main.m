x = [];
hits = 0;
if isempty(x) | x(1) > 0
    hits = hits + 1;
end
if ~isempty(x) & x(1) > 0
    hits = hits + 10;
end
v = [1 2 3];
k = 1;
while k <= 3 & v(k) < 9
    k = k + 1;
end
if [1 0] | [0 1]
    hits = hits + 100;
end
if [1 1] & [0 1]
    hits = hits + 1000;
end
if v(1) == 1 | v(7) == 1
    hits = hits + 10000;
end
a = true || missing_function(1);
b = false && missing_function(1);
c = [1 0] | 0;
if [], empty_is_true = 1; else, empty_is_true = 0; end
mode = 1;
if mode == 2, m = 1; elseif mode == 1, m = 2; else, m = 3; end
if mode ~= 1 || mode ~= 2, always = 1; end
if mode == 1
    if mode == 2, always = 2; end
end
if 1 == 2, always = 3; end
