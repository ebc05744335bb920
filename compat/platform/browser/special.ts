import betainc from "@stdlib/math-base-special-betainc";
import digamma from "@stdlib/math-base-special-digamma";
import erf from "@stdlib/math-base-special-erf";
import erfc from "@stdlib/math-base-special-erfc";
import erfcinv from "@stdlib/math-base-special-erfcinv";
import erfinv from "@stdlib/math-base-special-erfinv";
import gamma from "@stdlib/math-base-special-gamma";
import gammainc from "@stdlib/math-base-special-gammainc";
import gammaln from "@stdlib/math-base-special-gammaln";

/** The special functions that come from stdlib, one package each. */
export interface SpecialFunctions {
  betainc: typeof betainc;
  digamma: typeof digamma;
  erf: typeof erf;
  erfc: typeof erfc;
  erfcinv: typeof erfcinv;
  erfinv: typeof erfinv;
  gamma: typeof gamma;
  gammainc: typeof gammainc;
  gammaln: typeof gammaln;
}

const functions: SpecialFunctions = {
  betainc,
  digamma,
  erf,
  erfc,
  erfcinv,
  erfinv,
  gamma,
  gammainc,
  gammaln,
};

export function special<Name extends keyof SpecialFunctions>(name: Name): SpecialFunctions[Name] {
  return functions[name];
}
