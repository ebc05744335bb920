a = 1;
f = @(x) x + a;
a = 100;
first = f(1);
v = [1 2 3];
g = @(k) v(k);
v(1) = 50;
second = g(1);
for k = 1:3
    fs{k} = @() k * 10;
end
third = [fs{1}() fs{3}()];
f = @(x) 2 * f(x);
fourth = f(1);
whole = @() v;
got = whole();
got(2) = 0;
fifth = whole();
add = @(p) @(q) p + q;
add2 = add(2);
sixth = add2(3);
h = keep(v);
v(3) = -1;
seventh = h(3);
top = @(x) max(x);
[m, at] = top([3 8 1]);
count = @(varargin) numel(varargin);
eighth = count(1, 2, 3);
both = @low_high;
[low, high] = both([4 2 9]);
by_name = feval('low_high', [6 5]);
name = 'keep';
kept = feval(name, [7 8]);
ninth = kept(2);
lengths = cellfun('length', {1, [1 2]});
square = str2func('@(t) t.^2');
tenth = square(3);
[smallest, places] = cellfun(@(x) min(x), {[3 1], [2 5]});
[scaled, options, extra] = with_extras(4);
eleventh = scaled(options.gain) + extra;

function [f, options, varargout] = with_extras(w)
f = @(z) z * w;
options.gain = 3;
varargout{1} = 1;
end

function h = keep(x)
h = @(k) x(k);
end

function [low, high] = low_high(x)
low = min(x);
high = max(x);
end
