// The forward and backward passes over all the tiles of a set of samples.
import { bytes, JOB } from "../memory";
import { forEachTile } from "../pool";
import { addScaled, addTo, fill } from "../vector";
import { addPairSums, pairSumCount, writeGaussNewton } from "./gauss-newton";
// biome-ignore lint/style/useImportType: AssemblyScript has no such imports
import { Layer, layerAt, linkAt, outputLayer, Pass, sourceRows, tileAt } from "./layout";
import { measureLoss, seedOutput } from "./loss";
import { addDots, combineRows } from "./rows";
import { applySlopes, applyTransfer } from "./transfer";

@unmanaged
class Sweep {
  pass: Pass;
  /** 0 for the loss alone, 1 for its gradient too, and 2 for JᵀJ as well. */
  order: i32;
  sumCount: i32;
}

function forward(pass: Pass, tile: usize, area: usize): void {
  for (let i = 0; i < pass.linkCount; i++) {
    const link = linkAt(pass, i);
    const layer = link.layer;
    const adds = i > 0 && linkAt(pass, i - 1).layer === layer;
    // biome-ignore format: one line per operand
    combineRows(
      area + layer.net, layer.size,
      sourceRows(pass, link, tile, area), link.depth,
      pass.weights + bytes(link.start), 8, bytes(layer.size),
      pass.width, adds,
    );
    if (i + 1 === pass.linkCount || linkAt(pass, i + 1).layer !== layer)
      applyTransfer(layer.transfer, area + layer.output, area + layer.net, layer.size, pass.width);
  }
}

/** Adds up what the layers that read `source` send back to it. */
function gatherSensitivities(pass: Pass, source: Layer, set: usize): void {
  let adds = false;
  for (let i = 0; i < pass.linkCount; i++) {
    const link = linkAt(pass, i);
    if (link.source !== source) continue;
    const size = link.layer.size;
    // biome-ignore format: one line per operand
    combineRows(
      set + source.sensitivity, source.size,
      set + link.layer.sensitivity, size,
      pass.weights + bytes(link.start + link.bias * size), bytes(size), 8,
      pass.width, adds,
    );
    adds = true;
  }
  if (!adds) fill(set + source.sensitivity, source.size * pass.width, 0);
}

/** Completes a set of sensitivities, given those of the network's outputs. */
function backward(pass: Pass, area: usize, set: usize): void {
  for (let i = pass.layerCount - 1; i >= 0; i--) {
    const layer = layerAt(pass, i);
    if (i < pass.layerCount - 1) gatherSensitivities(pass, layer, set);
    applySlopes(
      layer.transfer,
      set + layer.sensitivity,
      area + layer.output,
      area + layer.net,
      layer.size,
      pass.width,
    );
  }
}

function addGradient(pass: Pass, gradient: usize, tile: usize, area: usize): void {
  for (let i = 0; i < pass.linkCount; i++) {
    const link = linkAt(pass, i);
    const sources = sourceRows(pass, link, tile, area);
    addDots(
      gradient + bytes(link.start),
      area + link.layer.sensitivity,
      link.layer.size,
      sources,
      link.depth,
      pass.width,
    );
  }
}

function shareAt(pass: Pass, share: i32): usize {
  return pass.shares + share * pass.shareBytes;
}

/** Sums over one share of the tiles: the loss, then the gradient, and then the sums for JᵀJ. */
function sweepShare(share: i32): void {
  const job = changetype<Sweep>(JOB);
  const pass = job.pass;
  const sums = shareAt(pass, share);
  const area = pass.areas + share * pass.areaBytes;
  fill(sums, job.sumCount, 0);
  for (let i = share; i < pass.tileCount; i += pass.shareCount) {
    const tile = tileAt(pass, i);
    forward(pass, tile, area);
    addTo(sums, measureLoss(pass, tile, area));
    if (job.order === 0) continue;
    backward(pass, area, area);
    addGradient(pass, sums + 8, tile, area);
    if (job.order === 1) continue;
    for (let k = 0; k < outputLayer(pass).size; k++) {
      const set = area + (k + 1) * pass.setBytes;
      seedOutput(pass, tile, set, k);
      backward(pass, area, set);
    }
    addPairSums(pass, sums + bytes(1 + pass.weightCount), tile, area);
  }
}

/**
 * Returns the loss. From `order` 1 on, its gradient is left after the first element of the shares. With `order` 2,
 * factor·JᵀJ is written to `gaussNewton`. `cost` is about the nanoseconds that all this takes on one core.
 */
export function evaluate(at: i32, order: i32, gaussNewton: i32, factor: f64, cost: f64): f64 {
  const pass = changetype<Pass>(bytes(at));
  const sumCount = 1 + (order > 0 ? pass.weightCount : 0) + (order > 1 ? pairSumCount(at) : 0);
  const job = changetype<Sweep>(JOB);
  job.pass = pass;
  job.order = order;
  job.sumCount = sumCount;
  forEachTile(sweepShare, pass.shareCount, cost);
  for (let share = 1; share < pass.shareCount; share++)
    addScaled(pass.shares, shareAt(pass, share), sumCount, 1);
  if (order > 1)
    writeGaussNewton(pass, bytes(gaussNewton), pass.shares + bytes(1 + pass.weightCount), factor);
  return load<f64>(pass.shares);
}
