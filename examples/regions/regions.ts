import { axis, cellOf, colon, colormap, content, eq, figure, fprintf, hold, imagesc, ind2vec, index, linspace,
  matrixOf, meshgrid, newpnn, plot, plus, randn, repmat, reshape, rng, sim, size, sum, times, title,
  transpose, vec2ind, vertcat } from "radbas";

// A probabilistic network (PNN) gives each point the class whose samples are, in sum, most like it.
// Asking it about every point of a grid shows where one class ends and the next begins.

// %% Three clouds of 20 points
rng(2);
const centres = matrixOf([[1, 3, 2], [1, 1.5, 3]]);
const classes = repmat(colon(1, 3), 1, 20);
const P = plus(index(centres, ":", classes), times(0.6, randn(2, 60)));

// newpnn wants a column for each sample, with a 1 in the row of its class.
const net = newpnn(P, ind2vec(classes), 0.4);
const correct = sum(eq(vec2ind(sim(net, P)), classes));
fprintf("%d of 60 samples lie in the region of their own class.\\n", correct);

// %% Classify the plane
const ticks = linspace(-1, 5, 61);
const [x, y] = meshgrid.outputs(2, ticks);
const region = reshape(
  vec2ind(sim(net, vertcat(transpose(index(x, ":")), transpose(index(y, ":"))))),
  size(x),
);

figure();
imagesc(ticks, ticks, region);
colormap(matrixOf([[1, 0.85, 0.85], [0.85, 1, 0.85], [0.85, 0.85, 1]]));
axis("xy");
hold("on");
const markers = cellOf(["ro", "g^", "bs"]);
for (let k = 1; k <= 3; k++) {
  plot(index(P, 1, eq(classes, k)), index(P, 2, eq(classes, k)), content(markers, k));
}
title("Decision regions of a PNN");
