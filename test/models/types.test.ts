import { expect, test } from "vitest";
import { scratchFolder, typeErrors, writeFiles } from "../support/scripts.ts";

const folder = writeFiles(scratchFolder(), {
  "use/models.ts": `
    import { crossValidate, feedForward, gridSearch, grnn, kelm, modelFromJSON, pnn, r2, rbf } from "radbas/models";
    const x = [[0], [1]];
    const numbers: number[] = grnn(x, [1, 2], { spread: "auto" }).predict(x);
    const vectors: number[][] = kelm(x, [[1], [2]], { kernel: "polynomial", degree: 3 }).predict(x);
    const levels: ("low" | "high")[] = pnn(x, ["low", "high"], { priors: { low: 1, high: 2 } }).predict(x);
    const words: ("a" | "b")[] = feedForward(x, ["a", "b"]).predict(x);
    const digits: number[][] = rbf(x, [3, 7], { centres: 1, classify: true }).probabilities(x);
    const unseen: number[] = crossValidate(x, [1, 2], (a, b) => grnn(a, b)).predictions;
    gridSearch(x, ["a", "b"], { scale: ["none", "minmax"] }, (a, b, settings) => pnn(a, b, settings)).model.labels;
    modelFromJSON("").predict(x);
    r2(numbers, modelFromJSON("", "number").predict(x)).toFixed(2);
    // @ts-expect-error: a sample is an array
    grnn([0, 1], [1, 2]);
    // @ts-expect-error: no such option
    grnn(x, [1, 2], { spred: 1 });
    // @ts-expect-error: no such scaling
    grnn(x, [1, 2], { scale: "unit" });
    // @ts-expect-error: the centres are required
    rbf(x, [1, 2]);
    // @ts-expect-error: a linear kernel has no degree
    kelm(x, [1, 2], { kernel: "linear", degree: 2 });
    // @ts-expect-error: a regression has no probabilities
    grnn(x, [1, 2]).probabilities(x);
    // @ts-expect-error: a label's prior is missing
    pnn(x, ["low", "high"], { priors: { low: 1 } });
    export { digits, levels, unseen, vectors, words };`,
  "use/matlab-style.ts": `
    import { feval, type Matrix, type Network, newgrnn, posterior, rmse, sim, tunespread, type Value } from "radbas";
    declare const [anything, text, perhaps]: [Value, string, Network | Matrix];
    const net = newgrnn([0, 1], [1, 2]);
    rmse(sim(net, [0, 1]), [1, 2]).toFixed(3);
    // Ports pass what they cannot tell apart.
    sim(anything, sim(perhaps, 1));
    feval(sim, net, 1);
    tunespread(anything, 1, tunespread(text, 1, tunespread("GRNN", 1, 1)));
    // @ts-expect-error: the arguments are exchanged
    sim(3, net);
    // @ts-expect-error: the same
    posterior(net(1), net);
    // @ts-expect-error: no such kind
    tunespread("gnrn", 1, 1);
    // @ts-expect-error: the same
    tunespread.outputs(2, "gnrn", 1, 1);`,
});

test("right calls compile with precise results, and wrong ones do not", () => {
  expect(typeErrors(folder)).toBe("");
});
