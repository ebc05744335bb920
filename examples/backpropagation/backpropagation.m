% A GRNN, a radial-basis network and a back-propagation network on the same noisy surface.
% The first two are designed in one step. The third starts from random weights and is trained.

rng(1);
truth = @(x) sin(pi * x(1, :)) .* cos(pi * x(2, :) / 2);
P = 2 * rand(2, 200) - 1;
T = truth(P) + 0.1 * (2 * rand(1, 200) - 1);
X = 2 * rand(2, 500) - 1;                 % unseen inputs, judged against the surface without noise

%% The radial networks need a spread, and newrb an error to stop at
grnn = newgrnn(P, T, 0.1);
rbf = newrb(P, T, 0.0035, 0.6);

%% Back-propagation holds samples out, and stops when their error no longer falls
untrained = fitnet(6);
untrained.trainParam.epochs = 30;
[bp, tr] = train(untrained, P, T);
epochs = [tr.best_epoch, tr.num_epochs];
fprintf('\n%s The best epoch was %d of %d.\n', tr.stop, epochs);

%% Compare them
names = {'GRNN', 'RBF', 'BP'};
nets = {grnn, rbf, bp};
errors = zeros(1, 3);

fprintf('\n%-8s %8s %8s\n', 'Network', 'Neurons', 'RMSE');
for k = 1:3
    errors(k) = sqrt(mse(sim(nets{k}, X) - truth(X)));
    fprintf('%-8s %8d %8.4f\n', names{k}, size(nets{k}.IW{1}, 1), errors(k));
end

figure;
plotperform(tr);

figure;
bar(errors);
xticklabels(names);
ylabel('RMSE on 500 unseen inputs');
