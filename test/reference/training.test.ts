/** Training that real MATLAB recorded, on other people's data. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { assign, load, Network, rand, simplefit_dataset, train } from "radbas";
import { expect, test } from "vitest";
import { relativeGap } from "../support/gap.ts";
import { runText } from "../support/scripts.ts";
import { assignments, checkCase } from "../toolbox/training/recorded.ts";

const pathOf = (file) => join(process.env.RADBAS_REFERENCE, "matlab", file);
const read = (file) => JSON.parse(readFileSync(pathOf(file), "utf8"));

function prelude({ data, inputs }) {
  const fromFile = data?.endsWith(".mat") ? `load('${pathOf(data)}');` : assignments(data && read(data));
  return `${fromFile}\n${assignments(inputs)}`;
}

test.each(read("training.json").cases.filter(({ reproduced }) => reproduced))(
  "$name gives MATLAB's numbers",
  (recorded) => checkCase(recorded, prelude(recorded)),
  60_000,
);

test("simplefit_dataset is the curve that MATLAB's examples use", () => {
  const { x, t } = read("training/simplefit.json");
  const [inputs, targets] = simplefit_dataset.outputs(2);
  expect(Math.max(relativeGap(inputs.data, x[0]), relativeGap(targets.data, t[0]))).toBeLessThan(1e-13);
});

test("trainbr with more weights than errors follows a saved record from its starting weights", () => {
  const { workspace } =
    runText(`load('${pathOf("training/mushroom_br.mat")}'); saved = netstruct; net = revert(net);
    net.divideFcn = 'divideind'; net.trainParam = saved.trainParam; net.trainParam.epochs = 10;
    net.divideParam = struct('trainInd', saved.trainInd, 'valInd', saved.valInd, 'testInd', saved.testInd);
    [~, tr] = train(net, p, t); k = 1:numel(tr.perf);
    ours = [tr.perf; tr.gamk; tr.ssX; tr.mu]; theirs = [saved.perf(k); saved.gamk(k); saved.ssX(k); saved.mu(k)];
    gap = max(abs(ours(:) ./ theirs(:) - 1));`);
  expect(workspace.gap).toBeLessThan(1e-6);
});

test.each(readdirSync(pathOf("training")).filter((name) => name.endsWith(".mat")))(
  "the networks in %s load, and go on training",
  (name) => {
    const networks = Object.values(load(pathOf(`training/${name}`))).filter(
      (value) => value instanceof Network,
    );
    expect(networks.length).toBeGreaterThan(0);
    for (const net of networks) {
      const inputs = rand(net.input.size, 20);
      const [, record] = train.outputs(2, assign(net, "trainParam", "epochs", 0), inputs, net(inputs));
      // The targets are the network's own outputs, so only the cross-entropy is not 0.
      expect(record.best_perf).toBeLessThan(net.performFcn === "crossentropy" ? 1 : 1e-12);
    }
  },
);
