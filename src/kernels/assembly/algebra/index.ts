// The kernels of the factorizations, in a module of their own, since a GRNN needs none of them.
export { attach, runTile } from "../pool";
export { swapColumns } from "./swaps";
export { substitute } from "./triangle";
