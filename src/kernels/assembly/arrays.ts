// The loops over stretches that are not element-wise. No network needs them, so they are a module of their own.
export { AREAS, CAPACITY } from "./stretches/areas";
export { addLanes, findLargest, findSmallest } from "./stretches/lanes";
export { convertIndices, locateNonzeros } from "./stretches/offsets";
export { transposeTile } from "./stretches/transpose";
export { temper, twist } from "./stretches/twister";
