// Transfer functions and their derivatives, on all the rows of a layer.
import { bytes } from "../memory";
import { addProduct, held, multiplyRows } from "../vector";
import { exponentials, sigmoids } from "./sigmoid";

/** In the order of `TRANSFERS` in src/training/passes.ts. */
enum Transfer {
  purelin,
  tansig,
  logsig,
  softmax,
  radbas,
  elliotsig,
  tribas,
  poslin,
  satlin,
  satlins,
  hardlim,
  hardlims,
}

function softmax(output: usize, net: usize, size: i32, width: i32): void {
  const step = bytes(width);
  const end = bytes(size * width);
  for (let column: usize = 0; column < step; column += 16) {
    let largest = v128.load(net + column);
    for (let at = column; at < end; at += step) largest = f64x2.pmax(largest, v128.load(net + at));
    for (let at = column; at < end; at += step)
      v128.store(output + at, f64x2.sub(v128.load(net + at), largest));
  }
  exponentials(output, output, size * width, 1);
  for (let column: usize = 0; column < step; column += 16) {
    let sum = f64x2.splat(0);
    for (let at = column; at < end; at += step) sum = f64x2.add(sum, v128.load(output + at));
    for (let at = column; at < end; at += step)
      v128.store(output + at, f64x2.div(v128.load(output + at), sum));
  }
}

function clamp(output: usize, net: usize, count: i32, low: f64, high: f64): void {
  const lows = held(low);
  const highs = held(high);
  for (const end = net + bytes(count); net < end; net += 16, output += 16)
    v128.store(output, f64x2.pmin(f64x2.pmax(v128.load(net), lows), highs));
}

function rareOutput(transfer: Transfer, n: f64): f64 {
  if (transfer === Transfer.elliotsig) return n / (1 + abs(n));
  if (transfer === Transfer.tribas) return max(0, 1 - abs(n));
  return n >= 0 ? 1 : n < 0 ? (transfer === Transfer.hardlim ? 0 : -1) : n;
}

/** For `purelin`, the outputs lie where the net inputs do. */
export function applyTransfer(transfer: Transfer, output: usize, net: usize, size: i32, width: i32): void {
  const count = size * width;
  if (transfer === Transfer.purelin) return;
  if (transfer === Transfer.tansig) sigmoids(output, net, count, 2);
  else if (transfer === Transfer.logsig) sigmoids(output, net, count, 1);
  else if (transfer === Transfer.softmax) softmax(output, net, size, width);
  else if (transfer === Transfer.poslin) clamp(output, net, count, 0, Infinity);
  else if (transfer === Transfer.satlin) clamp(output, net, count, 0, 1);
  else if (transfer === Transfer.satlins) clamp(output, net, count, -1, 1);
  else if (transfer === Transfer.radbas) {
    multiplyRows(output, net, net, count);
    exponentials(output, output, count, -1);
  } else {
    for (let at: usize = 0; at < bytes(count); at += 8)
      store<f64>(output + at, rareOutput(transfer, load<f64>(net + at)));
  }
}

/** The slope of a sigmoid whose outputs run from `low` to 1 is (a − low)·(1 − a). */
function sigmoidSlopes(sensitivity: usize, output: usize, count: i32, low: f64): void {
  const one = held(1);
  const lows = held(low);
  for (const end = output + bytes(count); output < end; output += 32, sensitivity += 32) {
    const a = v128.load(output);
    const b = v128.load(output, 16);
    v128.store(
      sensitivity,
      f64x2.mul(v128.load(sensitivity), f64x2.mul(f64x2.sub(a, lows), f64x2.sub(one, a))),
    );
    v128.store(
      sensitivity,
      f64x2.mul(v128.load(sensitivity, 16), f64x2.mul(f64x2.sub(b, lows), f64x2.sub(one, b))),
      16,
    );
  }
}

function softmaxSlopes(sensitivity: usize, output: usize, size: i32, width: i32): void {
  const step = bytes(width);
  const end = bytes(size * width);
  for (let column: usize = 0; column < step; column += 16) {
    let mean = f64x2.splat(0);
    for (let at = column; at < end; at += step)
      mean = addProduct(mean, v128.load(output + at), v128.load(sensitivity + at));
    for (let at = column; at < end; at += step)
      v128.store(
        sensitivity + at,
        f64x2.mul(v128.load(output + at), f64x2.sub(v128.load(sensitivity + at), mean)),
      );
  }
}

/** The slope is 1 where the output has not been clamped, and 0 elsewhere. */
function clampSlopes(sensitivity: usize, output: usize, net: usize, count: i32): void {
  for (let at: usize = 0; at < bytes(count); at += 16) {
    const isLinear = f64x2.eq(v128.load(output + at), v128.load(net + at));
    v128.store(sensitivity + at, v128.and(v128.load(sensitivity + at), isLinear));
  }
}

function rareSlope(transfer: Transfer, n: f64, a: f64): f64 {
  if (transfer === Transfer.radbas) return -2 * n * a;
  if (transfer === Transfer.elliotsig) return (1 - abs(a)) * (1 - abs(a));
  return transfer === Transfer.tribas && abs(n) <= 1 ? -Math.sign(n) : 0;
}

/** Turns derivatives with respect to a layer's outputs into those with respect to its net inputs. */
export function applySlopes(
  transfer: Transfer,
  sensitivity: usize,
  output: usize,
  net: usize,
  size: i32,
  width: i32,
): void {
  const count = size * width;
  if (transfer === Transfer.purelin) return;
  if (transfer === Transfer.tansig) sigmoidSlopes(sensitivity, output, count, -1);
  else if (transfer === Transfer.logsig) sigmoidSlopes(sensitivity, output, count, 0);
  else if (transfer === Transfer.softmax) softmaxSlopes(sensitivity, output, size, width);
  else if (transfer >= Transfer.poslin && transfer <= Transfer.satlins)
    clampSlopes(sensitivity, output, net, count);
  else {
    for (let at: usize = 0; at < bytes(count); at += 8) {
      const slope = rareSlope(transfer, load<f64>(net + at), load<f64>(output + at));
      store<f64>(sensitivity + at, load<f64>(sensitivity + at) * slope);
    }
  }
}
