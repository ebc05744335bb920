import { createRequire } from "node:module";
import type { Complex } from "complex.js";

/** The class on which mathjs builds its complex numbers, loaded when it is first used. */
let loaded: typeof Complex | undefined;

export function libraryComplex(re: number, im: number): Complex {
  loaded ??= createRequire(import.meta.url)("complex.js").Complex as typeof Complex;
  return new loaded(re, im);
}
