// The kernels of the factorizations, in a module of their own, since a GRNN needs none of them.
export { attach, runTile } from "../pool";
export {
  copy,
  isLowerTriangular,
  isSymmetric,
  oneNorm,
  transpose,
} from "./entries";
export { deflateColumns } from "./gram-schmidt";
export * from "./hot";
export { sumSquares } from "./norms";
export { swapColumns } from "./swaps";
export { shareSymmetricProduct } from "./symmetric";
export { substitute } from "./triangle";
