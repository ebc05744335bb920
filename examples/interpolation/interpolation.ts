import { abs, exp, figure, fprintf, hold, index, linspace, type Matrix, max, mesh, meshgrid, minus, newrbe,
  plot3, power, rand, reshape, rng, sim, size, times, title, transpose, uminus, vertcat, xlabel,
  ylabel } from "radbas";

// newrbe puts a neuron on every sample, so its surface passes through all of them.

const height = (x: Matrix, y: Matrix) => times(x, exp(minus(uminus(power(x, 2)), power(y, 2))));

// %% Sample the surface at 80 random places in a square
rng(1);
const P = minus(times(4, rand(2, 80)), 2);
const T = height(index(P, 1, ":"), index(P, 2, ":"));
const net = newrbe(P, T, 0.8);

// %% Ask the network for a whole grid, one point in each column
const [x, y] = meshgrid.outputs(2, linspace(-2, 2, 21));
const z = reshape(sim(net, vertcat(transpose(index(x, ":")), transpose(index(y, ":")))), size(x));

const atSamples = max(abs(minus(sim(net, P), T)));
const onGrid = max(max(abs(minus(z, height(x, y)))));
fprintf("Largest error at the samples: %.6f\\n", atSamples);
fprintf("Largest error on the grid:    %.6f\\n", onGrid);

figure();
mesh(x, y, z);
hold("on");
plot3(index(P, 1, ":"), index(P, 2, ":"), T, "r.", "MarkerSize", 12);
xlabel("x");
ylabel("y");
title("An exact fit through 80 samples");
