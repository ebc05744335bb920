/** All of a network's weights and biases, as one vector. */
import { assign, braces } from "../../language/indexing/index.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { Instance } from "../../language/values/instance.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";

interface Part {
  readonly field: string;
  readonly position: number;
  readonly values: Matrix;
}

export function toNetwork(net: Value | undefined, caller: string): Instance {
  if (net instanceof Instance && net.className === "network") return net;
  throw mismatch(`${caller}: net`, "a network", net);
}

/** Layer by layer: the bias, the input weights, then the layer weights. */
function partsOf(net: Instance): Part[] {
  const layers: Part[][] = [];
  for (const field of ["b", "IW", "LW"]) {
    const cell = net.getField(field);
    if (!(cell instanceof Cell)) throw mismatch(`net.${field}`, "a cell array", cell);
    cell.items.forEach((item, i) => {
      layers[i % cell.rows] ??= [];
      layers[i % cell.rows].push({ field, position: i + 1, values: toMatrix(item, `net.${field}`) });
    });
  }
  return layers.flat().filter(({ values }) => values.count > 0);
}

/** A column of all weights and biases: for each layer its bias, input weights and layer weights. */
export function getwb(net: Value): Matrix {
  return Matrix.column(partsOf(toNetwork(net, "getwb")).flatMap(({ values }) => Array.from(values.data)));
}

/** A copy of the network with the weights and biases `wb`, which are in the order of `getwb`. */
export function setwb<Net extends Instance>(net: Net, wb: Value): Net;
export function setwb(net: Value, wb: Value): Instance;
export function setwb(net: Value, wb: Value): Instance {
  let result = toNetwork(net, "setwb").copy();
  const parts = partsOf(result);
  const count = parts.reduce((sum, { values }) => sum + values.count, 0);
  const { data } = toMatrix(wb, "setwb: wb");
  if (data.length !== count) throw mismatch("setwb: wb", `a vector of ${count} numbers`, wb);
  let start = 0;
  for (const { field, position, values } of parts) {
    result = assign(
      result,
      field,
      braces(position),
      Matrix.of(values.size, data.slice(start, start + values.count)),
    );
    start += values.count;
  }
  return result;
}
