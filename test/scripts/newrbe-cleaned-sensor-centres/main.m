%% Cleaning a sensor log, then an RBF model on fuzzy centres
clear; s = RandStream('mt19937ar', 'Seed', 11);
t = (1:80)'/8;
raw = [sin(t), cos(t/2), t/5] + 0.05*randn(s, 80, 3);
raw([9 40], 1) = 7; raw(57, 2) = -9;
[data, removed] = rmoutliers(raw);
dropped = find(removed)';
target = smooth(data(:, 1), 7, 'sgolay');
band = prctile(data, [5 95], "all");

[~, score, latent] = pca(data, 'VariableWeights', 'variance');
[~, medians] = kmeans(data, 2, 'Distance', 'cityblock', 'Start', data([1 end], :), 'Display', 'off');
centres = fcm(data(:, 3), 5, [2 2000 1e-15 0]);
centres = round(1e4*sort(centres))/1e4;
net = newrbe(centres', interp1(1:5, target(round(linspace(8, 70, 5))), 1:5, 'cubic'), 0.5);
fitted = sim(net, 0.5:0.25:1.5);
clear s net score raw data removed t
