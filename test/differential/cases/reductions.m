% Each reduction on the usual shapes
r = sum([3 -1 4 4 0])
r = sum([4 1 7; 2 9 7; 6 3 0; 5 3 8])
r = sum([4 1 7; 2 9 7; 6 3 0; 5 3 8], 2)
r = sum(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 2)
r = sum(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 3)
r = prod([3 -1 4 4 0])
r = prod([4 1 7; 2 9 7; 6 3 0; 5 3 8])
r = prod([4 1 7; 2 9 7; 6 3 0; 5 3 8], 2)
r = prod(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 2)
r = prod(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 3)
r = mean([3 -1 4 4 0])
r = mean([4 1 7; 2 9 7; 6 3 0; 5 3 8])
r = mean([4 1 7; 2 9 7; 6 3 0; 5 3 8], 2)
r = mean(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 2)
r = mean(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 3)
r = median([3 -1 4 4 0])
r = median([4 1 7; 2 9 7; 6 3 0; 5 3 8])
r = median([4 1 7; 2 9 7; 6 3 0; 5 3 8], 2)
r = median(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 2)
r = median(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 3)
r = mode([3 -1 4 4 0])
r = mode([4 1 7; 2 9 7; 6 3 0; 5 3 8])
r = mode([4 1 7; 2 9 7; 6 3 0; 5 3 8], 2)
r = mode(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 2)
r = mode(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 3)
r = std([3 -1 4 4 0])
r = std([4 1 7; 2 9 7; 6 3 0; 5 3 8])
r = std([4 1 7; 2 9 7; 6 3 0; 5 3 8], 0, 2)
r = std(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 0, 2)
r = std(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 0, 3)
r = var([3 -1 4 4 0])
r = var([4 1 7; 2 9 7; 6 3 0; 5 3 8])
r = var([4 1 7; 2 9 7; 6 3 0; 5 3 8], 1, 2)
r = var(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 1, 2)
r = var(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 1, 3)
r = max([3 -1 4 4 0])
r = max([4 1 7; 2 9 7; 6 3 0; 5 3 8])
r = max([4 1 7; 2 9 7; 6 3 0; 5 3 8], [], 2)
r = max(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), [], 2)
r = max(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), [], 3)
r = min([3 -1 4 4 0])
r = min([4 1 7; 2 9 7; 6 3 0; 5 3 8])
r = min([4 1 7; 2 9 7; 6 3 0; 5 3 8], [], 2)
r = min(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), [], 2)
r = min(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), [], 3)
r = any([3 -1 4 4 0])
r = any([4 1 7; 2 9 7; 6 3 0; 5 3 8])
r = any([4 1 7; 2 9 7; 6 3 0; 5 3 8], 2)
r = any(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 2)
r = any(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 3)
r = all([3 -1 4 4 0])
r = all([4 1 7; 2 9 7; 6 3 0; 5 3 8])
r = all([4 1 7; 2 9 7; 6 3 0; 5 3 8], 2)
r = all(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 2)
r = all(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 3)
r = cumsum([3 -1 4 4 0])
r = cumsum([4 1 7; 2 9 7; 6 3 0; 5 3 8])
r = cumsum([4 1 7; 2 9 7; 6 3 0; 5 3 8], 2)
r = cumsum(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 2)
r = cumsum(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 3)
r = cumprod([3 -1 4 4 0])
r = cumprod([4 1 7; 2 9 7; 6 3 0; 5 3 8])
r = cumprod([4 1 7; 2 9 7; 6 3 0; 5 3 8], 2)
r = cumprod(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 2)
r = cumprod(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 3)
r = cummax([3 -1 4 4 0])
r = cummax([4 1 7; 2 9 7; 6 3 0; 5 3 8])
r = cummax([4 1 7; 2 9 7; 6 3 0; 5 3 8], 2)
r = cummax(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 2)
r = cummax(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 3)
r = cummin([3 -1 4 4 0])
r = cummin([4 1 7; 2 9 7; 6 3 0; 5 3 8])
r = cummin([4 1 7; 2 9 7; 6 3 0; 5 3 8], 2)
r = cummin(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 2)
r = cummin(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 3)
r = diff([3 -1 4 4 0])
r = diff([4 1 7; 2 9 7; 6 3 0; 5 3 8])
r = diff([4 1 7; 2 9 7; 6 3 0; 5 3 8], 1, 2)
r = diff(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 1, 2)
r = diff(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 1, 3)
r = trapz([3 -1 4 4 0])
r = trapz([4 1 7; 2 9 7; 6 3 0; 5 3 8])
r = cumtrapz([3 -1 4 4 0])
r = cumtrapz([4 1 7; 2 9 7; 6 3 0; 5 3 8])
r = range([3 -1 4 4 0])
r = range([4 1 7; 2 9 7; 6 3 0; 5 3 8])
r = range([4 1 7; 2 9 7; 6 3 0; 5 3 8], 2)
r = range(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 2)
r = range(reshape([3 1 4 1 5 9 2 6 5 3 5 8], 2, 3, 2), 3)
% Empty arrays and classes
r = [sum([]) prod([]) any([]) all([])]
r = [mean([]) median([]) mode([]) std([]) var([])]  % MATLAB: r = NaN(1, 5)
r = sum(zeros(0, 3))
r = sum(zeros(3, 0))
r = sum([], 1)  % MATLAB: r = zeros(1, 0)
r = sum([], 2)
r = mean(zeros(1, 0))  % MATLAB: r = NaN
r = max([])
[m, i] = min([])
r = max(zeros(3, 0))
r = all(zeros(0, 2))
r = cumsum([])
r = diff([])
r = diff(5)
r = sum([1 2; 3 4], 3)
r = sum([1 2], 0)
r = sum({1})
r = sum([true true false])
r = sum('ab')
r = sum(int8([100 100]))  % MATLAB: r = int8(127)
r = sum(int8([100 100]), 'double')
r = sum(single([1.5 2]))
r = sum(1:1001)
r = mean(int8([100 101]))
r = mean(single([1 2]))
r = mean([true false])
r = median(int8([1 2 3 4]))
r = max(int8([1 7]))
r = max([true false])
r = max('az')
r = cumsum([true true])
r = diff(uint8([5 3 9]))
r = diff([true false])
r = std(int8([1 2]))  % MATLAB: error
% 'all', several dimensions and NaN
r = sum(magic(3), 'all')  % MATLAB: r = 45
r = mean(reshape(1:8, 2, 2, 2), [1 2])  % MATLAB: r = cat(3, 2.5, 6.5)
r = sum(reshape(1:8, 2, 2, 2), [1 3])  % MATLAB: r = [14 22]
r = max(magic(4), [], 'all')  % MATLAB: r = 16
[m, i] = min(magic(3), [], 'all', 'linear')  % MATLAB: m = 1; i = 4
[m, i] = max(magic(3), [], 2, 'linear')  % MATLAB: m = [8; 7; 9]; i = [1; 8; 6]
r = all([1 1; 1 0], 'all')  % MATLAB: r = false
r = std([1 2; 3 4], 0, 'all')  % MATLAB: r = std([1 2 3 4])
r = median([1 2; 3 9], 'all')  % MATLAB: r = 2.5
r = sum([1 NaN; 2 3], 'omitnan')  % MATLAB: r = [3 3]
r = mean([1 NaN; 2 4], 2, 'omitnan')  % MATLAB: r = [1; 3]
r = mean([NaN NaN], 'omitnan')  % MATLAB: r = NaN
r = median([1 NaN 3 8])
r = median([1 NaN 3 8], 'omitnan')  % MATLAB: r = 3
r = var([1 NaN 3], 'omitnan')  % MATLAB: r = 2
r = cumsum([1 NaN 3], 'omitnan')  % MATLAB: r = [1 1 4]
r = cumsum([1 2 3; 4 5 6], 2, 'reverse')  % MATLAB: r = [6 5 3; 15 11 6]
r = cummax([NaN 1 NaN 3 2])
r = sum([1 2], 'sideways')
x = [1 NaN 3 8]; r = [nansum(x) nanmean(x) nanmedian(x) nanvar(x) nanstd(x) nanmax(x) nanmin(x)]  % MATLAB: r = [12 4 3 13 sqrt(13) 8 1]
r = any([0 NaN])  % MATLAB: r = false
% Extremes
[m, i] = max([3 9 9 1])
[m, i] = min([4 1 7; 2 1 7])
[m, i] = max([4 1 7; 2 9 9], [], 2)
[m, i] = max([NaN 2 NaN 5])
[m, i] = min([NaN NaN])
[m, i] = min([NaN 2 1; NaN NaN NaN], [], 2)
[m, i] = max([-Inf -Inf])
[m, i] = max([1 NaN 3], [], 'includenan')  % MATLAB: m = NaN; i = 2
r = max([1 5 NaN], 3)
r = min([1 5], [2; 4])
r = max(2, NaN)
r = max(int8([1 5]), 2.7)
r = max([true false], false)
r = max([], 1)
r = max([1 2], [1 2 3])
r = max([1 2], 3, 2)  % MATLAB: error
[m, i] = max([1 2], [3 0])
[a, b] = bounds([4 1 7; 2 9 7])
[a, b] = bounds([4 1 7; 2 9 7], 2)
% Spread and order
r = [std(5) var(5)]
r = var([1 2 4], [0.5 0.25 0.25])
r = std([1 2; 4 8], [], 2)
r = var([1 2 3], 2)
r = var(1e9 + [1 2 3])
r = rms([3 4; 1 2])  % MATLAB: r = sqrt([5 10])
[m, f] = mode([1 2 2 3 3 NaN NaN NaN])
[m, f, c] = mode([1 5; 1 4; 2 3])
r = median([5 3 1 4 2 2 9 7])
r = median([Inf Inf 1 Inf])
r = median(mod((1:1000) * 37, 101))
r = prctile([5 1 4 2 3], [0 10 25 50 90 100])
r = prctile([4 1; 2 9; 6 3; 5 3], [25 75])
r = prctile([4 1 7; 2 9 7], [30 50], 2)
r = prctile([1 NaN 3], 50)
r = prctile([5; 1; 4], [25 75])  % MATLAB: r = [1.75 4.75]
r = quantile([5 1 4 2 3 8], [0.1 0.5])
r = quantile([5 1 4 2 3 8], 3)  % MATLAB: r = [2 3.5 5]
r = iqr([1 2 3 4 10 12 20 21])  % MATLAB: r = 13.5
% Differences and sampled integrals
r = diff([1 4 9 16 25], 2)
r = diff(magic(4), 2, 2)
r = diff([1 2; 4 8], 2)  % MATLAB: r = 3
r = trapz([0 1 3], [1 2 4])
r = trapz(0.5, [1 2 4])
r = trapz([0 1 3], [1 2 4; 0 1 1], 2)
r = trapz([1 2 4; 0 1 1], 2)  % MATLAB: r = [4.5; 1.5]
r = trapz([0; 1; 3], [1 2; 3 4; 5 9])
r = trapz([1 2], [1 2 3])
r = cumtrapz([0 1 3], [1 2 4])
r = gradient([1 4 9 16])
r = gradient([1; 4; 9], 0.5)
r = gradient([1 4 9 16], [0 1 3 7])
[x, y] = gradient(magic(4))
[x, y] = gradient([1 4 2; 7 5 9], 2, 0.5)
% Sliding windows
r = movmean([4 8 6 -1 -2 -3 5], 3)
r = movmean([4 8 6 -1 -2], 2)  % MATLAB: r = [4 6 7 2.5 -1.5]
r = movmean([4 8 6 -1 -2], [2 0])
r = movmean([4 8 6; 1 2 9], 3, 2)  % MATLAB: r = [6 6 7; 1.5 4 5.5]
r = movmean([4 NaN 6 2], 3, 'omitnan')  % MATLAB: r = [4 5 4 4]
r = movsum(1:5, 3, 'Endpoints', 'discard')  % MATLAB: r = [6 9 12]
r = movsum(1:4, 3, 'Endpoints', 'fill')  % MATLAB: r = [NaN 6 9 NaN]
r = movsum(1:4, 3, 'Endpoints', 10)
r = movmean(1:3, 9)  % MATLAB: r = [2 2 2]
x = [4 8 6 -1 -2 -3 5]; r = [movmax(x, 3); movmin(x, 3); movmedian(x, 3); movprod(x, 3); movstd(x, 3); movvar(x, 5)]
r = movmax([1 NaN 0], 3)  % MATLAB: r = [1 1 0]
% Bins
[n, b] = histc([1 2 2 3.5 5 7 NaN], 1:5)
r = histc([1 2; 2 3; 2 9], [1 2 3])
r = histc([1; 2; 2], 1:3)
r = histc(2, 1:3)  % MATLAB: r = [0 1 0]
r = histc([1 2], [3 1])  % MATLAB: error
[n, e, b] = histcounts([1 2 2 3.5 5 7], 1:5)  % MATLAB: n = [1 2 1 1]; e = 1:5; b = [1 2 2 3 4 0]
[n, e] = histcounts([1 2 2 4])  % MATLAB: n = [1 2 0 1]; e = 0.5:4.5
[n, e] = histcounts([0.2 1.1 2.9], 'BinWidth', 1)  % MATLAB: n = [1 1 1]; e = 0:3
[n, e] = histcounts([1 2 3 9], 2, 'BinLimits', [0 4])  % MATLAB: n = [1 2]; e = [0 2 4]
r = histcounts([1 1 2 5], [0 2 6], 'Normalization', 'pdf')  % MATLAB: r = [0.25 0.125]
r = histcounts([1 1 2 5], [0 2 6], 'Normalization', 'cdf')  % MATLAB: r = [0.5 1]
r = discretize([1 2 3 6 9], [1 3 6])  % MATLAB: r = [1 1 2 2 NaN]
r = discretize([1 2 3 6], [1 3 6], 'IncludedEdge', 'right')  % MATLAB: r = [1 1 1 2]
r = discretize([1; 4], [1 3 6], [10 20])  % MATLAB: r = [10; 20]
% Scaling
[z, m, s] = zscore([4 1 7; 2 9 7; 6 3 7])
r = zscore([4 1 7; 2 9 7], 1, 2)
r = zscore([1 2 6])
r = normalize([4 1 7; 2 9 7], 2, 'range')  % MATLAB: r = [0.5 0 1; 0 1 5/7]
r = normalize([1 2 5], 'range', [-1 1])  % MATLAB: r = [-1 -0.5 1]
r = normalize([3 4], 'norm')  % MATLAB: r = [0.6 0.8]
r = normalize([1 2 6], 'center', 'median')  % MATLAB: r = [-1 0 4]
r = normalize([1 NaN 3])  % MATLAB: r = [-1 NaN 1] / sqrt(2)
r = normalize([1 2; 3 6], 'center', [1 2], 'scale', [2 4])  % MATLAB: r = [0 0; 1 1]
r = rescale([1 2; 3 5])
r = rescale([1 2 5], -1, 1)
r = rescale([0 2 9], 'InputMin', 1, 'InputMax', 5)  % MATLAB: r = [0 0.25 1]
r = rescale([3 3])
% Covariance and correlation
r = cov([4 1 7; 2 9 7; 6 3 0; 5 3 8])
r = cov([1 2 6])
r = cov([4 1; 2 9; 6 3], 1)
r = cov([1 2 6], [3 1 0])  % MATLAB: r = cov([1 3; 2 1; 6 0])
r = cov([1 3; 2 1; NaN 4; 6 0], 'omitrows')  % MATLAB: r = cov([1 3; 2 1; 6 0])
r = corrcoef([4 1 7; 2 9 7; 6 3 0; 5 3 8])
r = corrcoef([1 2 6 4], [3; 1; 0; 2])
[r, p, lo, hi] = corrcoef([1 2 6 4 9 3], [3 1 0 2 -4 2]); p = p(2); lo = lo(2); hi = hi(2);
r = corrcoef([1 2 3], [5 5 5])  % MATLAB: r = [1 NaN; NaN NaN]
r = corrcoef([1 3; 2 1; NaN 4; 6 0], 'Rows', 'complete')  % MATLAB: r = corrcoef([1 3; 2 1; 6 0])
r = corrcoef([1 3; 2 1; NaN 4; 6 0], 'Rows', 'pairwise')  % MATLAB: r = corrcoef([1 3; 2 1; 6 0])
r = corrcoef([1 2 3], [1 2])
r = corr([1; 2; 6; 4], [3; 1; 0; 2])
r = corr([4 1; 2 9; 6 3; 5 3], [7; 7; 0; 8])
r = corr([1; 2; 2; 4; 7], [3; 1; 0; 2; 9], 'Type', 'Spearman')  % MATLAB: r = spearman([1; 2; 2; 4; 7], [3; 1; 0; 2; 9])
r = corr([1; 2; 2; 4; 7], [3; 1; 0; 2; 9], 'Type', 'Kendall')  % MATLAB: r = kendall([1; 2; 2; 4; 7], [3; 1; 0; 2; 9])
% Further summaries
r = geomean([1 4; 4 16])  % MATLAB: r = [2 8]
r = harmmean([1 2 4])  % MATLAB: r = 12 / 7
r = mad([1 2 4 9; 0 1 1 7], 0, 2)
r = mad([1 2 4 9 20], 1)
x = [1 2 4 9 20]; r = [skewness(x) skewness(x, 0) kurtosis(x) kurtosis(x, 0)]
r = skewness([1 2; 4 9; 20 3])
r = tiedrank([10 20 10 NaN 5])  % MATLAB: r = [2.5 4 2.5 NaN 1]
r = rmse([1 2; 4 6], [1; 2])  % MATLAB: r = sqrt([2 8.5])
r = mape([1 5], [2 4])  % MATLAB: r = 37.5
r = smoothdata([1 NaN 5 6], 'movmean', 3)  % MATLAB: r = [1 3 5.5 5.5]
r = smoothdata([1 0 4], 'gaussian', 3)  % MATLAB: w = exp(-25 / 18); r = [1 5*w 4] ./ (1 + [1 2 1] * w); clear w
