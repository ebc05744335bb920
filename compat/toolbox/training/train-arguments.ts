/** The arguments of `train` after the network. */
import { indicesBelow } from "../../../src/dense.ts";
import type { Net } from "../../../src/networks/index.ts";
import type { Division } from "../../../src/training/division.ts";
import { MatlabError } from "../../language/errors.ts";
import { horzcat } from "../../language/operators/index.ts";
import { parseOptions } from "../../language/options.ts";
import { mismatch } from "../../language/values/convert.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { isStruct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { toErrorWeights } from "../companions/performance.ts";
import { checkNoStates, type Data, toData } from "./data.ts";

export interface TrainArguments {
  readonly data: Data;
  readonly errorWeights?: Matrix;
  /** For the old form, in which the call brings its own validation and test data. They follow the others in `data`. */
  readonly division?: Division;
}

function withGivenSets(net: Net, training: Data, structs: readonly (Value | undefined)[]): TrainArguments {
  const { inputs, targets } = training;
  const sets = [
    training,
    ...structs.map((given, k): Data => {
      if (given === undefined || countOf(given) === 0)
        return { inputs: new Matrix(inputs.rows, 0), targets: new Matrix(targets.rows, 0), steps: undefined };
      const subject = `train: ${k === 0 ? "VV" : "TV"}`;
      if (!(isStruct(given) && given.P !== undefined && given.T !== undefined))
        throw mismatch(subject, "a struct with the fields P and T", given);
      const set = toData(subject, net, given.P, given.T);
      if (set.inputs.rows === inputs.rows && set.targets.rows === targets.rows) return set;
      throw new MatlabError(
        `${subject}.P and .T must have as many rows as the training data, ${inputs.rows} and ${targets.rows}.`,
      );
    }),
  ];
  const data = toData(
    "train",
    net,
    horzcat(...sets.map((set) => set.inputs)),
    horzcat(...sets.map((set) => set.targets)),
  );
  const all = indicesBelow(data.inputs.columns);
  const testStart = inputs.columns + sets[1].inputs.columns;
  return {
    data,
    division: [
      all.subarray(0, inputs.columns),
      all.subarray(inputs.columns, testStart),
      all.subarray(testStart),
    ],
  };
}

export function toTrainArguments(net: Net, X: Value, rest: readonly Value[]): TrainArguments {
  const optionsAt = rest.findIndex((value) => isText(value) && countOf(value) > 0);
  const [T, Xi, Ai, sixth, seventh, ...extra] = optionsAt < 0 ? rest : rest.slice(0, optionsAt);
  // These only say where and in how many parts MATLAB computes.
  if (optionsAt >= 0)
    parseOptions("train", rest.slice(optionsAt), ["useParallel", "useGPU", "showResources", "reduction"]);
  if (extra.length > 0) throw new MatlabError("train: too many input arguments.", "MATLAB:maxrhs");
  checkNoStates("train", Xi, Ai);
  const data = toData("train", net, X, T);
  if (isStruct(sixth) || (seventh !== undefined && countOf(seventh) > 0))
    return withGivenSets(net, data, [sixth, seventh]);
  if (sixth === undefined || countOf(sixth) === 0) return { data };
  const errorWeights = toErrorWeights("train", sixth, data.targets);
  if (errorWeights.data.every((weight) => weight >= 0 && weight < Infinity)) return { data, errorWeights };
  throw new MatlabError("train: the error weights must be finite, and 0 or more.");
}
