import { MatlabError } from "../../language/errors.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { type Outputs, withOutputs } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Plain, Value } from "../../language/values/value.ts";
import { gsubtract } from "../companions/general.ts";
import { perform } from "../companions/performance.ts";
import { toNetwork } from "./network.ts";
import { simulate } from "./simulate.ts";

/** How many of the arguments after X come before the options: MATLAB's Xi, Ai and T. */
function positionalCount(rest: readonly Value[]): number {
  const firstOption = rest.findIndex(isText);
  return Math.min(3, firstOption < 0 ? rest.length : firstOption);
}

function outputsOf(net: Value, X: Cell, ...rest: Value[]): Cell<Matrix>;
function outputsOf(net: Value, X: Plain, ...rest: Value[]): Matrix;
function outputsOf(net: Value, X: Value, ...rest: Value[]): Matrix | Cell<Matrix>;
function outputsOf(net: Value, X: Value, ...rest: Value[]): Matrix | Cell<Matrix> {
  const { parts } = toNetwork(net, "sim");
  if (rest.length === 0) return simulate(parts, X);
  const positional = positionalCount(rest);
  if (rest.slice(0, Math.min(2, positional)).some((state) => countOf(state) > 0)) {
    throw new MatlabError(
      "sim: these networks have no delays, so the arguments Xi and Ai after X must be empty.",
    );
  }
  // The other two only say where MATLAB computes.
  const { Underflow } = parseOptions("sim", rest.slice(positional), ["Underflow", "useParallel", "useGPU"]);
  return simulate(
    parts,
    X,
    Underflow === undefined ? undefined : toChoice(Underflow, "sim: Underflow", ["exact", "matlab"]),
  );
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
    const states: [Cell, Cell] = [new Cell([1, 0], []), new Cell([2, 0], [])];
    if (count <= 3) return [Y, ...states];
    const T = positionalCount(rest) === 3 ? rest[2] : gsubtract(Y, Number.NaN);
    return [Y, ...states, gsubtract(T, Y), perform(net, T, Y)];
  },
);
