import type { Dense } from "../../../src/dense.ts";
import { mapWeights, type Net } from "../../../src/networks/index.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";

/** All that a MATLAB-style network holds. */
export interface NetworkParts {
  name: string;
  /** What `sim` computes. Arrays of weights that have been shown to a user are `Matrix` objects, which may change. */
  net: Net;
  /** The properties that have no effect on `sim`, such as `trainParam`. It is replaced, never changed. */
  settings?: Struct;
  /** Whether the weights and biases are known to hold no NaN. */
  checked?: boolean;
}

/** Wraps what the engine computed, without copying it. */
export function wrap({ rows, columns, data }: Dense): Matrix {
  return new Matrix(rows, columns, data);
}

export function matrixCopy({ rows, columns, data }: Dense): Matrix {
  return new Matrix(rows, columns, data.slice());
}

/**
 * Makes the network's arrays of weights its own matrices, which a user may read or change in place. Until then
 * they may be shared with other networks.
 */
export function exposeWeights(parts: NetworkParts): Net {
  parts.checked = false;
  parts.net = mapWeights(parts.net, (array) => (array instanceof Matrix ? array : matrixCopy(array)));
  return parts.net;
}

/** The same net, without the arrays that a user could still change. */
export function detached(net: Net): Net {
  return mapWeights(net, (array) => (array instanceof Matrix ? array.copy() : array));
}
