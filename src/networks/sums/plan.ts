/** Chooses how to arrange centres and queries for the kernel. Every plan gives the same sums, to rounding. */
import { type Dense, largestMagnitude, largestRow, transposed } from "../../dense.ts";
import { MANY, NARROW } from "./costs.ts";
import { extentOf } from "./extent.ts";
import { type Moments, planMoments } from "./moments.ts";
import { boundedProducts, PRODUCT_DIMENSION, type Products, productsAbout } from "./product-form.ts";
import type { SumsRequest } from "./request.ts";
import { planShortlist, type Shortlist } from "./shortlist.ts";
import { buildTree } from "./tree.ts";

export interface Plan {
  /** Centres per block. */
  readonly blockLength: number;
  readonly centreOrder?: Int32Array;
  readonly queryOrder?: Int32Array;
  readonly boxes?: Dense;
  readonly products?: Products;
  readonly shortlist?: Shortlist;
  readonly moments?: Moments;
}

const TREE_BLOCK: number = 64;
const SHORTLIST_BLOCK: number = 256;

/** Puts centres of one class together, so that most blocks have one output to add to. */
function orderByOutput(weights: Dense): Int32Array | undefined {
  if (weights.rows < 2 || !weights.data.includes(0)) return undefined;
  const groups = Array.from({ length: weights.rows }, (): number[] => []);
  for (let j = 0; j < weights.columns; j++) groups[largestRow(weights, j)].push(j);
  return Int32Array.from(groups.flat());
}

/** For a narrow spread: blocks that are the leaves of a tree, and queries that lie close together. */
function planTree({ queries, leaveOneOut }: SumsRequest, points: Dense, blockLength: number): Plan {
  const { order, boxes } = buildTree(points, blockLength);
  const queryOrder = leaveOneOut ? order : buildTree(queries, blockLength / 8).order;
  return { blockLength, centreOrder: order, queryOrder, boxes };
}

export function planSums(request: SumsRequest): Plan {
  const { centres, scales, rates, weights, queries, leaveOneOut, form } = request;
  const blockLength = centres.columns <= 8 ? 256 : centres.columns <= 32 ? 128 : 64;
  if (form !== "products" && Math.min(queries.columns, centres.rows) < MANY) return { blockLength };

  const { low, high, squaredDiagonal } = extentOf(centres);
  const middle = low.map((x, r) => x / 2 + high[r] / 2);
  if (form === "products") return { blockLength, products: productsAbout(request, middle) };

  // How far responses fall across the data decides between passing over centres and making each one cheap.
  const narrow = squaredDiagonal * Math.max(...rates) * (scales ? largestMagnitude(scales) : 1) > NARROW;
  const moments = planMoments(request);
  const productsMayServe = narrow ? centres.columns >= PRODUCT_DIMENSION : form === "bounded";
  const plain = productsMayServe && !scales && !moments ? productsAbout(request, middle) : undefined;
  const products = plain && form === "bounded" ? boundedProducts(request, plain) : undefined;

  if (narrow && !moments && !products?.single) {
    const shortlist = plain && planShortlist(request, plain, products ? 1 : 2);
    if (shortlist)
      return {
        ...planTree(request, shortlist.points, SHORTLIST_BLOCK),
        products: { ...plain, single: true },
        shortlist,
      };
    if (!products) return planTree(request, transposed(centres), TREE_BLOCK);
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
