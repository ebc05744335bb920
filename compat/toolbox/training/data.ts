/** The data that `train`, `adapt` and `configure` take. */
import type { Net } from "../../../src/networks/index.ts";
import { longestDelay } from "../../../src/networks/index.ts";
import { MatlabError } from "../../language/errors.ts";
import { Cell } from "../../language/values/cell.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { formatSize } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { toJoined } from "../companions/data.ts";
import { checkSampleCounts } from "../networks/arguments.ts";

/** Samples as columns. NaN marks an unknown value, but Inf has no meaning. */
export function toExamples(value: Value | undefined, subject: string): Matrix {
  if (value instanceof Cell && value.rows > 1)
    throw new MatlabError(
      `${subject} has ${value.rows} rows of cells, but a network here has one input and one output.`,
    );
  const examples = toJoined(value, subject);
  const { rows, data } = examples;
  if (data.length === 0)
    throw new MatlabError(
      `${subject} is empty (${formatSize(examples.size)}). Give it one column per sample.`,
    );
  const at = Math.max(data.indexOf(Infinity), data.indexOf(-Infinity));
  if (at >= 0) {
    throw new MatlabError(
      `${subject} has ${data[at] < 0 ? "-Inf" : "Inf"} at row ${(at % rows) + 1}, column ${Math.floor(at / rows) + 1}. ` +
        "Remove that sample, or mark the value as unknown with NaN.",
      "radbas:notFinite",
    );
  }
  if (!data.every(Number.isNaN)) return examples;
  throw new MatlabError(`${subject} holds only NaN.`, "radbas:notFinite");
}

export interface Data {
  readonly inputs: Matrix;
  /** It has no rows if there are none. */
  readonly targets: Matrix;
  /** The number of cells in a sequence, whose matrices lie side by side. A plain matrix has none. */
  readonly steps: number | undefined;
}

export function toData(caller: string, net: Net, X: Value, T: Value | undefined): Data {
  const inputs = toExamples(X, `${caller}: X`);
  const targets =
    T === undefined || countOf(T) === 0 ? new Matrix(0, inputs.columns) : toExamples(T, `${caller}: T`);
  checkSampleCounts(caller, inputs, targets, "X");
  if (!(X instanceof Cell)) return { inputs, targets, steps: undefined };
  if (X.items.some((item) => countOf(item) * X.count !== inputs.count))
    throw new MatlabError(`${caller}: the cells of X must all have the same size.`);
  if (X.count === 1 || longestDelay(net) === 0) return { inputs, targets, steps: X.count };
  throw new MatlabError(
    `${caller}: over a sequence of cells this network would feed back through a delay, which is outside radbas's ` +
      "scope. Give it a matrix, whose samples are independent.",
  );
}

/** Refuses data with another number of rows than the network was configured for. */
export function checkSizes(caller: string, { input, layers, output }: Net, { inputs, targets }: Data): void {
  const refuse = (kind: string, property: string, name: string, data: Matrix, size: number): never => {
    const fix =
      data.columns === size
        ? `samples are columns: try ${name}'`
        : "call configure to fit the network to other data";
    throw new MatlabError(
      `${caller}: ${kind} data size does not match net.${property}.size. ${name} is ${formatSize(data.size)} and the ` +
        `net takes ${size}×N; ${fix}.`,
      "radbas:inputSize",
    );
  };
  if (inputs.rows !== input.size) refuse("Input", "inputs{1}", "X", inputs, input.size);
  if (targets.rows > 0 && targets.rows !== output.size)
    refuse("Output", `outputs{${layers.length}}`, "T", targets, output.size);
}

/** Refuses the initial states of delays, unless they are empty. */
export function checkNoStates(caller: string, ...states: (Value | undefined)[]): void {
  if (states.some((state) => state !== undefined && countOf(state) > 0))
    throw new MatlabError(
      `${caller}: networks with tapped delays are outside radbas's scope, so Xi and Ai must be empty.`,
    );
}

/** A matrix with a column per sample, in the form that the data came in. */
export function shapedLike({ steps }: Data, matrix: Matrix): Matrix | Cell<Matrix> {
  if (steps === undefined) return matrix;
  const { rows, columns, count, data } = matrix;
  const part = (step: number): Float64Array =>
    data.slice((step * count) / steps, ((step + 1) * count) / steps);
  return Cell.row(Array.from({ length: steps }, (_, step) => new Matrix(rows, columns / steps, part(step))));
}

/** Targets minus outputs, in the form that the data came in. With no targets they are NaN. */
export function errorsOf(data: Data, { rows, columns, data: outputs }: Matrix): Matrix | Cell<Matrix> {
  const errors = outputs.map((y, at) => (data.targets.data[at] ?? NaN) - y);
  return shapedLike(data, new Matrix(rows, columns, errors));
}
