import { type Dense, dense, pickRows, transposed } from "../../../src/dense.ts";
import { classScores, leadingClass } from "../../../src/networks/class-scores.ts";
import { kernelSums } from "../../../src/networks/kelm.ts";
import { oldWeightedMeans } from "../../../src/networks/old-grnn.ts";
import {
  addOffsets,
  type GaussianLayer,
  weightedMeans,
  weightedSums,
} from "../../../src/networks/respond.ts";
import { compute } from "../../language/engine.ts";
import { MatlabError } from "../../language/errors.ts";
import { Cell } from "../../language/values/cell.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import { formatSize, sameSize } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { toTable } from "../companions/data.ts";
import { dotprod, normprod } from "../companions/weight-functions.ts";
import { markWinners } from "./compet.ts";
import { dist } from "./dist.ts";
import { hasFiniteNumbers, type NetworkParts, type Underflow, wrap } from "./parts.ts";
import { TRANSFERS } from "./transfers.ts";

let defaultUnderflow: Underflow = "exact";

/**
 * Sets what a PNN answers when every activation underflows, unless the net or the call says otherwise.
 * @helper
 */
export function setDefaultUnderflow(underflow: Underflow): void {
  defaultUnderflow = underflow;
}

export function toQueries(caller: string, { centres }: NetworkParts, X: Value | undefined): Matrix {
  const queries = toTable(X, `${caller}: X`);
  const inputs = centres.columns;
  if (queries.rows === inputs) return queries;
  const fix =
    queries.columns === inputs
      ? "try X'"
      : centres.rows === 1
        ? `this net was made from one sample of ${inputs} values, so try making it from P' and T'`
        : `X needs ${inputs} row${inputs === 1 ? "" : "s"}`;
  throw new MatlabError(
    `${caller}: Input data sizes do not match net.inputs{1}.size. X is ${formatSize(queries.size)} and the net ` +
      `takes ${inputs}×N; samples are columns: ${fix}.`,
    "radbas:inputSize",
  );
}

export function layerOf({ centres, biases, weights }: NetworkParts): GaussianLayer {
  return { centres, biases: biases.data, weights };
}

function classify(parts: NetworkParts, queries: Dense, underflow: Underflow): Dense {
  const { scores, underflowed } = compute("sim", () => classScores(layerOf(parts), queries, "winner"));
  if (underflow === "matlab") {
    for (const query of underflowed) scores.data.fill(0, query * scores.rows, (query + 1) * scores.rows);
  } else if (underflowed.length > 0) {
    warn(
      `sim: ${underflowed.length} of ${queries.columns} queries are so far from every sample that all activations ` +
        "underflow, and MATLAB would have given class 1. These answers are the class whose score is really largest. " +
        "For MATLAB's, use 'Underflow','matlab' or --matlab-underflow.",
      "radbas:underflow",
    );
  }
  return markWinners(scores, ({ rows, data }, query) => leadingClass(data, query * rows, rows));
}

/** Whether the hidden layer is one that the engine's kernels compute. */
function isGaussian({ hiddenTransfer }: NetworkParts): boolean {
  return hiddenTransfer === "radbas" || hiddenTransfer === "radbasn";
}

function weightedInput(parts: NetworkParts, queries: Matrix): Dense {
  if (parts.kernel) return kernelSums(parts.kernel, transposed(parts.centres), parts.weights, queries);
  if (!isGaussian(parts)) {
    const netInputs = dist(parts.centres, queries);
    const { data, rows } = netInputs;
    for (let k = 0; k < data.length; k++) data[k] *= parts.biases.data[k % rows];
    const weigh = parts.layerWeighting === "normprod" ? normprod : dotprod;
    return weigh(parts.weights, TRANSFERS[parts.hiddenTransfer](netInputs));
  }
  if (parts.hiddenTransfer === "radbasn") return weightedMeans(layerOf(parts), queries);
  return (parts.layerWeighting === "normprod" ? oldWeightedMeans : weightedSums)(layerOf(parts), queries);
}

/** Whether the output is the winner among plain sums of Gaussian responses. */
export function isProbabilistic(parts: NetworkParts): boolean {
  const { outputTransfer, hiddenTransfer, layerWeighting, offsets, kernel } = parts;
  return (
    outputTransfer === "compet" &&
    hiddenTransfer === "radbas" &&
    layerWeighting === "dotprod" &&
    !offsets &&
    !kernel
  );
}

/**
 * In MATLAB a NaN among the weights reaches every output that it is connected to. The kernels pass over
 * centres that are too far to count, and so could miss it.
 */
function spreadNaN(parts: NetworkParts, outputs: Dense): void {
  if (parts.sealed || hasFiniteNumbers(parts)) return;
  const { centres, biases, weights, outputTransfer } = parts;
  const all = [centres, biases, ...(outputTransfer === "compet" ? [weights] : [])].some(({ data }) =>
    data.includes(Number.NaN),
  );
  for (let s = 0; s < outputs.rows; s++) {
    if (!all && !pickRows(weights, [s]).data.includes(Number.NaN)) continue;
    for (let at = s; at < outputs.data.length; at += outputs.rows) outputs.data[at] = Number.NaN;
  }
}

function respond(parts: NetworkParts, queries: Matrix, underflow: Underflow): Dense {
  if (isProbabilistic(parts)) return classify(parts, queries, underflow);
  const outputs = compute("sim", () => weightedInput(parts, queries));
  if (parts.offsets) addOffsets(outputs, parts.offsets.data);
  if (parts.outputTransfer === "purelin") return outputs;
  return parts.outputTransfer === "compet"
    ? markWinners(outputs)
    : TRANSFERS[parts.outputTransfer](wrap(outputs));
}

function simulateMatrix(parts: NetworkParts, X: Value | undefined, underflow: Underflow): Matrix {
  const queries = toQueries("sim", parts, X);
  if (queries.columns === 0) return wrap(dense(parts.weights.rows, 0));
  const outputs = respond(parts, queries, underflow);
  spreadNaN(parts, outputs);
  return wrap(outputs);
}

/** A network's outputs for a matrix of queries, or for each matrix in a row of cells. */
export function simulate(
  parts: NetworkParts,
  X: Value | undefined,
  underflow: Underflow = parts.underflow ?? defaultUnderflow,
): Matrix | Cell<Matrix> {
  if (!(X instanceof Cell)) return simulateMatrix(parts, X, underflow);
  if (X.rows !== 1) {
    throw new MatlabError(
      `sim: Number of inputs does not match net.numInputs. X has ${X.rows} rows of cells, not 1.`,
    );
  }
  const outputs = X.items.map((item) => simulateMatrix(parts, item, underflow));
  if (outputs.every(({ size }) => sameSize(size, outputs[0].size))) return Cell.row(outputs);
  throw new MatlabError("sim: the cells of X must all have the same number of columns.");
}
