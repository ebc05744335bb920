/** The arguments and results that `sim(net, X)` and `net(X)` share. */
import type { Dense } from "../../../src/dense.ts";
import { longestDelay, type Net, simulate, type Underflow } from "../../../src/networks/index.ts";
import { compute } from "../../language/engine.ts";
import { inheritedState } from "../../language/environment.ts";
import { MatlabError } from "../../language/errors.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import { sameSize } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { shapeOf, toDense } from "./arguments.ts";
import { type NetworkParts, wrap } from "./parts.ts";

const defaults: () => { underflow: Underflow } = inheritedState(() => ({ underflow: "exact" }));

/**
 * Sets what a PNN answers when every activation underflows, unless the net or the call says otherwise.
 * @helper
 */
export function setDefaultUnderflow(underflow: Underflow): void {
  defaults().underflow = underflow;
}

/** The rule by which a PNN answers, unless the call has one of its own. */
export function underflowOf(net: Net): Underflow {
  return net.underflow ?? defaults().underflow;
}

export function toQueries(caller: string, { input, layers }: Net, X: Value | undefined): Dense {
  const queries = toDense(X, `${caller}: X`);
  const { size } = input;
  if (queries.rows === size) return queries;
  const fix =
    size === 0
      ? "it has seen no data yet, so train or configure it first"
      : queries.columns === size
        ? "samples are columns: try X'"
        : layers[0].size === 1 && layers[0].netInput === "netprod"
          ? `samples are columns: this net was made from one sample of ${size} values, so try making it from P' and T'`
          : `samples are columns: X needs ${size} row${size === 1 ? "" : "s"}`;
  throw new MatlabError(
    `${caller}: Input data sizes do not match net.inputs{1}.size. X is ${shapeOf(queries)} and the net ` +
      `takes ${size}×N; ${fix}.`,
    "radbas:inputSize",
  );
}

function warnOfUnderflow(underflowed: number, queries: number): void {
  warn(
    `sim: ${underflowed} of ${queries} queries are so far from every sample that all activations ` +
      "underflow, and MATLAB would have given class 1. These answers are the class whose score is really largest. " +
      "For MATLAB's, use 'Underflow','matlab' or --matlab-underflow.",
    "radbas:underflow",
  );
}

function simulateMatrix({ net, checked }: NetworkParts, X: Value | undefined, underflow: Underflow): Matrix {
  const queries = toQueries("sim", net, X);
  return wrap(
    compute("sim", () => simulate(net, queries, { underflow, checked, onUnderflow: warnOfUnderflow })),
  );
}

function simulateSteps(parts: NetworkParts, X: Cell, underflow: Underflow): Cell<Matrix> {
  if (X.rows !== 1) {
    throw new MatlabError(
      `sim: Number of inputs does not match net.numInputs. X has ${X.rows} rows of cells, not 1.`,
    );
  }
  if (X.count > 1 && longestDelay(parts.net) > 0) {
    throw new MatlabError(
      "sim: over a sequence of cells this network would feed back through a delay, which is outside radbas's scope. " +
        "Give it a matrix, whose samples are independent.",
    );
  }
  const outputs = X.items.map((item) => simulateMatrix(parts, item, underflow));
  if (outputs.every(({ size }) => sameSize(size, outputs[0].size))) return Cell.row(outputs);
  throw new MatlabError("sim: the cells of X must all have the same number of columns.");
}

/** How many of the arguments after X come before the options: MATLAB's Xi, Ai and T. */
export function positionalCount(rest: readonly Value[]): number {
  const firstOption = rest.findIndex(isText);
  return Math.min(3, firstOption < 0 ? rest.length : firstOption);
}

function toUnderflow(net: Net, rest: readonly Value[]): Underflow {
  if (rest.length === 0) return underflowOf(net);
  const positional = positionalCount(rest);
  if (rest.slice(0, Math.min(2, positional)).some((state) => countOf(state) > 0)) {
    throw new MatlabError(
      "sim: these networks have no delays, so the arguments Xi and Ai after X must be empty.",
    );
  }
  // The other two only say where MATLAB computes.
  const { Underflow } = parseOptions("sim", rest.slice(positional), ["Underflow", "useParallel", "useGPU"]);
  return Underflow === undefined
    ? underflowOf(net)
    : toChoice(Underflow, "sim: Underflow", ["exact", "matlab"]);
}

/** A network's outputs for a matrix of queries, or for each matrix in a row of cells. */
export function outputsFor(
  parts: NetworkParts,
  X: Value | undefined,
  rest: readonly Value[],
): Matrix | Cell<Matrix> {
  const underflow = toUnderflow(parts.net, rest);
  return X instanceof Cell ? simulateSteps(parts, X, underflow) : simulateMatrix(parts, X, underflow);
}

/** MATLAB's Xf and Af, the states of the delays, of which there are none. */
export function finalStates({ net }: NetworkParts): [Cell, Cell] {
  return [new Cell([1, 0], []), new Cell([net.layers.length, 0], [])];
}
