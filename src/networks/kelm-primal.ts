/**
 * The primal form of a KELM whose kernel is a polynomial. (x·y + p)^d is a sum of cₘ·m(x)·m(y) over monomials m, so
 * the machine is ridge regression on those, with the penalty wₘ²/(C·cₘ). That never forms the kernel matrix.
 */
import { type Dense, dense, largestMagnitude, transposed } from "../dense.ts";
import { withWorkspace } from "../kernels/workspace.ts";
import { basicSolution } from "../linalg/least-squares.ts";
import { multiply } from "../linalg/product.ts";
import type { KelmDesign, KelmFit } from "./kelm.ts";
import { isProduct, type Kernel, kernelFiller } from "./kernel.ts";
import { relativeToTargets, roundingError } from "./rounding.ts";

/** The work grows with the cube of the number of monomials. */
const MOST_MONOMIALS: number = 2000;

interface Monomials {
  /** A column of exponents for each. */
  readonly powers: Dense;
  readonly coefficients: readonly number[];
}

/** The terms of (Σ xᵣ·yᵣ + offset)^degree, unless there are too many. */
function expand(inputs: number, offset: number, degree: number): Monomials | undefined {
  // The offset is one more variable, and the terms are the multisets of `degree` variables.
  const variables = inputs + (offset > 0 ? 1 : 0);
  let count = 1;
  for (let k = 1; k <= degree && count <= MOST_MONOMIALS; k++) count = (count * (variables + k - 1)) / k;
  if (count > MOST_MONOMIALS || degree > MOST_MONOMIALS) return undefined;

  const powers = dense(inputs, count);
  const coefficients: number[] = [];
  const exponents = new Float64Array(variables);
  const choose = (first: number, chosen: number, coefficient: number): void => {
    if (chosen === degree) {
      powers.data.set(exponents.subarray(0, inputs), inputs * coefficients.length);
      coefficients.push(coefficient * offset ** (exponents[inputs] ?? 0));
      return;
    }
    for (let r = first; r < variables; r++) {
      exponents[r]++;
      choose(r, chosen + 1, (coefficient * (chosen + 1)) / exponents[r]);
      exponents[r]--;
    }
  };
  choose(0, 0, 1);
  return { powers, coefficients };
}

/** Least squares on the features stacked over the penalties, with each column brought to about the size `unit`. */
function solveRidge(features: Dense, penalties: number[], targets: Dense, unit: number): Dense | undefined {
  const { rows, columns, data } = features;
  const scales = penalties.map(
    (penalty, m) => unit / Math.max(penalty, largestMagnitude(data, m * rows, (m + 1) * rows)),
  );
  return withWorkspace((space) => {
    const system = space.zeros(rows + columns, columns + targets.rows);
    for (let m = 0; m < columns; m++) {
      for (let j = 0; j < rows; j++) space.heap[system.place(j, m)] = data[m * rows + j] * scales[m];
      space.heap[system.place(rows + m, m)] = penalties[m] * scales[m];
    }
    space.write(system.part(0, rows, columns, system.columns).t, targets);
    const { x, rank } = basicSolution(space, system, columns);
    if (rank < columns) return undefined;
    return transposed({ ...x, data: x.data.map((w, at) => w * scales[at % columns]) });
  });
}

/** It gives nothing if the kernel has no such form, or the monomials are too many or too nearly dependent. */
export function fitPrimal(design: KelmDesign): KelmFit | undefined {
  const { inputs, targets, penalty } = design;
  const { name, parameters } = design.kernel;
  const [offset = 0, degree = 1] = parameters;
  if (!isProduct(design.kernel) || offset < 0 || !Number.isInteger(degree) || degree < 1) return undefined;
  const monomials = expand(inputs.rows, offset, degree);
  if (!monomials) return undefined;
  const { powers, coefficients } = monomials;
  // The exponents of a linear kernel's monomials are the unit vectors, which it takes for centres as they are.
  const kernel: Kernel = { name: name === "lin" ? "lin" : "powers", parameters: [] };
  const values = withWorkspace((space) => {
    const block = space.matrix(powers.columns, inputs.columns);
    kernelFiller(space, powers, kernel)(block, inputs, false);
    return space.download(block);
  });
  const features = transposed(values);
  const penalties = coefficients.map((coefficient) => 1 / Math.sqrt(penalty * coefficient));

  // Two scales round differently, so the gap between their solutions' outputs shows what the solving has lost.
  const [weights, other] = [1, 0.7].map((unit) => solveRidge(features, penalties, targets, unit));
  if (!weights || !other) return undefined;
  const gaps = multiply({ ...weights, data: weights.data.map((w, at) => w - other.data[at]) }, values);
  const lost = new Float64Array(targets.rows);
  for (const [at, gap] of gaps.data.entries())
    lost[at % gaps.rows] = Math.max(lost[at % gaps.rows], Math.abs(gap));
  const bounds = Float64Array.from(penalties, (_, m) =>
    largestMagnitude(features.data, m * features.rows, (m + 1) * features.rows),
  );
  const error = relativeToTargets(lost, targets) + roundingError(weights, bounds, targets);
  return { kernel, centres: powers, weights, error };
}
