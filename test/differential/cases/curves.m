% Polynomials
r = polyfit([1 2 3 4], [2 4.1 5.9 8.2], 1)
r = polyfit((0:5)', [1; 0; 2; 7; 13; 30], 3)
r = polyfit(1:3, [1 2 6], 0)
[p, S, mu] = polyfit(1:5, [1 3 2 6 9], 2); mu = mu(:); S = [S.df S.normr];
[p, S] = polyfit(1:5, [1 3 2 6 9], 1); [y, d] = polyval(p, [0 2.5], S); S = S.R;
[p, S, mu] = polyfit(1:5, [1 3 2 6 9], 2); r = polyval(p, [0 2.5], [], mu); clear S mu
r = polyfit(1:3, 1:2, 1)
r = polyval([1 -2 3], [0 1; 2 3])
r = polyval([2; 1], 4)
r = polyval([], [1 2])
r = polyder([3 0 -2 5])
r = polyder(4)
r = polyder([1 2], [1 0 3])
r = polyint([3 2 1])
r = polyint([1 1], 4)
r = roots([1 -3 2])
r = roots([1 -6 11 -6])
r = roots([0 2 -4])
r = roots([1 -2 1])
r = sort(roots([1 -1 0 0]))
r = size(roots(5), 1)
r = roots([1 0 1])
r = poly([1 2 3])
r = poly([1 2; 3 4])
r = abs(roots([1 2 3 4 5]))
r = poly(roots([1 2 3 4 5]))
r = sort(roots([1 complex(0, 2) 3]))
r = poly([complex(1, 1) 2])
r = poly([1 -2; 3 1])
r = polyval([1 2 3], [complex(0, 1) 2])
r = polyval([1 complex(1, 2)], [1 2; 3 4])
[q, r] = deconv([1 5 11 14], [1 2])
% Convolution and filters
r = conv([1 2 3], [1 -1])
r = conv([1; 2; 3], [1; -1])
r = conv([1; 2; 3], [1 -1])
r = conv(1:5, [1 2 3], 'same')
r = conv(1:5, [1 2 3 4], 'same')
r = conv([1 2], 1:5, 'same')
r = conv(1:5, [1 2 3], 'valid')
r = conv(2, [1 2])
r = conv2(magic(3), [1 2; 3 4])
r = conv2(magic(4), [1 2; 3 4], 'same')
r = conv2(magic(4), [1 2 3; 3 4 5], 'valid')
r = conv2([1 2], magic(3))
r = conv2([1 2], [1 0 -1], magic(3))
r = filter2([1 2; 3 4], magic(3))
r = filter([1 1 1] / 3, 1, [3 6 9 3 0])
r = filter(1, [1 -0.5], [1; 0; 0; 2])
r = filter([1 2], [2 1 0.5], magic(4))
r = filter([1 2], [1 0.5], [1 2 3; 4 5 6], [], 2)
[y, z] = filter([1 2 3], [1 0.5], 1:4, [1; -1])
[y, z] = filter([1 2 3], 1, magic(3))
r = filter([1 1], 1, [1 NaN 2 3 4])
r = filter(2, 4, [1 2])
r = filter(1, 0, 1:3)
r = smooth([1 4 2 8 5 7])  % MATLAB: r = [1; 7/3; 4; 26/5; 20/3; 7]
r = smooth([1 4 2 8], 3)  % MATLAB: r = [1; 7/3; 14/3; 8]
r = detrend([1; 3; 2; 7])
r = detrend([1 3 2 7], 'constant')
r = detrend([1 2; 3 9; 2 4; 7 0], 2)
% Missing values
r = rmmissing([1 NaN 3])  % MATLAB: r = [1 3]
[r, t] = rmmissing([1 2; NaN 3; 4 5])  % MATLAB: r = [1 2; 4 5]; t = [false; true; false]
r = rmmissing([1 2; NaN 3], 2)  % MATLAB: r = [2; 3]
r = fillmissing([NaN 1 NaN 4 NaN], 'previous')  % MATLAB: r = [NaN 1 1 4 4]
r = fillmissing([NaN 1 NaN 4 NaN], 'next')  % MATLAB: r = [1 1 4 4 NaN]
r = fillmissing([NaN 1 NaN NaN 4 NaN], 'nearest')  % MATLAB: r = [1 1 1 4 4 4]
r = fillmissing([NaN 1 NaN 4 NaN], 'linear')  % MATLAB: r = [-0.5 1 2.5 4 5.5]
r = fillmissing([NaN 1 NaN 4 NaN], 'linear', 'EndValues', 'nearest')  % MATLAB: r = [1 1 2.5 4 4]
r = fillmissing([1 4 NaN 16 25], 'spline')  % MATLAB: r = [1 4 9 16 25]
[r, t] = fillmissing([1 NaN; NaN 4], 'constant', [7 8])  % MATLAB: r = [1 8; 7 4]; t = [false true; true false]
r = fillmissing([1 NaN 5 6], 'movmean', 3)  % MATLAB: r = [1 3 5 6]
% Interpolation
r = interp1([1 2 4], [10 20 0], [0 1 1.5 3 4 5]); r(isnan(r)) = -1
r = interp1([4 1 2], [0 10 20], [1.5; 3])
r = interp1([10 20 0], [1.5 2.5])
r = interp1([1 2 4], [10 20 0], [0 5], 'linear', 'extrap')
r = interp1([1 2 4], [10 20 0], [0 3], 'linear', 7)
r = interp1([1 2 4], [10 20 0], [1.4 1.5 3.1 4], 'nearest')
r = interp1([1 2 4], [10 20 0], [1 1.9 2 4], 'previous')
r = interp1([1 2 4], [10 20 0], [1 1.1 2 4], 'next')
r = interp1([1 2 4], [1 5; 2 7; 0 1], [1.5 3 4])
r = interp1([1 2 4], [10 20 0], [1 2; 3 4])
r = interp1([0 1 3 4 7], [1 3 2 5 4], [0.5 2 6], 'spline')
r = interp1([0 1 3 4 7], [1 3 2 5 4], [0.5 2 6], 'pchip')
r = interp1([0 1 3 4 7], [1 3 2 5 4], [-1 8], 'spline')  % MATLAB: r = spline([0 1 3 4 7], [1 3 2 5 4], [-1 8])
r = interp1([1 1 2], [1 2 3], 1.5)  % MATLAB: error
r = interp1([1 2 3], [1 2], 1.5)  % MATLAB: error
r = spline([0 1 3 4], [1 3 2 5], [-1 0.5 2 5])
r = spline([0 1 3], [1 3 2], [0.5 2])
r = spline([0 1], [1 3], 0.25)
r = spline([0 1 3 4], [0 1 3 2 5 -1], [0.5 3.5])
r = spline(0:4, [1 3 2 5 4; 0 1 4 9 16], [0.5 1.5 3.2])
p = spline([0 1 3 4 7], [1 3 2 5 4]); r = ppval(p, [0.5; 6]); p = p.coefs;
r = pchip([0 1 3 4 7], [1 3 3.5 5 4], [-1 0.5 2 3.5 6])
r = pchip(1:4, [0 0.1 5 -20], 1.25:0.5:4)
r = ppval(mkpp([0 1 2], [1 0; -1 1]), [0.5 1.5])
r = interp2(magic(3), [1.5 2.25], [2 1.5])
r = interp2([0 1 3], [0 2], [1 2 4; 3 7 5], [0.5 2], [0.5; 1; 2])
[x, y] = meshgrid(1:3, [2 4]); r = interp2(x, y, x .* y .^ 2, 2.5, 3)
r = interp2([1 2; 3 5])
r = interp2([1 2; 3 5], 2)
r = interp2(magic(3), [1.2 2.6], [2.7 1.1], 'nearest')
r = interp2(1:3, 1:3, magic(3), [0 2], [1 2], 'linear', -1)
r = interp2(1:5, 1:5, magic(5), [1.5 3.2], [2.5; 4.7], 'spline')
[x, y] = meshgrid(1:4); r = interp2(x, y, x .^ 2 .* y + y .^ 2, 1.5, 3.25, 'cubic')  % MATLAB: r = 1.5^2 * 3.25 + 3.25^2
% Solvers, to the digits that their tolerances promise
r = round(1e10 * fzero(@(x) x^2 - 2, [0 2]))
r = round(1e10 * fzero(@cos, 1))
r = fzero(@(x) x^2 + 1, [0 1])
r = round(1e3 * fminbnd(@(x) (x - 1)^2 + sin(x), -2, 3))
r = round(1e6 * fminbnd(@cos, 3, 4, optimset('TolX', 1e-10)))
r = round(1e2 * fminsearch(@(x) (x(1) - 1)^2 + (x(2) + 2)^2, [0; 0]))
r = round(1e8 * integral(@(x) x .^ 2 .* sin(x), 0, 3))
r = round(1e6 * integral(@(x) exp(-x .^ 2), -Inf, Inf))
r = round(1e6 * integral(@(x) exp(-x), 1, Inf))
r = round(1e6 * integral(@(x) 1 ./ sqrt(x), 1, 0))  % MATLAB: r = -2e6
r = round(1e6 * integral(@(x) [x x^2], 0, 1, 'ArrayValued', true))
r = round(1e6 * integral2(@(x, y) x .* y, 0, 1, 0, @(x) x))
r = round(1e6 * quad(@(x) x .^ 3, 0, 2))
[t, y] = ode45(@(t, y) [y(2); -y(1)], [0 1 2], [1 0], odeset('RelTol', 1e-9, 'AbsTol', 1e-9)); y = round(1e5 * y);
