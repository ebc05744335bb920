import { assign, at, bar, cellOf, content, cos, field, figure, fitnet, fprintf, horzcat, index, type Matrix,
  minus, mse, newgrnn, newrb, pi, plotperform, plus, rand, rdivide, rng, sim, sin, size, sqrt, times, train,
  xticklabels, ylabel, zeros } from "radbas";

// A GRNN, a radial-basis network and a back-propagation network on the same noisy surface.
// The first two are designed in one step. The third starts from random weights and is trained.

rng(1);
const truth = (x: Matrix) => times(
  sin(times(pi, index(x, 1, ":"))),
  cos(rdivide(times(pi, index(x, 2, ":")), 2)),
);
const P = minus(times(2, rand(2, 200)), 1);
const T = plus(truth(P), times(0.1, minus(times(2, rand(1, 200)), 1)));
const X = minus(times(2, rand(2, 500)), 1); // unseen inputs, judged against the surface without noise

// %% The radial networks need a spread, and newrb an error to stop at
const grnn = newgrnn(P, T, 0.1);
const rbf = newrb(P, T, 0.0035, 0.6);

// %% Back-propagation holds samples out, and stops when their error no longer falls
let untrained = fitnet(6);
untrained = assign(untrained, "trainParam", "epochs", 30);
const [bp, tr] = train.outputs(2, untrained, P, T);
const epochs = horzcat(tr.best_epoch, tr.num_epochs);
fprintf("\\n%s The best epoch was %d of %d.\\n", tr.stop, epochs);

// %% Compare them
const names = cellOf(["GRNN", "RBF", "BP"]);
const nets = cellOf([grnn, rbf, bp]);
let errors = zeros(1, 3);

fprintf("\\n%-8s %8s %8s\\n", "Network", "Neurons", "RMSE");
for (let k = 1; k <= 3; k++) {
  errors = assign(errors, [k], sqrt(mse(minus(sim(content(nets, k), X), truth(X)))));
  fprintf(
    "%-8s %8d %8.4f\\n",
    content(names, k),
    size(content(field(content(nets, k), "IW"), 1), 1),
    at(errors, k),
  );
}

figure();
plotperform(tr);

figure();
bar(errors);
xticklabels(names);
ylabel("RMSE on 500 unseen inputs");
