export type { ComplexArray } from "../../language/complex/complex-array.ts";
export { complex } from "./create.ts";
export * from "./fourier.ts";
export { hilbert } from "./hilbert.ts";
