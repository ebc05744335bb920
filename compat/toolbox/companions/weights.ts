/** All of a network's weights and biases, as one vector. */

import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import type { Cell } from "../../language/values/cell.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { type Network, toNetwork } from "../networks/network.ts";

/** Gives `visit` each of the network's own arrays, with its place in the vector. */
function forEachArray({ parts }: Network, visit: (values: Float64Array, start: number) => void): void {
  let start = 0;
  for (const part of [parts.biases, parts.centres, parts.offsets, parts.weights]) {
    if (part === undefined) continue;
    visit(part.data, start);
    start += part.count;
  }
}

/** A column of all weights and biases: for each layer its biases, then its weights. */
export function getwb(net: Value): Matrix {
  const network = toNetwork(net, "getwb");
  const result = new Matrix(network.numWeightElements, 1);
  forEachArray(network, (values, start) => result.data.set(values, start));
  return result;
}

/** A copy of the network with the weights and biases `wb`, which are in the order of `getwb`. */
export function setwb(net: Value, wb: Value): Network {
  const result = toNetwork(net, "setwb").copy();
  const count = result.numWeightElements;
  const { data } = toMatrix(wb, "setwb: wb");
  if (data.length !== count) throw mismatch("setwb: wb", `a vector of ${count} numbers`, wb);
  forEachArray(result, (values, start) => values.set(data.subarray(start, start + values.length)));
  return result;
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
