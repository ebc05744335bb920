export { false_, Inf, inf, NaN_, nan, ones, true_, zeros } from "./filled.ts";
export * from "./size.ts";
