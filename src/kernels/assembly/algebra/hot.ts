// As in ../hot.ts, these are exported only so that they are not inlined.
export { stageDecay, storeStaged } from "../exp";
export { distanceStrip } from "../strip";
export { areEqual, scaleInto, sumOfMagnitudes, transposePair } from "./entries";
export { applyStrip } from "./symmetric";
