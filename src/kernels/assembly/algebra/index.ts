// The kernels of the factorizations and of newrb, in a module of their own, since a GRNN needs none of them.
export { attach, runTile } from "../pool";
export { iterateBidiagonal } from "./bidiagonal-qr";
export { reductionVectors, stepBidiagonal, stepTridiagonal } from "./condensed";
export { factorColumnsCholesky, factorColumnsLu } from "./elimination";
export { copy, isLowerTriangular, isSymmetric, oneNorm, transpose } from "./entries";
export { deflateColumns } from "./gram-schmidt";
export * from "./hot";
export { applyReflections, factorColumnsQr, reflectOntoFirst } from "./householder";
export { sumSquares } from "./norms";
export { rotateColumns } from "./rotations";
export { solveSecular } from "./secular";
export { swapColumns } from "./swaps";
export { shareSymmetricProduct } from "./symmetric";
export { substitute, substituteColumn } from "./triangle";
export { iterateTridiagonal } from "./tridiagonal-qr";
