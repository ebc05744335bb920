import { unfilled } from "#platform/memory";
import type { MatrixClass } from "./classes.ts";
import { Matrix } from "./matrix.ts";
import { allowedCount, type Size } from "./size.ts";

/** A matrix without the cost of zeros. The caller must write every element before any is read. */
export function unfilledMatrix(size: Size, elementClass?: MatrixClass): Matrix {
  return Matrix.of(size, unfilled(allowedCount(size)), elementClass);
}
