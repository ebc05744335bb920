% Two small studies: Franke's surface from scattered points, and a cooling curve from a noisy log
clear; close all
sites = rand(60, 2);
heights = franke(sites(:, 1), sites(:, 2));
X = tonndata(sites, false, false);
T = tonndata(heights, false, false);
net = newrbe(cell2mat(X), cell2mat(T), 0.15);
[gx, gy] = meshgrid(0.1:0.1:0.9);
surfaceError = reshape(sim(net, [gx(:) gy(:)]'), 9, 9) - franke(gx, gy);
worst = max(abs(surfaceError(:)))

taken = duration(0, 0:5:115, 0)';
[~, truth] = ode23(@(t, u) -1.5*(u - 20), hours(taken), 90, odeset('RelTol', 1e-8, 'AbsTol', 1e-8));
truth = round(truth, 2);
reading = truth + randn(24, 1);
phase = nominal(hours(taken) >= 1, {'early', 'late'});
average = smoothdata(reading, 'movmean', 5);
grnn = newgrnn(minutes(taken)', reading', 5);
fitted = sim(grnn, minutes(taken)')';
errors = grpstats(abs([reading average fitted] - truth), phase)
plot(taken, [reading average fitted]); legend('log', 'moving mean', 'GRNN')
