import { createRequire } from "node:module";
import type { Matrix } from "ml-matrix";

/** ml-matrix's class, loaded when it is first used. */
export function mlMatrixClass(): typeof Matrix {
  return createRequire(import.meta.url)("ml-matrix").Matrix;
}
