% Octave packages: statistics

% Bits of logicals, and cubics
r = bitor(true, false); s = bitand(true, 3); t = bitxor([true false], true)  % formula: r = true; s = 1; t = [false true]
r = interp1(1:5, [3 1 4 1 5], [2.25 3.5 0], 'cubic')  % formula: k = @(d) (d <= 1) .* (1.5*d.^3 - 2.5*d.^2 + 1) + (d > 1 & d < 2) .* (-.5*d.^3 + 2.5*d.^2 - 4*d + 2); r = [[3 1 4 1 5] * k(abs((1:5)' - [2.25 3.5])), NaN]; clear k
r = interp1(1:4, (1:4) .^ 2, [1.5 3.75], 'cubic')  % formula: r = [1.5 3.75] .^ 2
r = interp1([0 1 3 4 7], [3 1 4 1 5], 2, 'cubic')  % formula: r = spline([0 1 3 4 7], [3 1 4 1 5], 2)
r = interp1(1:7, [0 0 0 1 1 1 1], [2.5 3.25 4.5], 'makima')  % formula: r = [0, 3/16 - 2/64, 1]
r = makima(1:6, [0 1 4 9 16 25], 3.5)  % formula: a = (8*3 + 4*5) / 12; b = (10*5 + 6*7) / 16; r = 6.5 + (a - b) / 8; clear a b

% Quantiles
r = prctile(reshape(1:24, 2, 3, 4), [25 50], [1 3])  % formula: r = [4.5; 10.5] + [0 2 4]
r = prctile(reshape(1:24, 2, 2, 2, 3), [0 100], [2 4])  % formula: r = cat(3, [1 19; 2 20], [5 23; 6 24])
x = [2.1 .3 1.2 -.7 .9 1.5 2.8 .1 .4 1.1 3.2 .6]; r = quantile(x, [.1 .6], 'Method', 'inclusive')  % SciPy: r = [0.12000000000000002 1.16]
x = [2.1 .3 1.2 -.7 .9 1.5 2.8 .1 .4 1.1 3.2 .6]; r = prctile(x, [10 60], 'Method', 'exclusive')  % SciPy: r = [-0.45999999999999974 1.18]
x = [2.1 .3 1.2 -.7 .9 1.5 2.8 .1 .4 1.1 3.2 .6]; r = trimmean(x, 30, 'floor')  % SciPy: r = [1.1]
r = trimmean([1 2 3 4 20], 20, 'weighted')  % formula: r = (.5 + 9 + 10) / 4
r = mape([1 2 3], [0 4 2], 'omitzero')  % formula: r = 50
r = normalize([2 4; 3 2], 'scale', 'first')  % formula: r = [1 1; 1.5 .5]

% Distributions
r = [normcdf(9, 'upper') * 1e19, normcdf(1, 2, 3, 'upper'), tcdf(2, 5, 'upper'), chi2cdf(9, 4, 'upper'), tpdf(1.5, 3)]  % SciPy: r = [1.1285884059538323 0.6305586598182363 0.05096973941492914 0.06109948096033269 0.12001717451358737]
r = chi2inv([0 .001 .5 .999 1 2], 7)
r = [fcdf([0 .5 3 Inf], 3, 10), fcdf(3, 3, 10, 'upper'), finv([.05 .95], 4, [9 20])]  % SciPy: r = [0.0 0.30937775446644245 0.9182530481901752 1.0 0.0817469518098247 0.16670058936947557 2.8660814020156584]

% Tests
X = [2 7 1; 3 1 4; 5 9 2; 6 5 3; 8 9 7; 9 3 2; 3 8 4; 7 2 6]; [h, p, c] = ttest(X, 3); h = double(h);
X = [2 7 1; 3 1 4; 5 9 2; 6 5 3; 8 9 7; 9 3 2; 3 8 4; 7 2 6]; [h, p, c] = ttest2(X, X(1:5, :) + 3); h = double(h);
x = [2.1 .3 1.2 -.7 .9 1.5 2.8 .1 .4 1.1 3.2 .6]; y = [1.75 .93 2.31 .55 .86 3.05 2.52 1.92 1.37 2.44 3.01 2.2]; [~, p] = ttest(x, y, .01, 'left')  % SciPy: p = [0.0030167426452088926]
x = [2.1 .3 1.2 -.7 .9 1.5 2.8 .1 .4 1.1 3.2 .6]; y = [1.75 .93 2.31 .55 .86 3.05 2.52 1.92 1.37 2.44 3.01 2.2]; [p, h, s] = ranksum(x, y); w = s.ranksum  % SciPy: p = [0.07825222852623705]; h = false; w = 119.0
x = [2.1 .3 1.2 -.7 .9 1.5 2.8 .1 .4 1.1 3.2 .6]; y = [1.75 .93 2.31 .55 .86 3.05 2.52 1.92 1.37 2.44 3.01 2.2]; p = ranksum(x(1:6), y, 'tail', 'left')  % SciPy: p = [0.02644904115492351]
p = ranksum([1 2 2 3 5 5 5 6 8 9 9], [2 4 5 7 7 9 10 11 11 12], 'tail', 'right')  % SciPy: p = [0.9721739653592134]
p = ranksum([1 2 2 NaN], [2 4 5 7])  % formula: p = 2 * mean(sum(nchoosek([1 3 3 3 5 6 7], 3), 2) <= 7)
x = [2.1 .3 1.2 -.7 .9 1.5 2.8 .1 .4 1.1 3.2 .6]; y = [1.75 .93 2.31 .55 .86 3.05 2.52 1.92 1.37 2.44 3.01 2.2]; [p, h] = signrank(x, y)  % SciPy: p = [0.02099609375]; h = true
x = [2.1 .3 1.2 -.7 .9 1.5 2.8 .1 .4 1.1 3.2 .6]; y = [1.75 .93 2.31 .55 .86 3.05 2.52 1.92 1.37 2.44 3.01 2.2]; p = signrank(x, y, 'method', 'approximate')  % SciPy: p = [0.022909099354356588]
x = [2.1 .3 1.2 -.7 .9 1.5 2.8 .1 .4 1.1 3.2 .6]; y = [1.75 .93 2.31 .55 .86 3.05 2.52 1.92 1.37 2.44 3.01 2.2]; p = signrank(x - y, 'method', 'approximate', 'tail', 'left')  % SciPy: p = [0.012684929911026847]
[~, ~, s] = signrank([.3 .7 5], [.2 .8 5]); w = s.signedrank  % formula: w = 1.5
X = [2 7 1; 3 1 4; 5 9 2; 6 5 3; 8 9 7; 9 3 2; 3 8 4; 7 2 6]; X(1, 3) = 2; [p, ~, s] = friedman(X, 1, 'off'); m = s.meanranks  % SciPy: p = [0.30314368222812843]; m = [2.1875 2.25 1.5625]
x = [2.1 .3 1.2 -.7 .9 1.5 2.8 .1 .4 1.1 3.2 .6]'; y = [1.75 .93 2.31 .55 .86 3.05 2.52 1.92 1.37 2.44 3.01 2.2]'; [~, p] = corr(x, y, 'Type', 'Kendall')  % SciPy: p = 0.008757732750788306
x = [2.1 .3 1.2 -.7 .9 1.5 2.8 .1 .4 1.1 3.2 .6]'; y = [1.75 .93 2.31 .55 .86 3.05 2.52 1.92 1.37 2.44 3.01 2.2]'; [~, p] = corr(round(x), round(y), 'Type', 'Kendall')  % SciPy: p = 2 * normcdf(-2.9674550499854604 * 38 / 39)
[~, p] = corr([1 2 2 4 7]', [0 1 3 2 9]', 'Type', 'Kendall', 'Tail', 'right')  % formula: P = perms([0 1 3 2 9]); p = mean(kendall([1 2 2 4 7]', P') >= kendall([1 2 2 4 7]', [0 1 3 2 9]') - 1e-12); clear P
r = mean([1 NaN 3], 'omitmissing')  % formula: r = 2
[~, ~, ~, l] = crosstab([1 2 3], {'a', 'b', 'a'})  % formula: l = {'1', 'a'; '2', 'b'; '3', []}
[~, ~, ~, a] = perfcurve([1 2 3 1 2], [.9 .1 .95 .4 .5], 1, 'NegClass', 2)  % formula: a = .75
c = cvpartition(3, 'Resubstitution'); r = [training(c) test(c)]  % formula: r = true(3, 2)
c = cvpartition(7, 'KFold', 3); r = sum(test(c, 'all'), 2); s = size(training(c, [1 3]))  % formula: r = ones(7, 1); s = [7 2]

% Distances, components and clusters
X = [2 7 1; 3 1 4; 5 9 2; 6 5 3; 8 9 7; 9 3 2; 3 8 4; 7 2 6]; r = pdist(X, 'spearman')
X = [2 7 1; 3 1 4; 5 9 2; 6 5 3; 8 9 7; 9 3 2; 3 8 4; 7 2 6]; r = pdist(mod(X, 3), 'jaccard')
X = [2 7 1; 3 1 4; 5 9 2; 6 5 3; 8 9 7; 9 3 2; 3 8 4; 7 2 6]; r = pdist2(X, X(1:2, :), @(a, B) sum(abs(a - B), 2))  % formula: X = [2 7 1; 3 1 4; 5 9 2; 6 5 3; 8 9 7; 9 3 2; 3 8 4; 7 2 6]; r = [sum(abs(X - X(1, :)), 2), sum(abs(X - X(2, :)), 2)]
X = [2 7 1; 3 1 4; 5 9 2; 6 5 3; 8 9 7; 9 3 2; 3 8 4; 7 2 6]; [~, ~, l] = pca(X, 'Weights', 1:8)  % formula: X = [2 7 1; 3 1 4; 5 9 2; 6 5 3; 8 9 7; 9 3 2; 3 8 4; 7 2 6]; D = X - (1:8) * X / 36; l = flipud(eig(D' * diag(1:8) * D / 7)); clear D
X = [2 7 1; 3 1 4; 5 9 2; 6 5 3; 8 9 7; 9 3 2; 3 8 4; 7 2 6]; X(2, 1) = NaN; [~, ~, l] = pca(X, 'Rows', 'pairwise')  % formula: X = [2 7 1; 3 1 4; 5 9 2; 6 5 3; 8 9 7; 9 3 2; 3 8 4; 7 2 6]; X(2, 1) = NaN; D = X - mean(X, 'omitnan'); D(2, 1) = 0; K = double(~isnan(X)); l = flipud(eig((D' * D) ./ (K' * K - 1))); clear D K
X = [2 7 1; 3 1 4; 5 9 2; 6 5 3; 8 9 7; 9 3 2; 3 8 4; 7 2 6]; X(2, 1) = NaN; pca(X, 'Rows', 'all')  % formula: error
X = [2 7 1; 3 1 4; 5 9 2; 6 5 3; 8 9 7; 9 3 2; 3 8 4; 7 2 6]; [i, C, s, D] = kmeans(X, 2, 'Start', X([2 5], :), 'Distance', 'cityblock')
X = [2 7 1; 3 1 4; 5 9 2; 6 5 3; 8 9 7; 9 3 2; 3 8 4; 7 2 6]; [i, C, s] = kmeans(X, 2, 'Start', X([2 3], :), 'Distance', 'cosine')  % formula: X = [2 7 1; 3 1 4; 5 9 2; 6 5 3; 8 9 7; 9 3 2; 3 8 4; 7 2 6]; U = X ./ vecnorm(X, 2, 2); C = U([2 3], :); for n = 1:9, [c, i] = max(U * (C ./ vecnorm(C, 2, 2))', [], 2); C = [mean(U(i == 1, :)); mean(U(i == 2, :))]; end; s = accumarray(i, 1 - c); clear U n c
[i, C, s] = kmeans([1 1 0; 1 0 0; 0 0 1; 0 1 1; 0 0 1], 2, 'Start', [1 1 0; 0 0 1], 'Distance', 'hamming')  % formula: i = [1 1 2 2 2]'; C = [1 .5 0; 0 0 1]; s = [1; 1] / 3
[~, C] = kmeans([1; 2; 10; 11; 30], [], 'Start', cat(3, [1; 2], [1; 30]), 'Options', statset('MaxIter', 9))  % formula: C = [6; 30]

% Smoothing
x = [2.1 .3 1.2 -.7 .9 1.5 2.8 .1 .4 1.1 3.2 .6]; r = sgolayfilt(x, 3, 7)  % SciPy: r = [1.9904761904761912 0.8238095238095227 0.2238095238095228 0.15714285714285708 1.0619047619047626 1.3190476190476201 1.538095238095239 0.928571428571429 1.133333333333334 1.547619047619043 1.704761904761897 1.221428571428564]
x = [2.1 .3 1.2 -.7 .9 1.5 2.8 .1 .4 1.1 3.2 .6]; r = smooth(x, 6, 'sgolay')'  % SciPy: r = [2.0114285714285733 0.8142857142857143 0.18857142857142808 0.22571428571428553 0.368571428571428 2.0485714285714276 1.7971428571428563 0.9228571428571423 0.09142857142857086 1.708571428571428 1.7742857142857151 1.2114285714285706]
x = [2.1 .3 1.2 -.7 .9 1.5 2.8 .1 .4 1.1 3.2 .6]; r = smoothdata(x, 'sgolay', 7, 'Degree', 4)  % SciPy: r = [1.9904761904761858 0.8238095238095324 0.22380952380952301 0.15714285714285647 0.25930735930735516 2.164502164502162 1.9471861471861516 0.8467532467532517 -0.11731601731601887 1.3391774891774746 3.1638528138527793 0.5961038961038783]
x = [2.1 .3 1.2 -.7 .9 1.5 2.8 .1 .4 1.1 3.2 .6]; r = smooth(x, 7, 'lowess')  % formula: x = [2.1 .3 1.2 -.7 .9 1.5 2.8 .1 .4 1.1 3.2 .6]; for i = 1:12, d = (1:12)' - i; m = sort(abs(d))(7); w = max(0, 1 - abs(d / m) .^ 3) .^ 1.5; r(i, 1) = ((w .* d .^ (0:1)) \ (w .* x'))(1); end; clear i d m w
x = [2.1 .3 1.2 -.7 .9 1.5 2.8 .1 .4 1.1 3.2 .6]; y = [1.75 .93 2.31 .55 .86 3.05 2.52 1.92 1.37 2.44 3.01 2.2]; r = smooth(x, y, .5, 'loess')  % formula: x = [2.1 .3 1.2 -.7 .9 1.5 2.8 .1 .4 1.1 3.2 .6]; y = [1.75 .93 2.31 .55 .86 3.05 2.52 1.92 1.37 2.44 3.01 2.2]; for i = 1:12, d = x' - x(i); m = sort(abs(d))(6); w = max(0, 1 - abs(d / m) .^ 3) .^ 1.5; r(i, 1) = ((w .* d .^ (0:2)) \ (w .* y'))(1); end; clear i d m w
y = 2 * (1:30)'; y(12) = 90; y(20) = NaN; r = smooth(y, 9, 'rlowess')  % formula: r = 2 * (1:30)'
r = smoothdata([1 NaN 3 4 8], 'movmean', 3, 'includenan')  % formula: r = [NaN NaN NaN 5 6]
[~, w] = smoothdata(cos(2 * pi * (1:1000) / 20))  % formula: w = ceil(hypot(.44294 * 20, 1))
x = [2.1 .3 1.2 -.7 .9 1.5 2.8 .1 .4 1.1 3.2 .6]; r = detrend(x, 'linear', [4 9])  % formula: x = [2.1 .3 1.2 -.7 .9 1.5 2.8 .1 .4 1.1 3.2 .6]; t = (1:12)'; B = [t .^ (0:1), max(0, t - [4 9])]; r = x - (B * (B \ x'))'; clear t B
x = [2.1 .3 1.2 -.7 .9 1.5 2.8 .1 .4 1.1 3.2 .6]; r = detrend(x, 1, 5, 'Continuous', false)  % SciPy: r = [0.2499999999999991 -0.8000000000000009 0.849999999999999 -0.30000000000000093 -0.35833333333333395 0.22261904761904705 1.5035714285714277 -1.215476190476191 -0.9345238095238103 -0.25357142857142945 1.8273809523809517 -0.7916666666666677]
r = detrend([1 NaN 3 5], 0, 'omitnan')  % formula: r = [-2 NaN 0 2]
r = medfilt1([5 1 9 3], 3, 'truncate')  % formula: r = [3 5 3 6]
r = movmad([4 8 6 -1 -2 -3], 3)  % formula: r = [2 2 2 1 1 .5]

