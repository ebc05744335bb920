import { allFinite, type Dense } from "../../../src/dense.ts";
import type { Kernel } from "../../../src/networks/kernel.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { TransferName } from "./transfers.ts";

/** What a PNN answers when every activation underflows: the class whose score is largest, or MATLAB's class 1. */
export type Underflow = "exact" | "matlab";

/** All that a network holds. */
export interface NetworkParts {
  name: string;
  /** `IW{1,1}`: one in each row. */
  centres: Matrix;
  /** `b{1}`: a column with one per centre; empty if there is a `kernel`. */
  biases: Matrix;
  /** `LW{2,1}`: a row per output and a column per centre. */
  weights: Matrix;
  /** `b{2}`: a column with one per output; absent if the output layer has no bias. */
  offsets: Matrix | undefined;
  hiddenTransfer: TransferName;
  /** `normprod` is how releases before about 2010 made a GRNN. */
  layerWeighting: "dotprod" | "normprod";
  outputTransfer: TransferName;
  /** A KELM's kernel, unless it is the Gaussian, which the biases describe. */
  kernel: Kernel | undefined;
  underflow: Underflow | undefined;
  /** Properties that have been assigned and have no effect on `sim`, such as `trainParam`. */
  settings: Struct | undefined;
  /** Whether the centres, biases and weights are known to hold no NaN, and nothing outside has had a chance to change them. */
  sealed: boolean;
}

type Essential = "centres" | "biases" | "weights";

export function hasFiniteNumbers({ centres, biases, weights }: Pick<NetworkParts, Essential>): boolean {
  return allFinite(centres.data) && allFinite(biases.data) && allFinite(weights.data);
}

/** Fills in the parts of a plain radial-basis network with no output bias. */
export function networkParts(
  name: string,
  given: Pick<NetworkParts, Essential> & Partial<NetworkParts>,
): NetworkParts {
  return {
    name,
    centres: given.centres,
    biases: given.biases,
    weights: given.weights,
    offsets: given.offsets,
    hiddenTransfer: given.hiddenTransfer ?? "radbas",
    layerWeighting: given.layerWeighting ?? "dotprod",
    outputTransfer: given.outputTransfer ?? "purelin",
    kernel: given.kernel,
    underflow: given.underflow,
    settings: given.settings,
    sealed: given.sealed ?? hasFiniteNumbers(given),
  };
}

/** Wraps what the engine computed, without copying it. */
export function wrap({ rows, columns, data }: Dense): Matrix {
  return new Matrix(rows, columns, data);
}
