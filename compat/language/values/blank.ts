import { Matrix } from "./matrix.ts";

/**
 * The `[]` in every cell and field that has not been set, so that an empty cell costs one reference. It is frozen:
 * an assignment into it gives a new matrix, and so does `copy`.
 */
export const BLANK: Matrix = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ new Matrix(0, 0, /* @__PURE__ */ new Float64Array(0)),
) as Matrix;
