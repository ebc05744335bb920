import { sumDirectly } from "./direct.ts";
import type { SumsRequest, Visit } from "./request.ts";
import { planSeries, sumBySeries } from "./series.ts";

/**
 * Weighted sums of the centres' responses to each query, in memory that does not grow with their product.
 * Returns a bound on the relative error that a "bounded" form has added to any response.
 */
export function sumResponses(request: SumsRequest, visit: Visit): number {
  const series = planSeries(request);
  return series ? sumBySeries(request, series, visit) : sumDirectly(request, visit);
}
