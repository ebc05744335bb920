// As in ../hot.ts, these are exported only so that they are not inlined.
export { stageDecay, storeStaged } from "../exp";
export { addFourColumns, addFourDots } from "../matrix-vector";
export { distanceStrip, pack } from "../strip";
export { spanOrSplit, sweepShifted, sweepUnshifted } from "./bidiagonal-qr";
export { addTwoOuter } from "./condensed";
export { divide, largestIndex } from "./elimination";
export { mirrorsPair, scaleInto, sumOfMagnitudes, transposePair } from "./entries";
export { reflectRows } from "./householder";
export { unpackColumns } from "./panels";
export { findRoot, formVectors, measureFrom, refitWeight, sumTerms } from "./secular";
export { applyStrip } from "./symmetric";
export { substitutePanels } from "./triangle";
export { startOfBlock, sweepTridiagonal } from "./tridiagonal-qr";
