import { type Outputs, withOutputs } from "../../language/outputs.ts";
import type { Cell } from "../../language/values/cell.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Plain, Value } from "../../language/values/value.ts";
import { mapData, toPair } from "../companions/data.ts";
import { measured, performanceOf } from "../companions/network-performance.ts";
import type { MayBeNetwork } from "./compile-checks.ts";
import { toNetwork } from "./network.ts";
import { finalStates, outputsFor, positionalCount } from "./simulate.ts";

function outputsOf<Given extends Value>(
  this: MayBeNetwork<Given>,
  net: Given,
  X: Cell,
  ...rest: Value[]
): Cell<Matrix>;
function outputsOf<Given extends Value>(
  this: MayBeNetwork<Given>,
  net: Given,
  X: Plain,
  ...rest: Value[]
): Matrix;
function outputsOf<Given extends Value>(
  this: MayBeNetwork<Given>,
  net: Given,
  X: Value,
  ...rest: Value[]
): Matrix | Cell<Matrix>;
function outputsOf(net: Value, X: Value, ...rest: Value[]): Matrix | Cell<Matrix> {
  return outputsFor(toNetwork(net, "sim").parts, X, rest);
}

/** T − Y, in the form of Y. Without targets, every error is unknown. */
function errorsOf(Y: Matrix | Cell<Matrix>, T: Value | undefined): Matrix | Cell<Matrix> {
  const targets = T === undefined ? undefined : toPair("sim", T, Y)[0].data;
  let at = 0;
  const subtract = ({ rows, columns, data }: Matrix): Matrix =>
    new Matrix(
      rows,
      columns,
      data.map((y) => (targets?.[at++] ?? NaN) - y),
    );
  return mapData(Y, "sim: Y", subtract);
}

type Results = [Matrix | Cell<Matrix>, Cell, Cell, Value?, number?];

/**
 * A network's outputs: R×N in, S×N out, one sample in each column. A row of cells gives a row of cells.
 * `'Underflow','matlab'` makes a PNN answer class 1 where every activation underflows, as MATLAB does.
 * `[Y, Xf, Af, E, perf] = sim(net, X, [], [], T)` also gives two empty states, the errors and their measure.
 * @gives double, network size; -
 */
export const sim: typeof outputsOf & Outputs<[net: Value, X: Value, ...rest: Value[]], Results> = withOutputs(
  "sim",
  outputsOf,
  (count, net, X, ...rest): Results => {
    const Y = outputsOf(net, X, ...rest);
    const network = toNetwork(net, "sim");
    const states = finalStates(network.parts);
    if (count <= 3) return [Y, ...states];
    const T = positionalCount(rest) === 3 ? rest[2] : undefined;
    const E = errorsOf(Y, T);
    return [Y, ...states, E, measured(network, performanceOf(network), ...toPair("sim", T ?? E, Y))];
  },
);
