/** How a layer combines its S×R weights `W` with R×Q inputs `P`. Each gives an S×Q matrix. */
import { sharesOf } from "../../../src/networks/index.ts";
import { MatlabError } from "../../language/errors.ts";
import { uminus } from "../../language/operators/arithmetic.ts";
import { transpose } from "../../language/operators/transpose.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import { formatSize } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { mtimes } from "../../library/linear/index.ts";
import { cityBlock } from "../../library/statistics/metrics.ts";
import { dist } from "../networks/dist.ts";
import { wrap } from "../networks/parts.ts";
import { toNumericMatrix } from "./data.ts";

function toOperands(caller: string, weights: Value, inputs: Value): [W: Matrix, P: Matrix] {
  const W = toNumericMatrix(weights, `${caller}: W`);
  const P = toNumericMatrix(inputs, `${caller}: P`);
  if (W.columns === P.rows) return [W, P];
  throw new MatlabError(
    `${caller}: W is ${formatSize(W.size)} and P is ${formatSize(P.size)}, but W needs a column for each row of P.`,
  );
}

/**
 * The product `W * P`.
 * @gives same class
 */
export function dotprod(W: Value, P: Value): Matrix {
  return mtimes(...toOperands("dotprod", W, P));
}

/**
 * `W * P`, with each column of `P` first divided by the sum of its magnitudes. A column of zeros gives 0.
 * @gives same class
 */
export function normprod(W: Value, P: Value): Matrix {
  const [weights, inputs] = toOperands("normprod", W, P);
  return mtimes(weights, wrap(sharesOf(inputs)));
}

/**
 * `-dist(W, P)`: the larger, the nearer.
 * @gives same class
 */
export function negdist(W: Value, P: Value): Matrix {
  return uminus(dist(...toOperands("negdist", W, P)));
}

/**
 * The Manhattan distance from each row of `W` to each column of `P`; or between the columns of one argument.
 * @gives same class
 */
export function mandist(W: Value, P?: Value): Matrix {
  if (P !== undefined) return cityBlock(...toOperands("mandist", W, P));
  const points = toNumericMatrix(W, "mandist: the positions");
  return cityBlock(transpose(points), points);
}
