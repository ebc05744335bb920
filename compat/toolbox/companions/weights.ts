/** All of a network's weights and biases, as one vector. */

import { weightVector, withWeightVector } from "../../../src/networks/index.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import type { Cell } from "../../language/values/cell.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { type Network, toNetwork } from "../networks/network.ts";

/**
 * A column of all weights and biases: for each layer its biases, then its weights.
 * @gives double
 */
export function getwb(net: Value): Matrix {
  const vector = weightVector(toNetwork(net, "getwb").parts.net);
  return new Matrix(vector.length, 1, vector);
}

/** A copy of the network with the weights and biases `wb`, which are in the order of `getwb`. */
export function setwb(net: Value, wb: Value): Network {
  const network = toNetwork(net, "setwb");
  const count = network.numWeightElements;
  const { data } = toMatrix(wb, "setwb: wb");
  if (data.length !== count) throw mismatch("setwb: wb", `a vector of ${count} numbers`, wb);
  return network.withNet(withWeightVector(network.parts.net, data));
}

/** `[b, IW, LW] = separatewb(net, wb)`: a vector in the order of `getwb` as cells like the network's own. */
export const separatewb: Multiple<
  [net: Value, wb: Value],
  [b: Cell<Matrix>, IW: Cell<Matrix>, LW: Cell<Matrix>]
> = multiple("separatewb", (_, net, wb): [Cell<Matrix>, Cell<Matrix>, Cell<Matrix>] => {
  const { b, IW, LW } = setwb(toNetwork(net, "separatewb"), wb);
  return [b, IW, LW];
});

/** The inverse of `separatewb`: cells of biases and weights as one vector. */
export function formwb(net: Value, b: Value, IW: Value, LW: Value): Matrix {
  const network = toNetwork(net, "formwb").copy();
  for (const [name, value] of Object.entries({ b, IW, LW })) network.setField(name, value);
  return getwb(network);
}
