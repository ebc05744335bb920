export { ldivide, minus, plus, power, rdivide, times, uminus, uplus } from "./arithmetic.ts";
export { colon, through } from "./colon.ts";
export { cat, cellOf, horzcat, vertcat } from "./concatenate.ts";
export { and, not, or, xor } from "./logical.ts";
export { eq, ge, gt, le, lt, ne } from "./relational.ts";
export { ctranspose, transpose } from "./transpose.ts";
