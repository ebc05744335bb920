import { EigenvalueDecomposition, SingularValueDecomposition } from "ml-matrix";

/** The part of ml-matrix that is in use. */
export type Decompositions = Pick<
  typeof import("ml-matrix"),
  "EigenvalueDecomposition" | "SingularValueDecomposition"
>;

export function decompositions(): Decompositions {
  return { EigenvalueDecomposition, SingularValueDecomposition };
}
