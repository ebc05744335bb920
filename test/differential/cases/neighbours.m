% Elimination, bytes and tolerances
[R, p] = rref(magic(4))
[R, p] = rref([0 0 2 4; 0 1 3 1; 0 2 6 2])
R = rref([1 2; 1 2.001], 0.01)
r = typecast(single(1), 'uint32')
r = typecast(uint8([1; 0; 2; 1]), 'uint16')
r = typecast(uint8([1 2 3]), 'uint16')
r = uniquetol([3; 1; 1 + 1e-14; 2])
[c, ia, ic] = uniquetol([2 1 1.05 3], 0.1)  % MATLAB: c = [1 2 3]; ia = [2; 1; 4]; ic = [2; 1; 1; 3]
r = vec2mat(1:5, 3)  % MATLAB: r = [1 2 3; 4 5 0]
r = de2bi([1 6])  % MATLAB: r = [1 0 0; 0 1 1]
r = de2bi(6, 4, 'left-msb')  % MATLAB: r = [0 1 1 0]
r = bi2de([1 1 0; 0 0 1], 'left-msb')  % MATLAB: r = [6; 1]

% Missing values and outliers
r = ismissing([1 NaN; NaN 2])  % MATLAB: r = [false true; true false]
r = ismissing({'a', ''})  % MATLAB: r = [false true]
[r, l, u, c] = isoutlier([1 2 3 4 50])  % MATLAB: r = [1 2 3 4 50] > 9; c = 3; u = 3 - 3 / (sqrt(2) * erfcinv(1.5)); l = 6 - u
r = isoutlier([1 2 3 4 50], 'mean')  % MATLAB: r = false(1, 5)
[r, l, u] = isoutlier([1; 2; 3; 4; 5; 60], 'quartiles')  % MATLAB: r = (1:6)' > 5; l = -2.5; u = 9.5

% Signals
r = hamming(6)
r = hamming(4, 'periodic')
r = hanning(3)  % MATLAB: r = [0.5; 1; 0.5]
r = hann(5)  % MATLAB: r = [0; 0.5; 1; 0.5; 0]
[c, lags] = xcorr([1 2 3], [4 0 1])  % MATLAB: c = conv([1 2 3], [1 0 4]); lags = -2:2
c = xcorr([1; 2; 3], 1, 'coeff')  % MATLAB: c = [8; 14; 8] / 14
c = xcorr([1 2 3], 'unbiased')  % MATLAB: c = [3 8 14 8 3] ./ [1 2 3 2 1]
c = xcorr([1 2 3], [1 1])  % MATLAB: c = [0 1 3 5 3]
r = autocorr([1; 2; 3; 6], 2)  % MATLAB: r = [14; 2; -3] / 14
r = lagmatrix([1 2 3], [1 -1])  % MATLAB: r = [NaN 2; 1 3; 2 NaN]
r = downsample(1:7, 3, 1)  % MATLAB: r = [2 5]
r = medfilt1([4 9 1 7])  % MATLAB: r = [4 4 7 1]
r = medfilt1([4 9 1 7], 2)  % MATLAB: r = [2 6.5 5 4]

% Scattered points
r = sortrows(sort(delaunay([0 3 1 4 2], [0 1 4 3 2]), 2))
r = griddata([0 3 1 4 2], [0 1 4 3 2], [1 5 2 8 -3], [1 2.5 9], [1.5 2.5 0])  % MATLAB: r = [griddata([0 3 1 4 2], [0 1 4 3 2], [1 5 2 8 -3], [1; 2.5], [1.5; 2.5])' NaN]
r = griddata([0 3 1 4 2], [0 1 4 3 2], [1 5 2 8 -3], [1 2.4], [0.5; 3.9], 'nearest')
r = griddata([0 3 1 4 2], [0 1 4 3 2], [1 5 2 8 -3], [1 2.4], [0.5; 3.9], 'v4')
r = griddata([0 1 0 0], [0 0 1 0], [1 0 0 3], 0.25, 0.25)  % MATLAB: r = 1

% Summaries
r = [mean2(magic(3)) std2(magic(3)) corr2([1 2; 3 5], [2 1; 4 4])]  % MATLAB: r = [5 std(1:9) corr([1; 3; 2; 5], [2; 4; 1; 4])]
r = trimmean([1 2 3 4 5 6 7 8 20 100], 20)  % MATLAB: r = 55 / 8
r = trimmean([1 2 3 4 5 6 7 8 20 100], 10)  % MATLAB: r = 15.6
r = moment([1 2; 2 4; 6 0], 3)  % MATLAB: r = [6 0]
r = mahal([1 1], [0 0; 2 1; 1 3; 4 1])  % MATLAB: d = [1 1] - [1.75 1.25]; r = d / cov([0 0; 2 1; 1 3; 4 1]) * d'; clear d
r = fullfact([2 3])  % MATLAB: r = [1 1; 2 1; 1 2; 2 2; 1 3; 2 3]
r = gaussmf([1 3], [2 1])  % MATLAB: r = exp([0 -0.5])
r = mat2gray([2 4; 6 10])  % MATLAB: r = [0 0.25; 0.5 1]
r = im2double(uint8([0 51 255]))
r = round(1e8 * [quadl(@sin, 0, pi) quadgk(@(x) exp(-x), 0, Inf)])

% Formulas as text
f = inline('y - 2*x + pi'); r = f(1, 5); clear f
f = inline('a ./ b', 'b', 'a'); r = f([1 2], 4); clear f
f = inline('1.e1 * sin(t)'); r = feval(f, 2); clear f

% Checking arguments
validateattributes([1 2], {'numeric'}, {'row', 'positive', 'integer', 'increasing', '<=', 2, 'size', [1 NaN]}); r = 1
validateattributes(0, {'numeric'}, {'positive'}); r = 1
validateattributes('a', {'numeric', 'cell'}, {}); r = 1
validateattributes([1 2], {'double'}, {'numel', 3}); r = 1
p = inputParser; p.addRequired('x'); p.addParameter('Goal', 0); p.addParameter('Spread', 1); p.parse(5, 'spread', 2); r = [p.Results.x p.Results.Goal p.Results.Spread]; d = p.UsingDefaults; clear p
p = inputParser; addOptional(p, 'n', 3); addParameter(p, 'a', 1); parse(p, 'a', 2); r = [p.Results.n p.Results.a]; clear p  % MATLAB: r = [3 2]
p = inputParser; addParameter(p, 'Spread', 1); parse(p, 'sp', 2); r = p.Results.Spread; clear p  % MATLAB: r = 2
p = inputParser; p.KeepUnmatched = true; p.addParameter('a', 1); p.parse(struct('a', 2, 'b', 3)); r = [p.Results.a p.Unmatched.b]; clear p
p = inputParser; p.addParameter('a', 1, @(v) v > 0); p.parse('a', -1)
p = inputParser; p.addParameter('a', 1); p.parse('b', 1)
p = inputParser; p.addRequired('a'); p.parse()

% Rounding and fitting
r = [roundn(pi, -3) roundn(1250, 2) roundn(-0.126)]  % MATLAB: r = [3.142 1300 -0.13]
[m, s] = normfit([1 2 6])  % MATLAB: m = 3; s = sqrt(7)
r = ksdensity([0 2], [0 1], 'Bandwidth', 2)  % MATLAB: r = [1 + exp(-1/2), 2 * exp(-1/8)] / (4 * sqrt(2 * pi))
