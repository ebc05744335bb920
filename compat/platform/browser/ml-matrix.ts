import { Matrix } from "ml-matrix";

export function mlMatrixClass(): typeof Matrix {
  return Matrix;
}
