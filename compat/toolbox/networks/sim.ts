import { type Outputs, withOutputs } from "../../language/outputs.ts";
import type { Cell } from "../../language/values/cell.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Plain, Value } from "../../language/values/value.ts";
import { gsubtract } from "../companions/general.ts";
import { perform } from "../companions/performance.ts";
import { toNetwork } from "./network.ts";
import { finalStates, outputsFor, positionalCount } from "./simulate.ts";

function outputsOf(net: Value, X: Cell, ...rest: Value[]): Cell<Matrix>;
function outputsOf(net: Value, X: Plain, ...rest: Value[]): Matrix;
function outputsOf(net: Value, X: Value, ...rest: Value[]): Matrix | Cell<Matrix>;
function outputsOf(net: Value, X: Value, ...rest: Value[]): Matrix | Cell<Matrix> {
  return outputsFor(toNetwork(net, "sim").parts, X, rest);
}

type Results = [Matrix | Cell<Matrix>, Cell, Cell, Value?, number?];

/**
 * A network's outputs: R×N in, S×N out, one sample in each column. A row of cells gives a row of cells.
 * `'Underflow','matlab'` makes a PNN answer class 1 where every activation underflows, as MATLAB does.
 * `[Y, Xf, Af, E, perf] = sim(net, X, [], [], T)` also gives two empty states, the errors and their measure.
 */
export const sim: typeof outputsOf & Outputs<[net: Value, X: Value, ...rest: Value[]], Results> = withOutputs(
  "sim",
  outputsOf,
  (count, net, X, ...rest): Results => {
    const Y = outputsOf(net, X, ...rest);
    const states = finalStates(toNetwork(net, "sim").parts);
    if (count <= 3) return [Y, ...states];
    const T = positionalCount(rest) === 3 ? rest[2] : gsubtract(Y, Number.NaN);
    return [Y, ...states, gsubtract(T, Y), perform(net, T, Y)];
  },
);
