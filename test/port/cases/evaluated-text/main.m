% Three batches of kiln readings, kept in numbered files and numbered variables as old scripts keep them.
for k = 1:3
    readings = k * [1 2 3 4];
    eval(['save batch' num2str(k) '.mat readings']);
end
clear readings
for k = 1:3
    eval(['load batch' num2str(k)]);
    eval(['x' num2str(k) ' = readings + ' num2str(k) ';']);
    eval(sprintf('m%d = mean(x%d);', k, k));
end
total = x1 + x2 + x3;
means = [m1 m2 m3];

% A write inside the text does not reach a copy, nor does a later write reach the text's copy.
before = total;
k = 2;
eval(['total(' num2str(k) ') = 0;']);
eval(['twin' ' = total;']);
total(1) = -1;

% Values, with one output or several, and the script's own functions.
kinds = {'gauss', 'inverse'};
for k = 1:2
    widths(k) = eval([kinds{k} '_kernel(0.5)']);
    [top, at] = eval(['max(x' num2str(k) ')']);
end
expr = 'sin(t) + t.^2';
t = 0:0.5:1;
y = eval(expr);
g = @(t) eval(expr);
atTwo = g(2);
clear g

% A global that the text's callee changes keeps that change.
global calls
calls = 0;
for k = 1:2
    eval(['count_call(' num2str(k) ');']);
end
counted = calls;
clear global calls

% Formulas that are put together as the script runs.
for p = 2:3
    f = str2func(['@(x) x.^' num2str(p)]);
    powers(p - 1) = f(2);
    h = inline(['a*x + ' num2str(p)], 'x', 'a');
    lines(p - 1) = h(2, 10);
end
clear f h
dotted = vectorize('a*x^2/b');
numbers = str2num('1:3, sqrt(16)');
[nothing, ok] = str2num('not a number');

printed = evalc('disp(''quiet''); inside = 5;');
eval('broken = [1 2] * [3 4];', 'rescued = 1;');
k = 3;
eval(['clear x' num2str(k)]);
gone = ~exist('x3', 'var');
try
    missing = x9;
catch
    missed = true;
end

function y = gauss_kernel(r)
y = exp(-r^2);
end

function y = inverse_kernel(r)
y = 1 / (1 + r^2);
end

function count_call(n)
global calls
calls = calls + n;
end
