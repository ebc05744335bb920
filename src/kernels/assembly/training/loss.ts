// The weighted sum of a tile's errors, and its derivatives with respect to the output layer's outputs.
// An unknown target, like a sample that only pads a tile, has the weight 0.
import { bytes } from "../memory";
import { addProduct, held, sumLanes } from "../vector";
// biome-ignore lint/style/useImportType: AssemblyScript has no such imports
import { outputLayer, Pass } from "./layout";

/** In the order of `LOSSES` in src/training/passes.ts. */
enum Loss {
  squared,
  absolute,
  crossEntropy,
  binaryCrossEntropy,
}

function squaredErrors(
  slopes: usize,
  outputs: usize,
  targets: usize,
  weights: usize,
  width: i32,
  gain: f64,
  offset: f64,
): f64 {
  const gains = held(gain);
  const offsets = held(offset);
  const twiceGains = held(2 * gain);
  let sum = f64x2.splat(0);
  for (let at: usize = 0; at < bytes(width); at += 16) {
    const excess = f64x2.sub(addProduct(offsets, gains, v128.load(outputs + at)), v128.load(targets + at));
    const weighted = f64x2.mul(excess, v128.load(weights + at));
    sum = addProduct(sum, weighted, excess);
    v128.store(slopes + at, f64x2.mul(weighted, twiceGains));
  }
  return sumLanes(sum);
}

function otherErrors(
  loss: Loss,
  slopes: usize,
  outputs: usize,
  targets: usize,
  weights: usize,
  width: i32,
  gain: f64,
  offset: f64,
): f64 {
  let sum: f64 = 0;
  for (let at: usize = 0; at < bytes(width); at += 8) {
    let y = offset + gain * load<f64>(outputs + at);
    let t = load<f64>(targets + at);
    let term: f64 = 0;
    let slope: f64 = 0;
    if (loss === Loss.absolute) {
      term = abs(y - t);
      slope = Math.sign(y - t);
    } else {
      y = max(min(y, 1 - f64.EPSILON), f64.EPSILON);
      t = max(min(t, 1), 0);
      if (t > 0) {
        term = -t * Math.log(y);
        slope = -t / y;
      }
      if (loss === Loss.binaryCrossEntropy && t < 1) {
        term -= (1 - t) * Math.log(1 - y);
        slope += (1 - t) / (1 - y);
      }
    }
    const weight = load<f64>(weights + at);
    sum += weight * term;
    store<f64>(slopes + at, weight * slope * gain);
  }
  return sum;
}

function targetRow(pass: Pass, tile: usize, k: i32): usize {
  return tile + bytes(pass.width * (1 + pass.inputCount + k));
}

/** Returns the loss, and leaves its derivatives as the output layer's first set of sensitivities. */
export function measureLoss(pass: Pass, tile: usize, area: usize): f64 {
  const layer = outputLayer(pass);
  const width = pass.width;
  let sum: f64 = 0;
  for (let k = 0; k < layer.size; k++) {
    const slopes = area + layer.sensitivity + bytes(k * width);
    const outputs = area + layer.output + bytes(k * width);
    const targets = targetRow(pass, tile, k);
    const weights = targetRow(pass, tile, layer.size + k);
    const gain = load<f64>(pass.scaling + bytes(2 * k));
    const offset = load<f64>(pass.scaling + bytes(2 * k + 1));
    if (pass.loss === Loss.squared)
      sum += squaredErrors(slopes, outputs, targets, weights, width, gain, offset);
    else sum += otherErrors(pass.loss, slopes, outputs, targets, weights, width, gain, offset);
  }
  return sum;
}

/** Starts a set of sensitivities for output `k` alone: the derivatives of its errors times the roots of their weights. */
export function seedOutput(pass: Pass, tile: usize, set: usize, k: i32): void {
  const layer = outputLayer(pass);
  const rowBytes = bytes(pass.width);
  if (layer.size > 1) memory.fill(set + layer.sensitivity, 0, layer.size * rowBytes);
  const row = set + layer.sensitivity + k * rowBytes;
  const weights = targetRow(pass, tile, layer.size + k);
  const gain = v128.load64_splat(pass.scaling + bytes(2 * k));
  for (let at: usize = 0; at < rowBytes; at += 16)
    v128.store(row + at, f64x2.mul(f64x2.sqrt(v128.load(weights + at)), gain));
}
