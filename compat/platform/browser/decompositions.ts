import { EigenvalueDecomposition, Matrix, SingularValueDecomposition } from "ml-matrix";

/** The part of ml-matrix that is in use. */
export type Decompositions = Pick<
  typeof import("ml-matrix"),
  "EigenvalueDecomposition" | "Matrix" | "SingularValueDecomposition"
>;

export function decompositions(): Decompositions {
  return { EigenvalueDecomposition, Matrix, SingularValueDecomposition };
}
