// Nothing outside calls these. Exporting keeps them from being inlined: an engine optimises a small,
// often-called function sooner, and allocates its registers better.
export { stageDecay, stagePowers, storeStaged, weighStaged } from "./exp";
export { addFourColumns, addFourDots } from "./matrix-vector";
export { addProductStrip, distanceRow, distanceStrip, productStrip, singleProductStrip } from "./strip";
export { addBlock } from "./sums/block";
export { addMoments, stageBins } from "./sums/moments";
export { addResponses } from "./sums/responses";
export { weighSingles } from "./sums/screen";
export { listBelow, listedDistances } from "./sums/shortlist";
