export { linsolve, mldivide, mrdivide } from "./divide.ts";
export { chol, det, lu } from "./factorizations.ts";
export { inv, rcond } from "./inverse.ts";
export { mpower } from "./mpower.ts";
export { mtimes } from "./mtimes.ts";
