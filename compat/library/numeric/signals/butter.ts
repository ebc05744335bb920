/** Butterworth filters, by the bilinear transform of the analogue prototype. */

import { toChoice } from "../../../language/options.ts";
import { type Multiple, multiple } from "../../../language/outputs.ts";
import { mismatch, toInteger } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";
import { toVector } from "../shapes.ts";
import { conv } from "./convolution.ts";

/** Past this order, coefficients in doubles no longer describe the filter. */
const HIGHEST_ORDER: number = 500;

type Polynomial = readonly number[];

function product(a: Polynomial, b: Polynomial): Polynomial {
  return Array.from(conv([...a], [...b]).data);
}

/** The prototype's variable as a ratio of polynomials in z, for a filter that passes what lies between or below the edges. */
function substitution(edges: Float64Array): [top: Polynomial, bottom: Polynomial] {
  const [low, high] = edges.map((edge) => Math.tan((Math.PI * edge) / 2));
  if (edges.length === 1)
    return [
      [1, -1],
      [low, low],
    ];
  const centre = low * high;
  return [
    [1 + centre, 2 * (centre - 1), 1 + centre],
    [high - low, 0, low - high],
  ];
}

/** A filter's edges, and whether it stops, not passes, what lies below one edge or between two. */
export function toBand(
  caller: string,
  Wn: Value,
  type: Value | undefined,
): [edges: Float64Array, isInverted: boolean] {
  const edges = toVector(Wn, `${caller}: Wn`).data;
  if (![1, 2].includes(edges.length) || !edges.every((edge, k) => edge > (edges[k - 1] ?? 0) && edge < 1))
    throw mismatch(`${caller}: Wn`, "one frequency, or two that rise, between 0 and 1", Wn);
  const types = edges.length === 1 ? ["low", "high"] : ["bandpass", "stop"];
  return [edges, toChoice(type ?? types[0], `${caller}: the type`, types) === types[1]];
}

type Coefficients = [b: Matrix, a: Matrix];

/**
 * `[b, a] = butter(n, Wn, type)`: a digital Butterworth filter of order `n`, with edges `Wn` as fractions of half the
 * sample rate. One edge gives `'low'` or `'high'`, and two give `'bandpass'` or `'stop'`, of order `2*n`.
 */
export const butter: Multiple<[n: Value, Wn: Value, type?: Value], Coefficients> = multiple(
  "butter",
  (_, n, Wn, type): Coefficients => {
    const order = toInteger(n, "butter: n", 1);
    if (order > HIGHEST_ORDER) throw mismatch("butter: n", `at most ${HIGHEST_ORDER}`, n);
    const [edges, isInverted] = toBand("butter", Wn, type);
    const [top, bottom] = isInverted ? substitution(edges).reverse() : substitution(edges);

    // The prototype is a product of 1/(s² + damping·s + 1), with one 1/(s + 1) if its order is odd.
    let [b, a]: Polynomial[] = order % 2 ? [bottom, top.map((term, k) => term + bottom[k])] : [[1], [1]];
    const [square, mixed, constant] = [product(top, top), product(top, bottom), product(bottom, bottom)];
    for (let pair = 1; 2 * pair <= order; pair++) {
      const damping = 2 * Math.sin((Math.PI * (2 * pair - 1)) / (2 * order));
      const section = square.map((term, k) => term + damping * mixed[k] + constant[k]);
      const scaled = (terms: Polynomial): Polynomial => terms.map((term) => term / section[0]);
      [b, a] = [product(b, scaled(constant)), product(a, scaled(section))];
    }
    return [Matrix.row(b.map((term) => term / a[0])), Matrix.row(a.map((term) => term / a[0]))];
  },
);
