// Back-propagation. It is a module of its own, so that a program that does not train need not carry it.
export { stagePowers, storeStaged } from "../exp";
export { attach, runTile } from "../pool";
export { evaluate } from "./evaluate";
export {
  describeAreas,
  describeData,
  describeLayer,
  describeLink,
  describeNetwork,
  recordSize,
} from "./layout";
// Exporting keeps these from being inlined, as in ../hot.ts.
export { addDots, addNineDots, addThreeDots, combineRows } from "./rows";
export { applySlopes, applyTransfer } from "./transfer";
