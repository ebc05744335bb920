import { assign, at, bar, cellOf, checked, content, end, field, figure, fprintf, full, ind2vec, index, load,
  log, ne, newgrnn, newkelm, newpnn, newrb, newrbe, newrbf, sim, size, sum, through, transpose, vec2ind,
  xticklabels, ylabel, zeros } from "radbas";

// All six networks on Fisher's irises. Each measures a flower's likeness to a set of centres.
// They differ in where the centres come from, and in how likeness becomes an answer.
// newrbf and newkelm are radbas's own, so MATLAB cannot run this script.

const data = checked(load("../iris/iris.txt"), "matrix");
const P = transpose(index(data, through(1, 2, end(data, 1, 2)), through(1, 4))); // learn from the odd rows
const T = full(ind2vec(transpose(index(data, through(1, 2, end(data, 1, 2)), 5))));
const X = transpose(index(data, through(2, 2, end(data, 1, 2)), through(1, 4))); // test on the even ones
const species = transpose(index(data, through(2, 2, end(data, 1, 2)), 5));
const spread = 1;

// %% Nothing to solve: every sample is a centre, and its target is its weight
const grnn = newgrnn(P, T, spread);
const pnn = newpnn(P, T, spread);

// %% Every sample is a centre, and the weights are solved for
const exact = newrbe(P, T, spread); // through every target
const kelm = newkelm(P, T, 10, "rbf", spread ** 2 / log(2)); // the same neurons, with smaller weights

// %% A few centres, and least squares
const grown = newrb(P, T, 0.02, spread); // added one by one, as the error demands
const chosen = newrbf(P, T, index(P, ":", through(1, 5, end(P, 2, 2))), spread); // given: every fifth sample

// %% Compare them on the flowers that they have not seen
const names = cellOf(["newgrnn", "newpnn", "newrbe", "newkelm", "newrb", "newrbf"]);
const nets = cellOf([grnn, pnn, exact, kelm, grown, chosen]);
let scores = zeros(3, 75, 6);
let mistakes = zeros(1, 6);

fprintf("\\n%-8s %8s %9s\\n", "Network", "Neurons", "Mistakes");
for (let k = 1; k <= 6; k++) {
  scores = assign(scores, [":", ":", k], sim(content(nets, k), X));
  mistakes = assign(mistakes, [k], sum(ne(vec2ind(index(scores, ":", ":", k)), species)));
  fprintf(
    "%-8s %8d %9d\\n",
    content(names, k),
    size(content(field(content(nets, k), "IW"), 1), 1),
    at(mistakes, k),
  );
}

figure();
bar(mistakes);
xticklabels(names);
ylabel("Mistakes among 75 unseen flowers");
