// The loops over tiles that are not element-wise. No network needs them, so they are a module of their own.
export { AREAS, CAPACITY } from "./arrays/areas";
export { convertIndices, locateNonzeros } from "./arrays/offsets";
export { addLanes, findLargest, findSmallest } from "./arrays/reductions";
export { transposeTile } from "./arrays/transpose";
export { temper, twist } from "./arrays/twister";