% Outliers
A = [57 59 60 100 59 58 57 58 300 61 62 60 62 58 57]; [t, l, u, c] = isoutlier(A, 'grubbs')  % formula: A = [57 59 60 100 59 58 57 58 300 61 62 60 62 58 57]; t = A > 99; c = mean(A(~t)); q = tinv(.05 / 26, 11); u = c + std(A(~t)) * 12 / sqrt(13) * sqrt(q^2 / (11 + q^2)); l = 2 * c - u; clear q
A = [57 59 60 100 59 58 57 58 300 61 62 60 62 58 57]; [t, l, u, c] = isoutlier(A, 'gesd')  % formula: A = [57 59 60 100 59 58 57 58 300 61 62 60 62 58 57]; t = A > 99; c = mean(A(~t)); q = tinv(.05 / 26, 11); u = c + std(A(~t)) * 12 / sqrt(13) * sqrt(q^2 / (11 + q^2)); l = 2 * c - u; clear q
A = [57 59 60 100 59 58 57 58 300 61 62 60 62 58 57]; t = find(isoutlier(A, 'percentiles', [10 90]))  % formula: t = 9
A = [1 2 3 40 5 6 7 8 -30 10 11]; t = find(isoutlier(A, 'movmedian', 5))  % formula: t = [4 9]
[r, g] = rmoutliers([1 5; 2 6; 90 7; 3 8; 2 -70])  % formula: r = [1 5; 2 6; 3 8]; g = logical([0 0 1 0 1]')
[r, g] = rmoutliers([1 2 90 3 2])  % formula: r = [1 2 3 2]; g = logical([0 0 1 0 0])
r = filloutliers([1 2 90 4 5], 'linear'); s = filloutliers([1 2 90 4 5], 'center'); t = filloutliers([1 2 90 4 5], 'clip', 'percentiles', [0 70])  % formula: r = 1:5; s = [1 2 4 4 5]; t = [1 2 5 4 5]
r = ismissing([1 -99 NaN], [-99 NaN])  % formula: r = [false true true]

% Noise
rng(1); a = awgn([1 2 3], 4, 'measured', 'linear'); rng(1); r = (a - [1 2 3]) ./ randn(1, 3)  % formula: r = sqrt(14 / 3 / 4) * [1 1 1]
a = wgn(2, 1, 33, 2, RandStream('mt19937ar'), 'dBm'); r = a ./ randn(2, 1)  % formula: r = sqrt(2 * 10 ^ .3) * [1; 1]

% Groups
X = mod((1:6)' * [1 2 5] .^ 2, 7) + [0 1 3]; p = anova1(X, [], 'off'); q = kruskalwallis(X, [], 'off');
x = [3 1 4 1 5 9 2 6 NaN 3]; g = [1 1 1 2 2 2 3 3 3 3]; p = anova1(x, g, 'off'); q = kruskalwallis(x, g, 'off');
x = [3 1 4 1 5 9 2]'; g = [2 2 1 1 1 2 2]'; [m, s, n] = grpstats(x, g); r = grpstats(x, g, 'max');  % formula: m = [10/3; 15/4]; s = [std([4 1 5]) / sqrt(3); std([3 1 9 2]) / 2]; n = [3; 4]; r = [5; 9];
[f, x] = ecdf([3 1 4 1 5]);
[g, a, b] = findgroups([2 1 2 NaN 1], {'x', 'y', 'x', 'x', 'x'});  % formula: g = [3 2 3 NaN 1]; a = [1 1 2]; b = {'x', 'y', 'x'};
r = cluster(linkage([0; 1; 5; 7]), 'Cutoff', 2, 'Criterion', 'distance');  % formula: r = [1; 1; 2; 3];
r = fillmissing([1 NaN 4 NaN], 'linear', 'SamplePoints', [0 1 3 7]); s = fillmissing({'a', '', 'b'}, 'previous');  % formula: r = [1 2 4 8]; s = {'a', 'a', 'b'};
r = onehotencode(categorical([3; 1; 3]), 2); s = double(onehotdecode([.2 .9; .8 .1], [4 7], 1));  % formula: r = [0 1; 1 0; 0 1]; s = [2 1];

% Kernel estimates
x = [3 1 4 1 5]; r = ksdensity(x, [2 6], 'Bandwidth', 2, 'Function', 'cdf');  % formula: x = [3 1 4 1 5]; r = mean(normcdf([2 6] + 0 * x', x' + [0 0], 2));
x = [3 1 4 1 5]; r = ksdensity(x, ksdensity(x, [2 6], 'Function', 'cdf'), 'Function', 'icdf');  % formula: r = [2 6];
r = ksdensity([0 1], 2, 'Bandwidth', 1, 'Kernel', 'epanechnikov'); s = ksdensity([0 1], 2, 'Width', 1, 'Kernel', 'box');  % formula: r = .75 / sqrt(5) * (1/5 + 4/5) / 2; s = 1 / (4 * sqrt(3));
X = [0 1; 2 3; 1 5]; r = ksdensity(X, [1 2], 'Bandwidth', [1 2]);  % formula: X = [0 1; 2 3; 1 5]; r = mean(normpdf(1, X(:, 1), 1) .* normpdf(2, X(:, 2), 2));
r = dummyvar(categorical({'b'; 'a'; 'b'}));  % formula: r = [0 1; 1 0; 0 1];
d = fitdist([1; 2; NaN; 6], 'Normal'); r = [d.mu d.sigma pdf(d, 2) cdf(d, 2) icdf(d, .9) pdf('norm', 1, 0, 2)];  % formula: s = sqrt(7); r = [3 s normpdf(2, 3, s) normcdf(2, 3, s) norminv(.9, 3, s) normpdf(1, 0, 2)]; clear s
