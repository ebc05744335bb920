import { colon, figure, index, legend, newgrnn, plot, plus, sim, sin, size, vertcat } from "radbas";

// Fit y = sin(x1) + x2 with a generalized regression network (GRNN).
// After the GRNN tutorial at www.bbblearn.com.

const x1 = colon(1, 0.2, 10);
const x2 = colon(-5, 0.2, 4);
const X = vertcat(x1, x2); // 46 samples, one in each column
const Y = plus(sin(index(X, 1, ":")), index(X, 2, ":")); // the target of each sample

// A GRNN answers with a mean of the targets, weighted by nearness.
// A sample's weight falls to one half at a distance of one spread.
const net = newgrnn(X, Y, 1);
const simY = sim(net, X);

// Stars are the true values, and the red line is the fit.
figure(1);
const t = colon(1, size(Y, 2));
plot(t, Y, "*", t, simY, "r");
legend("真实值", "拟合值");
