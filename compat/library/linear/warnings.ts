import { formatExponential } from "../../language/number-format.ts";
import { warn } from "../../language/warnings.ts";

export const RANK_WARNING: string = "MATLAB:rankDeficientMatrix";

export function warnOfRank(rank: number, tolerance: number): void {
  warn(`Rank deficient, rank = ${rank}, tol =  ${formatExponential(tolerance, 6)}.`, RANK_WARNING);
}

/** Warns if a square matrix is too ill-conditioned for its solutions to be trusted. */
export function checkCondition(rcond: number): void {
  if (rcond === 0) warn("Matrix is singular to working precision.", "MATLAB:singularMatrix");
  else if (!(rcond >= Number.EPSILON)) {
    const shown = Number.isNaN(rcond) ? "NaN" : ` ${formatExponential(rcond, 6)}`;
    warn(
      `Matrix is close to singular or badly scaled. Results may be inaccurate. RCOND = ${shown}.`,
      "MATLAB:nearlySingularMatrix",
    );
  }
}
