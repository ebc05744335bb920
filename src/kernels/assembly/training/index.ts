// Back-propagation. It is a module of its own, so that a program that does not train need not carry it.
// The inner loops are exported only to keep them from being inlined, as in ../hot.ts.
export { attach, runTile } from "../pool";
export { evaluate } from "./evaluate";
export { pairSumCount } from "./gauss-newton";
export {
  describeAreas,
  describeData,
  describeLayer,
  describeLink,
  describeNetwork,
  recordSize,
} from "./layout";
export { addDotLine, addDotPairs, addDots, combineRows } from "./rows";
export { exponentials, sigmoids } from "./sigmoid";
export { applySlopes, applyTransfer } from "./transfer";
