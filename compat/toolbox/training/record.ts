/** `tr`, the record of a training run. */
import { indicesBelow } from "../../../src/dense.ts";
import type { Division } from "../../../src/training/division.ts";
import type { Outcome, Stop } from "../../../src/training/epochs.ts";
import { Cell } from "../../language/values/cell.ts";
import { copy } from "../../language/values/copy.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import { toIndexRow } from "../companions/divide.ts";
import type { Network } from "../networks/network.ts";
import { type Data, shapedLike } from "./data.ts";

/** The histories are rows with a value for each epoch from 0 on. The training function adds its own, such as `gradient`. */
export type TrainRecord = Struct & {
  trainInd: Matrix;
  valInd: Matrix;
  testInd: Matrix;
  stop: string;
  num_epochs: number;
  trainMask: Cell<Matrix>;
  valMask: Cell<Matrix>;
  testMask: Cell<Matrix>;
  best_epoch: number;
  goal: number;
  /** The names of the histories. */
  states: Cell<string>;
  epoch: Matrix;
  time: Matrix;
  perf: Matrix;
  vperf: Matrix;
  tperf: Matrix;
  val_fail: Matrix;
  best_perf: number;
  best_vperf: number;
  best_tperf: number;
};

export const STOP_MESSAGES: Readonly<Record<Stop, string>> = {
  goal: "Performance goal met.",
  epochs: "Maximum epoch reached.",
  time: "Maximum time elapsed.",
  gradient: "Minimum gradient reached.",
  mu: "Maximum MU reached.",
  step: "Minimum step size reached.",
  resets: "Maximum resets reached.",
  validation: "Validation stop.",
};

const COPIED: readonly string[] = [
  "trainFcn",
  "trainParam",
  "performFcn",
  "performParam",
  "derivFcn",
  "divideFcn",
  "divideMode",
  "divideParam",
];

/** The states that MATLAB lists before `val_fail`. */
const LEADING_STATES: readonly string[] = ["mu", "gradient", "gamk", "ssX"];

/** 1 for each output of the samples in a set, and NaN for the others. */
function maskOf(network: Network, data: Data, columns: Int32Array): Cell<Matrix> {
  const rows = network.parts.net.output.size;
  const mask = new Matrix(rows, data.inputs.columns);
  mask.data.fill(NaN);
  for (const j of columns) for (let i = 0; i < rows; i++) mask.data[i + j * rows] = 1;
  const shaped = shapedLike(data, mask);
  return shaped instanceof Cell ? shaped : Cell.row([shaped]);
}

export function recordOf(
  network: Network,
  data: Data,
  [units, columns]: readonly [units: Division, columns: Division],
  goal: number,
  { history, stop, bestEpoch }: Outcome,
): TrainRecord {
  const { time, perf, vperf, tperf, val_fail, states } = history;
  const rowsOf = (isLeading: boolean): Struct =>
    Object.fromEntries(
      Object.entries(states).flatMap(([name, values]) =>
        LEADING_STATES.includes(name) === isLeading ? [[name, Matrix.row(values)]] : [],
      ),
    );
  const histories = {
    epoch: Matrix.row(Float64Array.from(indicesBelow(perf.length))),
    time: Matrix.row(time),
    perf: Matrix.row(perf),
    vperf: Matrix.row(vperf),
    tperf: Matrix.row(tperf),
    ...rowsOf(true),
    val_fail: Matrix.row(val_fail),
    ...rowsOf(false),
  };
  const [trainInd, valInd, testInd] = units.map((set) =>
    set.length > 0 ? toIndexRow(set) : new Matrix(0, 0),
  );
  const [trainMask, valMask, testMask] = columns.map((set) => maskOf(network, data, set));
  return {
    ...Object.fromEntries(COPIED.map((name) => [name, copy(network.getField(name))])),
    ...{ trainInd, valInd, testInd, stop: STOP_MESSAGES[stop], num_epochs: perf.length - 1 },
    ...{
      trainMask,
      valMask,
      testMask,
      best_epoch: bestEpoch,
      goal,
      states: Cell.row(Object.keys(histories)),
    },
    ...histories,
    ...{ best_perf: perf[bestEpoch], best_vperf: vperf[bestEpoch], best_tperf: tperf[bestEpoch] },
  };
}
