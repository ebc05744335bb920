% A kernel smoother whose inputs are declared. Octave ignores arguments blocks, so the expected values are formulas.
x = [0; 1; 2];
plain = smoother(x, [1 2 4]);                        % exp(-[0 1 4]) weights
wide = smoother(x, [1 2 4], 2);                      % exp(-[0 1 4]/4)
tent = smoother(x, [1 2 4], 4, Kernel="tent");       % 1 - [0 1 2]/4
moved = smoother(x, [1 2 4], 'At', 2, Kernel='tent');
[filled, kind, given] = settings(3);
[~, ~, both] = settings(int8([1 2]), "b");
errors = {failure(@() smoother(x, [1 2 4], -1)), failure(@() smoother(eye(2), 1)), ...
          failure(@() smoother(x, x, Kernel="box")), failure(@() settings({1}))};
rejected = strcmp(errors, {'MATLAB:validators:mustBePositive', 'MATLAB:validation:IncompatibleSize', ...
                           'MATLAB:validators:mustBeMember', 'MATLAB:validation:UnableToConvert'});

function y = smoother(x, t, spread, options)
% The weighted mean of t at one point.
arguments
    x (1,:) double {mustBeFinite}
    t (1,:) double {mustBeNonempty, mustBeReal}
    spread (1,1) double {mustBePositive} = 1
    options.Kernel (1,1) string {mustBeMember(options.Kernel, ["gauss", "tent"])} = "gauss"
    options.At (1,1) {mustBeNumeric}
end
at = 0;
if isfield(options, 'At'), at = options.At; end
r = abs(x - at) / spread;
if options.Kernel == "gauss"
    w = exp(-r.^2);
else
    w = max(1 - r, 0);
end
y = sum(w .* t) / sum(w);
end

function [limits, kind, n] = settings(limits, kind)
arguments
    limits (1,2) double
    kind char = ['k' num2str(limits(1))]
end
n = nargin;
end

function id = failure(f)
try
    f();
    id = '';
catch err
    id = err.identifier;
end
end
