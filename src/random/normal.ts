/** Normal numbers by the ziggurat method of Marsaglia and Tsang (2000), with MATLAB's use of the bits. */
import type { RandomSource } from "./source.ts";

/** A generator that also gives its raw 32-bit words. */
type WordSource = RandomSource & { word(): number };

const LAYERS: number = 256;
/** Where the tail begins, and the area of each layer that follows from it. */
const TAIL: number = 3.6541528853610088;
const AREA: number = 0.004928673233974658;

let layerEdges: Float64Array | undefined;

function density(x: number): number {
  return Math.exp(-(x * x) / 2);
}

/** The right edge of each layer, from the peak down. The last layer stands in for the tail too. */
function computeEdges(): Float64Array {
  const edges = new Float64Array(LAYERS + 1);
  edges[LAYERS] = AREA / density(TAIL);
  edges[LAYERS - 1] = TAIL;
  for (let i = LAYERS - 2; i > 0; i--) {
    edges[i] = Math.sqrt(-2 * Math.log(AREA / edges[i + 1] + density(edges[i + 1])));
  }
  return edges;
}

function drawTail(source: WordSource): number {
  for (;;) {
    const excess = -Math.log(source.uniform()) / TAIL;
    if (-2 * Math.log(source.uniform()) > excess * excess) return TAIL + excess;
  }
}

/** One number with mean 0 and variance 1. */
export function drawNormal(source: WordSource): number {
  layerEdges ??= computeEdges();
  const edges = layerEdges;
  for (;;) {
    const high = source.word() >>> 3;
    const low = source.word();
    const layer = low >>> 24;
    const z = ((high * 2 ** 24 + (low & 0xffffff)) * 2 ** -52 - 1) * edges[layer + 1];
    if (Math.abs(z) <= edges[layer]) return z;
    if (layer === LAYERS - 1) return Math.sign(z) * drawTail(source);
    const floor = density(edges[layer + 1]);
    if (floor + source.uniform() * (density(edges[layer]) - floor) < density(z)) return z;
  }
}
