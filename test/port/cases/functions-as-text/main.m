% Names that are put together as the script runs
for k = 1:2
    numbered(k) = feval(['F' num2str(k)], 3);
    f = str2func(sprintf('F%d', k));
    formatted(k) = f(4);
end
kinds = {'lin', 'rbf'};
for k = 1:2
    kernels(k) = feval(strcat(kinds{k}, '_kernel'), 2);
end
summaries = {'sum', 'prod'};
for k = 1:2
    summarised(k) = feval(summaries{k}, [2 3 4]);
end
padded = ['cumsum'; 'diff  '];
steps = feval(deblank(padded(2, :)), [1 4 9]);
[largest, where] = apply('max', [4 9 2]);

% Formulas
hermite = inline('1.1*(1-x+2*x.^2).*exp(-x.^2/2)');
curve = hermite([0 1]);
sorted = inline('y - pi*x');
swapped = inline('y - x', 'y', 'x');
differences = [sorted(1, 5), swapped(1, 5)];
formula = 't.^2 + 1';
from_variable = inline(formula);
from_pieces = str2func(['@(t) ' formula]);
squares = [from_variable(3), from_pieces(4)];

% Solvers
lowest = round(1000 * fminbnd('F2', -1, 3));

function y = F1(x)
y = x + 1;
end
function y = F2(x)
y = (x - 1)^2;
end
function y = lin_kernel(x)
y = 3 * x;
end
function y = rbf_kernel(x)
y = exp(-x^2);
end
function [a, b] = apply(name, x)
[a, b] = feval(name, x);
end
