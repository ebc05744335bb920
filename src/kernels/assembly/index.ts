// Nothing outside calls these. Exporting keeps them from being inlined: an engine optimises a small,
// often-called function sooner, and allocates its registers better.
export { decay, prepareExp } from "./exp";
export { deflateColumns } from "./gram-schmidt";
export { addFourColumns, addFourDots, addVectorProduct } from "./matrix-vector";
export { workAreaStart } from "./memory";
export { fillPairwise } from "./pairwise";
export { serve } from "./pool";
export { addMatrixProduct } from "./product";
export { distanceStrip, packRows, productStrip } from "./strip";
export { addBlock, addResponses, sumResponses } from "./sums";
export { applyStrip, shareSymmetricProduct } from "./symmetric";
export { substitute } from "./triangle";
