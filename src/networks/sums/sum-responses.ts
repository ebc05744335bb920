import { sumBySeries } from "./gauss-series.ts";
import { sumPairwise } from "./pairwise.ts";
import { choosePlan, type Plan } from "./plan.ts";
import type { SumsRequest, Visit } from "./request.ts";

/**
 * Weighted sums of the centres' responses to each query, in memory that does not grow with their product.
 * Returns a bound on the relative error that a "bounded" form has added to any response.
 */
export function sumResponses(request: SumsRequest, visit: Visit, plan: Plan = choosePlan(request)): number {
  return plan.method === "series"
    ? sumBySeries(request, plan.series, visit)
    : sumPairwise(request, plan, visit);
}
