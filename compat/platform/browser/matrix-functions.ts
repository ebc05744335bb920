import { expm, matrix } from "mathjs";

/** The part of mathjs that is in use. */
export type MatrixFunctions = Pick<typeof import("mathjs"), "expm" | "matrix">;

export function matrixFunctions(): MatrixFunctions {
  return { expm, matrix };
}
