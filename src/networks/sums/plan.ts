/** Chooses how to arrange centres and queries for the kernel. Every plan gives the same sums, to rounding. */
import { type Dense, indicesBelow, largestMagnitude, largestRow, transposed } from "../../dense.ts";
import { extentOf } from "./extent.ts";
import { type Moments, planMoments } from "./moments.ts";
import { liftCentres, productFormError, squaredLengths } from "./product-form.ts";
import { MANY, NARROW, PRODUCT_ERROR, type SumsRequest } from "./request.ts";
import { buildTree } from "./tree.ts";

export interface Plan {
  /** Centres per block. */
  readonly blockLength: number;
  readonly centreOrder?: Int32Array;
  readonly queryOrder?: Int32Array;
  readonly boxes?: Dense;
  readonly products?: Products;
  readonly moments?: Moments;
}

/** The product form of a request. */
export interface Products {
  readonly origin: Float64Array;
  readonly centres: Dense;
  /** The squared length of each query. */
  readonly lengths: Float64Array;
  readonly single: boolean;
  /** Whether the rate is folded into the centres, so that a product is the logarithm of a response. */
  readonly exponents: boolean;
  /** A bound on the relative error of any response. */
  readonly error: number;
}

const SCREENING_ERROR: number = 1e-2;
const SINGLE_EPSILON: number = 2 ** -23;
/** What a sum loses in single precision: 7.5e-5 to the polynomial, and 2e-5 to rounding its argument and adding up. */
const SINGLE_SUM_ERROR: number = 1e-4;
/** From this many inputs on, the distances cost more than the exponentials. */
const PRODUCT_DIMENSION: number = 6;
/**
 * Responses that span no more bits than this need not be kept relative to the nearest centre's. For ratios the
 * limit is where one centre can outweigh the rest entirely, and its target should come out exactly.
 */
const WIDE: Readonly<Record<"ratios" | "winner", number>> = { ratios: 53, winner: 500 };
const TREE_BLOCK: number = 64;
const TREE_TILE: number = 8;

/** Whether weights are moderate enough that screening, which takes any response for 2^−100 at least, is not misled. */
function suitsSingles({ data }: Dense): boolean {
  for (let i = 0; i < data.length; i++)
    if (data[i] !== 0 && !(data[i] > 2 ** -25 && data[i] < 2 ** 25)) return false;
  return true;
}

function planProducts(
  { centres, queries, rates, weights, need, form }: SumsRequest,
  origin: Float64Array,
): Products | undefined {
  const lifted = liftCentres(centres, origin);
  const lengths = squaredLengths(queries, origin);
  const reach = Math.max(
    largestMagnitude(lifted.data.subarray(centres.data.length)),
    largestMagnitude(lengths),
  );
  if (form === "products")
    return { origin, centres: lifted, lengths, single: false, exponents: false, error: 0 };

  const rate = Math.max(...rates);
  const errorAt = (epsilon: number): number => productFormError(centres.columns, reach, rate, epsilon);
  const singleError = errorAt(SINGLE_EPSILON) + SINGLE_SUM_ERROR;
  if (
    need === "winner" &&
    reach > 1e-20 &&
    reach < 1e20 &&
    singleError <= SCREENING_ERROR &&
    suitsSingles(weights)
  )
    return { origin, centres: lifted, lengths, single: true, exponents: false, error: singleError };
  const error = errorAt(Number.EPSILON);
  if (!(error <= (need === "winner" ? SCREENING_ERROR : PRODUCT_ERROR))) return undefined;

  // No squared distance exceeds 4·reach.
  const exponents = rates.length === 1 && 4 * reach * rate <= WIDE[need === "winner" ? "winner" : "ratios"];
  if (!exponents && centres.columns < PRODUCT_DIMENSION) return undefined;
  if (exponents) for (let i = 0; i < lifted.data.length; i++) lifted.data[i] *= -rate;
  return { origin, centres: lifted, lengths, single: false, exponents, error };
}

/** Puts centres of one class together, so that most blocks have one output to add to. */
function orderByOutput(weights: Dense): Int32Array | undefined {
  if (weights.rows < 2 || !weights.data.includes(0)) return undefined;
  const order = indicesBelow(weights.columns);
  const outputs = order.map((j) => largestRow(weights, j));
  return order.sort((i, j) => outputs[i] - outputs[j] || i - j);
}

export function planSums(request: SumsRequest): Plan {
  const { centres, scales, rates, weights, queries, leaveOneOut, form } = request;
  const blockLength = centres.columns <= 8 ? 256 : centres.columns <= 32 ? 128 : 64;
  if (form !== "products" && Math.min(queries.columns, centres.rows) < MANY) return { blockLength };

  const { low, high, squaredDiagonal } = extentOf(centres);
  const middle = low.map((x, r) => x / 2 + high[r] / 2);
  const fall = squaredDiagonal * Math.max(...rates) * (scales ? largestMagnitude(scales) : 1);
  const tryProducts =
    form === "bounded" && !scales && (centres.columns >= PRODUCT_DIMENSION || fall <= NARROW);
  const products = form === "products" || tryProducts ? planProducts(request, middle) : undefined;
  const moments = planMoments(request);
  if (!products && !moments && fall > NARROW) {
    const { order, boxes } = buildTree(transposed(centres), TREE_BLOCK);
    const queryOrder = leaveOneOut ? order : buildTree(queries, TREE_TILE).order;
    return { blockLength: TREE_BLOCK, centreOrder: order, queryOrder, boxes };
  }
  const centreOrder = orderByOutput(weights);
  return {
    blockLength: products?.single ? 2 * blockLength : blockLength,
    centreOrder,
    queryOrder: leaveOneOut ? centreOrder : undefined,
    products,
    moments,
  };
}
