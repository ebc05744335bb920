% newrbe puts a neuron on every sample, so its surface passes through all of them.

height = @(x, y) x .* exp(-x.^2 - y.^2);

%% Sample the surface at 80 random places in a square
rng(1);
P = 4 * rand(2, 80) - 2;
T = height(P(1,:), P(2,:));
net = newrbe(P, T, 0.8);

%% Ask the network for a whole grid, one point in each column
[x, y] = meshgrid(linspace(-2, 2, 21));
z = reshape(sim(net, [x(:)'; y(:)']), size(x));

atSamples = max(abs(sim(net, P) - T));
onGrid = max(max(abs(z - height(x, y))));
fprintf('Largest error at the samples: %.6f\n', atSamples);
fprintf('Largest error on the grid:    %.6f\n', onGrid);

figure;
mesh(x, y, z);
hold on
plot3(P(1,:), P(2,:), T, 'r.', 'MarkerSize', 12);
xlabel('x');
ylabel('y');
title('An exact fit through 80 samples');
