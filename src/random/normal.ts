/** Normal numbers by the ziggurat method of Marsaglia and Tsang (2000), with MATLAB's use of the bits. */
import type { Twister } from "./twister.ts";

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

function drawTail(twister: Twister): number {
  for (;;) {
    const excess = -Math.log(twister.uniform()) / TAIL;
    if (-2 * Math.log(twister.uniform()) > excess * excess) return TAIL + excess;
  }
}

/** One number with mean 0 and variance 1. */
export function drawNormal(twister: Twister): number {
  layerEdges ??= computeEdges();
  const edges = layerEdges;
  for (;;) {
    const high = twister.word() >>> 3;
    const low = twister.word();
    const layer = low >>> 24;
    const z = ((high * 2 ** 24 + (low & 0xffffff)) * 2 ** -52 - 1) * edges[layer + 1];
    if (Math.abs(z) <= edges[layer]) return z;
    if (layer === LAYERS - 1) return Math.sign(z) * drawTail(twister);
    const floor = density(edges[layer + 1]);
    if (floor + twister.uniform() * (density(edges[layer]) - floor) < density(z)) return z;
  }
}

/** Fills `target` with normal numbers, and returns it. */
export function fillNormal(twister: Twister, target: Float64Array): Float64Array {
  for (let i = 0; i < target.length; i++) target[i] = drawNormal(twister);
  return target;
}
