/** Chooses how to arrange centres and queries for the kernel. Every plan gives the same sums, to rounding. */
import { type Dense, indicesBelow, largestMagnitude, largestRow, transposed } from "../../dense.ts";
import { extentOf } from "./extent.ts";
import { type Moments, planMoments } from "./moments.ts";
import { PRODUCT_DIMENSION, type Products, planProducts } from "./product-form.ts";
import { MANY, NARROW, type SumsRequest } from "./request.ts";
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

const TREE_BLOCK: number = 64;
const TREE_TILE: number = 8;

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
