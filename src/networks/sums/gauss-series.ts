/**
 * Sums for few inputs and many points, in time that grows with centres plus queries and not with their product.
 * A response is the product of one series per input (see factors.ts), so each of its terms is a function of the
 * centre times a function of the query, and the centres' parts are weighed and added up once. This is the fast
 * Gauss transform (Greengard and Strain, SIAM J. Sci. Stat. Comput. 12, 1991) with one box, carried on until what
 * is left is below rounding.
 */
import { allFinite, columnRange, type Dense, transposed } from "../../dense.ts";
import type { Block } from "../../kernels/block.ts";
import { type Workspace, withWorkspace } from "../../kernels/workspace.ts";
import { addProduct, productOf } from "../../linalg/product.ts";
import { reportProgress } from "../../progress.ts";
import { EXPONENTIAL_COST, MULTIPLY_ADD_COST, NARROW } from "./costs.ts";
import { extentOf } from "./extent.ts";
import { Factors } from "./factors.ts";
import { ALLOWED_ERROR, type SumsRequest, type Visit } from "./request.ts";

export interface Series {
  /** One in each row, like the centres. */
  readonly queries: Dense;
  readonly inputs: readonly Factors[];
  /** The coefficients have a row per term of the first input, and a column per sum and choice of the others' terms. */
  readonly width: number;
  readonly error: number;
}

/** With more inputs there are too many terms at any useful spread. */
const MAX_DIMENSION: number = 5;
const MAX_WIDTH: number = 2 ** 16;
/** What it costs to make one element of an operand. */
const ELEMENT_COST: number = 0.5;
const BATCH: number = 256;

/** The series for a request, if they are accurate enough and cost less than its responses would. */
export function planSeries(request: SumsRequest, atAnyCost: boolean): Series | undefined {
  const { centres, rates, weights } = request;
  const centreCount = centres.rows;
  const queryCount = request.queries.columns;
  if (centres.columns > MAX_DIMENSION) return undefined;
  if (request.form !== "bounded" || request.scales || request.leaveOneOut || rates.length > 1)
    return undefined;

  const queries = transposed(request.queries);
  const { low, high, squaredDiagonal } = extentOf(centres, queries);
  if (!(squaredDiagonal * rates[0] <= NARROW && allFinite(weights.data))) return undefined;
  const inputs = Array.from(low, (_, r) => new Factors(low[r], high[r], rates[0]));
  const error = inputs.reduce((sum, input) => sum + input.error, 0);
  const width = inputs.slice(1).reduce((product, input) => product * input.count, 1 + weights.rows);

  const height = inputs[0].count;
  const perPoint = MULTIPLY_ADD_COST * height * width + ELEMENT_COST * (height + 2 * width);
  const perPair = EXPONENTIAL_COST + MULTIPLY_ADD_COST * (centres.columns + weights.rows);
  const pays = atAnyCost || perPoint * (centreCount + queryCount) < perPair * centreCount * queryCount;
  return pays && width <= MAX_WIDTH && error <= ALLOWED_ERROR ? { queries, inputs, width, error } : undefined;
}

/** Each input's functions at the points in rows `first` up to `end`. */
function tabulate(space: Workspace, { inputs }: Series, points: Dense, first: number, end: number): Block[] {
  return inputs.map((input, r) =>
    input.tabulate(space, points.data.subarray(r * points.rows + first, r * points.rows + end)),
  );
}

/** Adds the parts of the centres from `first` up to `end` to the coefficients. */
function addCentres(
  space: Workspace,
  request: SumsRequest,
  series: Series,
  coefficients: Block,
  first: number,
  end: number,
): void {
  const { top } = space;
  const [leading, ...others] = tabulate(space, series, request.centres, first, end);
  const terms = space.matrix(leading.rows, series.width);
  let columns = 1 + request.weights.rows;
  // The total is the sum whose weights are 1, and the padding has no weight at all.
  space.heap.fill(0, terms.at, terms.place(0, columns)).fill(1, terms.at, terms.at + end - first);
  space.write(terms.part(0, end - first, 1, columns).t, columnRange(request.weights, first, end));
  for (const table of others) {
    space.kernels.expandColumns(terms.at, terms.rows, columns, table.at, table.columns);
    columns *= table.columns;
  }
  addProduct(space, coefficients, leading.t, terms, 1);
  space.top = top;
}

/** A column of sums for each query from `first` up to `end`. */
function evaluate(space: Workspace, series: Series, coefficients: Block, first: number, end: number): Dense {
  const { top } = space;
  const [leading, ...others] = tabulate(space, series, series.queries, first, end);
  const terms = productOf(space, leading, coefficients);
  let { columns } = terms;
  for (const table of others.reverse()) {
    columns /= table.columns;
    space.kernels.contractColumns(terms.at, terms.rows, columns, table.at, table.columns);
  }
  const sums = space.download(terms.part(0, end - first, 0, columns).t);
  space.top = top;
  return sums;
}

/** Returns the series' error. */
export function sumBySeries(request: SumsRequest, series: Series, visit: Visit): number {
  const centreCount = request.centres.rows;
  const queryCount = series.queries.rows;
  const report = (points: number): void => reportProgress(points / (centreCount + queryCount));

  // If a thread is lost, the queries resume with this batch, so that none is visited twice.
  let first = 0;
  withWorkspace((space) => {
    const coefficients = space.zeros(series.inputs[0].count, series.width);
    for (let start = 0; start < centreCount; start += BATCH) {
      addCentres(space, request, series, coefficients, start, Math.min(start + BATCH, centreCount));
      report(start);
    }
    for (; first < queryCount; first += BATCH) {
      const sums = evaluate(space, series, coefficients, first, Math.min(first + BATCH, queryCount));
      for (let j = 0; j < sums.columns; j++) visit(first + j, 0, sums.data, j * sums.rows);
      report(centreCount + first);
    }
  });
  return series.error;
}
