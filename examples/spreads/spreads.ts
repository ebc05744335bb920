import { colon, content, figure, horzcat, type Matrix, type Network, newrb, plot, sim, size, sprintf, subplot,
  title } from "radbas";

// newrb adds neurons until the mean squared error meets a goal.
// How many it needs, and what it does between the samples, depends on the spread.

const P = colon(-1, 0.1, 1);
const T = horzcat(
  -0.9602, -0.577, -0.0729, 0.3771, 0.6405, 0.66, 0.4609, 0.1336, -0.2013, -0.4344, -0.5, -0.393, -0.1647,
  0.0988, 0.3072, 0.396, 0.3449, 0.1816, -0.0312, -0.2189, -0.3201,
);
const X = colon(-1, 0.01, 1);
const goal = 0.001;

// %% A spread that suits the curve
// Neighbouring neurons overlap, and a few of them give a smooth fit.
const right = newrb(P, T, goal, 0.5);
const rightFit = sim(right, X);

// %% Too narrow
// Each neuron reaches one sample. The goal is met, but nothing is learnt about the gaps.
const narrow = newrb(P, T, goal, 0.01);
const narrowFit = sim(narrow, X);

// %% Too wide
// All neurons give nearly the same answer everywhere, so adding more does not help.
const wide = newrb(P, T, goal, 100);
const wideFit = sim(wide, X);

// %% Side by side
figure();
showFit(1, P, T, X, rightFit, "Spread 0.5", right);
showFit(2, P, T, X, narrowFit, "Spread 0.01", narrow);
showFit(3, P, T, X, wideFit, "Spread 100", wide);

function showFit(row: number, P: Matrix, T: Matrix, X: Matrix, Y: Matrix, label: string, net: Network): void {
  subplot(3, 1, row);
  plot(P, T, "+", X, Y, "-");
  title(sprintf("%s: %d neurons", label, size(content(net.IW, 1), 1)));
}
