import { incrementalNet, NAMES } from "../../../src/networks/index.ts";
import { write } from "../../language/console.ts";
import { compute, hideProgress } from "../../language/engine.ts";
import { formatGeneral } from "../../language/number-format.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { toInteger } from "../../language/values/convert.ts";
import type { Value } from "../../language/values/value.ts";
import { toGoal, toNeuronLimit, toPositive, toTrainingData } from "./arguments.ts";
import { Network } from "./network.ts";
import { type TrainingRecord, trainingRecord } from "./training-record.ts";

/**
 * A radial-basis network grown one neuron at a time, for R×Q inputs `P` and S×Q targets `T`. Each step adds
 * the sample that orthogonal least squares ranks first. It stops when the mean squared error is below `goal`
 * (0) or there are `MN` neurons (Q), and prints the error every `DF` neurons (50). The default spread is 1.
 * `[net, tr]` also gives the error after each neuron.
 * @gives network; -
 */
export const newrb: Multiple<
  [P: Value, T: Value, goal?: Value, spread?: Value, MN?: Value, DF?: Value],
  [Network, TrainingRecord]
> = multiple("newrb", (count, P, T, goal = 0, spread = 1, MN = Infinity, DF = 50) => {
  const { inputs, targets } = toTrainingData("newrb", P, T);
  const width = toPositive(spread, "newrb: spread");
  const printEvery = toInteger(DF, "newrb: DF", 1);
  const isPrinted = (neurons: number): boolean => neurons !== 1 && neurons % printEvery === 0;
  const errors: number[] = [];
  const growth = {
    inputs,
    targets,
    goal: toGoal(goal, "newrb: goal"),
    maxNeurons: toNeuronLimit(MN, "newrb: MN"),
    wantsError: (neurons: number): boolean => count > 1 || isPrinted(neurons),
    reportError(neurons: number, error: number): void {
      errors.push(error);
      if (!isPrinted(neurons)) return;
      hideProgress();
      write(`NEWRB, neurons = ${neurons}, MSE = ${formatGeneral(error, 6)}\n`);
    },
  };
  const net = compute(
    "newrb",
    () => incrementalNet(growth, width),
    "Allow fewer neurons with MN, or raise the goal.",
  );
  return [new Network({ name: NAMES.rb, net }), trainingRecord(errors)];
});
