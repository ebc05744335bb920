/** Chooses the method for a request's sums. Every method gives the same sums, within its stated bound. */
import { type Dense, largestMagnitude, largestRow, transposed } from "../../dense.ts";
import { MANY, NARROW } from "./costs.ts";
import { extentOf } from "./extent.ts";
import { planSeries, type Series } from "./gauss-series.ts";
import { type Moments, planMoments } from "./moments.ts";
import { boundedProducts, PRODUCT_DIMENSION, type Products, productsAbout } from "./product-form.ts";
import type { SumsRequest } from "./request.ts";
import { planShortlist, type Shortlist } from "./shortlist.ts";
import { buildTree } from "./tree.ts";

/** The order in which the kernel meets centres and queries. Without an order, it is the given one. */
interface Arrangement {
  /** Centres per block. */
  readonly blockLength: number;
  readonly centreOrder: Int32Array | undefined;
  readonly queryOrder: Int32Array | undefined;
}

/** Blocks that are the leaves of a k-d tree, with the bounding box of each of its nodes. */
interface TreeArrangement extends Arrangement {
  readonly boxes: Dense;
}

/** The methods that measure a query against centres, in one kernel. */
export type PairwisePlan =
  | ({ readonly method: "differences" } & Arrangement)
  | ({ readonly method: "tree" } & TreeArrangement)
  | ({
      readonly method: "shortlist";
      readonly products: Products;
      readonly shortlist: Shortlist;
    } & TreeArrangement)
  | ({ readonly method: "products" | "screening"; readonly products: Products } & Arrangement)
  | ({ readonly method: "moments"; readonly moments: Moments } & Arrangement);

export type Plan = PairwisePlan | { readonly method: "series"; readonly series: Series };

export type Method = Plan["method"];

const TREE_BLOCK: number = 64;
const SHORTLIST_BLOCK: number = 256;

/** Puts centres of one class together, so that most blocks have one output to add to. */
function arrangeByOutput({ weights, leaveOneOut }: SumsRequest, blockLength: number): Arrangement {
  if (weights.rows < 2 || !weights.data.includes(0))
    return { blockLength, centreOrder: undefined, queryOrder: undefined };
  const groups = Array.from({ length: weights.rows }, (): number[] => []);
  for (let j = 0; j < weights.columns; j++) groups[largestRow(weights, j)].push(j);
  const centreOrder = Int32Array.from(groups.flat());
  return { blockLength, centreOrder, queryOrder: leaveOneOut ? centreOrder : undefined };
}

/** For a narrow spread: blocks of centres, and runs of queries, that lie close together. */
function arrangeInTree(
  { queries, leaveOneOut }: SumsRequest,
  points: Dense,
  blockLength: number,
): TreeArrangement {
  const { order, boxes } = buildTree(points, blockLength);
  const queryOrder = leaveOneOut ? order : buildTree(queries, blockLength / 8).order;
  return { blockLength, centreOrder: order, queryOrder, boxes };
}

/**
 * The cheapest method that is accurate enough. A test may force one, which is then taken whatever it costs;
 * if its error bound does not hold, plain differences are.
 */
export function choosePlan(request: SumsRequest, forced?: Method): Plan {
  const { centres, scales, rates, queries, form } = request;
  const blockLength = centres.columns <= 8 ? 256 : centres.columns <= 32 ? 128 : 64;
  if (!forced && form !== "products" && Math.min(queries.columns, centres.rows) < MANY)
    return { method: "differences", blockLength, centreOrder: undefined, queryOrder: undefined };
  const tries = (method: Method, promising: boolean = true): boolean =>
    forced ? forced === method : promising;

  const series = tries("series") && planSeries(request, forced !== undefined);
  if (series) return { method: "series", series };

  const { low, high, squaredDiagonal } = extentOf(centres);
  const middle = low.map((x, r) => x / 2 + high[r] / 2);
  if (form === "products")
    return {
      method: "products",
      products: productsAbout(request, middle),
      blockLength,
      centreOrder: undefined,
      queryOrder: undefined,
    };

  const moments = tries("moments") && planMoments(request, forced !== undefined);
  if (moments) return { method: "moments", moments, ...arrangeByOutput(request, blockLength) };

  // How far responses fall across the data decides between passing over centres and making each one cheap.
  const narrow = squaredDiagonal * Math.max(...rates) * (scales ? largestMagnitude(scales) : 1) > NARROW;
  const productsMayServe = forced || (narrow ? centres.columns >= PRODUCT_DIMENSION : form === "bounded");
  const plain = productsMayServe && !scales ? productsAbout(request, middle) : undefined;
  const bounded = form === "bounded" && plain;

  const screened = bounded && tries("screening") && boundedProducts(request, bounded, true);
  if (screened)
    return { method: "screening", products: screened, ...arrangeByOutput(request, 2 * blockLength) };

  const doubles = bounded && tries("products") && boundedProducts(request, bounded, false);
  // With few inputs, products save time only if they also spare the search for the nearest centre.
  const products =
    doubles && tries("products", doubles.wide || centres.columns >= PRODUCT_DIMENSION) && doubles;

  const rivalCost = forced ? Infinity : products ? 1 : 2;
  const shortlist = plain && tries("shortlist", narrow) && planShortlist(request, plain, rivalCost);
  if (shortlist) {
    const arrangement = arrangeInTree(request, shortlist.points, SHORTLIST_BLOCK);
    return { method: "shortlist", products: { ...plain, single: true }, shortlist, ...arrangement };
  }
  if (products) return { method: "products", products, ...arrangeByOutput(request, blockLength) };
  if (tries("tree", narrow))
    return { method: "tree", ...arrangeInTree(request, transposed(centres), TREE_BLOCK) };
  return { method: "differences", ...arrangeByOutput(request, blockLength) };
}
