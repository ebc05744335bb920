import { assign, at, colon, crossvalind, eq, figure, fprintf, index, legend, length, type Matrix, mapminmax,
  mean, min, minus, mse, newgrnn, not, pi, plot, plus, randn, rdivide, rng, sim, sin, sqrt, subplot, times,
  vertcat, xlabel, ylabel, zeros } from "radbas";

// Forecast a monthly series one step ahead with a GRNN, choosing the spread by cross-validation.

// %% Twelve years of made-up demand: a yearly cycle, a slower one, and noise
rng(4);
const month = colon(1, 144);
const demand = plus(
  100,
  times(20, sin(rdivide(times(2 * pi, month), 12))),
  times(8, sin(rdivide(times(2 * pi, month), 40))),
  times(2, randn(1, 144)),
);

// %% Each month is predicted from the two before it and the same month a year earlier
const past = colon(13, 120);
const future = colon(121, 144);
const lagged = (m: Matrix) => vertcat(
  index(demand, minus(m, 1)),
  index(demand, minus(m, 2)),
  index(demand, minus(m, 12)),
);

// The scaling is learnt from the past alone, and then applied to the future.
const [P, scaling] = mapminmax.outputs(2, lagged(past));
const X = mapminmax("apply", lagged(future), scaling);
const T = index(demand, past);

// %% Score each spread on four folds
const spreads = colon(0.05, 0.05, 0.6);
const fold = crossvalind("Kfold", length(past), 4);
let errors = zeros(4, length(spreads));
for (let k = 1; k <= 4; k++) {
  const held = eq(fold, k);
  for (let s = 1, last = length(spreads); s <= last; s++) {
    const net = newgrnn(index(P, ":", not(held)), index(T, not(held)), at(spreads, s));
    errors = assign(errors, [k, s], mse(minus(index(T, held), sim(net, index(P, ":", held)))));
  }
}
const [, best] = min.outputs(2, mean(errors));

// %% Forecast the last two years with the best one
const predicted = sim(newgrnn(P, T, at(spreads, best)), X);
const typicalError = sqrt(mse(minus(index(demand, future), predicted)));
fprintf("Best spread %.2f; root mean squared error of the forecast %.2f\\n", at(spreads, best), typicalError);

figure();
subplot(2, 1, 1);
plot(spreads, mean(errors), "o-");
xlabel("Spread");
ylabel("Validation error");
subplot(2, 1, 2);
plot(future, index(demand, future), "o", future, predicted, "-");
xlabel("Month");
legend("Demand", "Forecast", "Location", "eastoutside");
