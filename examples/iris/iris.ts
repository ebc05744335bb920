import { assign, at, bar, cellOf, checked, colon, content, end, eq, figure, fprintf, ind2vec, index, legend,
  load, mean, newgrnn, newpnn, randperm, rng, round, sim, through, transpose, vec2ind, xticklabels, ylabel,
  zeros } from "radbas";

// A GRNN against a PNN on Fisher's irises: which measurements tell the three species apart?
// The PNN picks a class. The GRNN estimates the class number, which is then rounded.

const data = checked(load("iris.txt"), "matrix");
const features = transpose(index(data, ":", through(1, 4)));
const species = transpose(index(data, ":", 5));

// %% Learn from 100 flowers, and keep 50 for the test
rng(3);
const order = randperm(150);
const known = index(order, through(1, 100));
const unseen = index(order, through(101, end(order)));

// %% Try several sets of measurements
const names = cellOf(["sepal length", "sepal width", "petal length", "petal width", "all four"]);
const choices = cellOf([1, 2, 3, 4, colon(1, 4)]);
const spread = 0.3;
let accuracy = zeros(5, 2);

fprintf("%-14s %5s %5s\\n", "Measurements", "GRNN", "PNN");
for (let k = 1; k <= 5; k++) {
  const P = index(features, content(choices, k), known);
  const X = index(features, content(choices, k), unseen);

  const estimates = sim(newgrnn(P, index(species, known), spread), X);
  const picks = vec2ind(sim(newpnn(P, ind2vec(index(species, known)), spread), X));

  accuracy = assign(accuracy, [k, 1], 100 * Number(mean(eq(round(estimates), index(species, unseen)))));
  accuracy = assign(accuracy, [k, 2], 100 * Number(mean(eq(picks, index(species, unseen)))));
  fprintf("%-14s %4.0f%% %4.0f%%\\n", content(names, k), at(accuracy, k, 1), at(accuracy, k, 2));
}

figure();
bar(accuracy);
xticklabels(names);
ylabel("Correct on unseen flowers (%)");
legend("GRNN", "PNN", "Location", "northwest");
