import { columnRange, pickColumns } from "../../dense.ts";
import { withWorkspace } from "../../kernels/workspace.ts";
import { reportProgress } from "../../progress.ts";
import { padded } from "../point-set.ts";
import { describeSums } from "./describe.ts";
import type { PairwisePlan } from "./plan.ts";
import { liftQueries } from "./product-form.ts";
import type { SumsRequest, Visit } from "./request.ts";

/** A batch of queries holds at most this many elements, and takes about a tenth of a second. */
const BATCH_ELEMENTS: number = 2 ** 20;
const BATCH_OPERATIONS: number = 2 ** 31;

/** Measures each query against every centre that can count. Returns the error of the product form, if that remains. */
export function sumPairwise(request: SumsRequest, plan: PairwisePlan, visit: Visit): number {
  const { queryOrder } = plan;
  const products = "products" in plan ? plan.products : undefined;
  const shortlist = plan.method === "shortlist";
  const { centres, rates, weights, queries, leaveOneOut } = request;
  const exact = !products || shortlist;
  const resultLength = 1 + rates.length * (1 + weights.rows);
  const batchLength = Math.min(
    queries.columns,
    Math.ceil(BATCH_ELEMENTS / (queries.rows + resultLength)),
    padded(Math.max(512, BATCH_OPERATIONS / (centres.rows * (queries.rows + 10 * rates.length)))),
  );

  // If a thread is lost, the work resumes with this batch, so that no query is visited twice.
  let first = 0;
  withWorkspace((space) => {
    describeSums(space, request, plan);
    const queriesAt = exact ? space.allocate(queries.rows * padded(batchLength)) : 0;
    const liftedAt = products ? space.allocate((queries.rows + 1) * padded(batchLength)) : 0;
    const lengthsAt = shortlist ? space.allocate(batchLength) : 0;
    const resultsAt = space.allocate(resultLength * batchLength);

    for (; first < queries.columns; first += batchLength) {
      // Whoever heard the last report of progress may have made the workspace grow.
      const { heap } = space;
      const end = Math.min(first + batchLength, queries.columns);
      const batch = queryOrder
        ? pickColumns(queries, queryOrder.subarray(first, end))
        : columnRange(queries, first, end);
      if (exact) heap.set(batch.data, queriesAt);
      if (products) liftQueries(space, liftedAt, batch, products);
      for (let j = first; products && shortlist && j < end; j++)
        heap[lengthsAt + j - first] = products.queryLengths[queryOrder?.[j] ?? j];
      space.kernels.sumResponses(
        resultsAt,
        queriesAt,
        liftedAt,
        lengthsAt,
        end - first,
        leaveOneOut ? first : -1,
      );

      for (let j = first, at = resultsAt; j < end; j++, at += resultLength) {
        const query = queryOrder ? queryOrder[j] : j;
        visit(query, exact ? heap[at] : Math.max(0, heap[at] + products.queryLengths[query]), heap, at + 1);
      }
      if (end < queries.columns) reportProgress(end / queries.columns);
    }
  });
  return exact ? 0 : products.error;
}
