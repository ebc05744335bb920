global scale
scale = [2 2];
a = scaled(3);
bump();
b = scaled(3);
c = [counter() counter() counter()];
d = optional(1);
e = optional(1, 5);
[f, g] = optional(1, 2);
[h, k, m] = spread(4, 5, 6);
n = factorial_of(5);
p = early(-1);
q = existing();
r = ignoring(1, 2);
no_answer;

function y = scaled(x)
global scale
y = x * scale;
end

function bump
global scale
scale(2) = 10;
end

function n = counter()
persistent calls
if isempty(calls), calls = 0; end
calls = calls + 1;
n = calls;
end

function [total, extra] = optional(a, b)
% b is 10 by default.
if nargin < 2, b = 10; end
total = a + b;
if nargout > 1, extra = a - b; end
end

function [first, varargout] = spread(varargin)
first = nargin;
for k = 1:nargout - 1
    varargout{k} = varargin{k};
end
end

function f = factorial_of(n)
if n <= 1, f = 1; else, f = n * factorial_of(n - 1); end
end

function y = early(x)
y = 0;
if x < 0, return, end
y = 1;
end

function y = existing(x)
if ~exist('x', 'var'), x = 42; end
y = x;
end

function y = ignoring(~, b)
y = b;
end

function r = no_answer
end
