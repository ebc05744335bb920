% A probabilistic network (PNN) gives each point the class whose samples are, in sum, most like it.
% Asking it about every point of a grid shows where one class ends and the next begins.

%% Three clouds of 20 points
rng(2);
centres = [1 3 2; 1 1.5 3];
classes = repmat(1:3, 1, 20);
P = centres(:, classes) + 0.6 * randn(2, 60);

% newpnn wants a column for each sample, with a 1 in the row of its class.
net = newpnn(P, ind2vec(classes), 0.4);
correct = sum(vec2ind(sim(net, P)) == classes);
fprintf('%d of 60 samples lie in the region of their own class.\n', correct);

%% Classify the plane
ticks = linspace(-1, 5, 61);
[x, y] = meshgrid(ticks);
region = reshape(vec2ind(sim(net, [x(:)'; y(:)'])), size(x));

figure;
imagesc(ticks, ticks, region);
colormap([1 0.85 0.85; 0.85 1 0.85; 0.85 0.85 1]);
axis xy
hold on
markers = {'ro', 'g^', 'bs'};
for k = 1:3
    plot(P(1, classes == k), P(2, classes == k), markers{k});
end
title('Decision regions of a PNN');
