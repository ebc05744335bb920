// Sums at many rates from the moments of binned distances, as src/networks/sums/moments.ts describes.
import { bytes, pieces, staging } from "../memory";
import { productStrip } from "../strip";
import { addProduct, held, leastOfRow } from "../vector";
import { current, endOutput, firstOutput, resultOf, weightsOf } from "./job";
import { measureRows, rowOf } from "./rows";

/** The bits of a double below those that number its bin, of which an octave has eight. */
const OFFSET_BITS: u64 = 49;
const ONE: u64 = 0x3ff0000000000000;
/** A bin holds the moments 0 to 13. */
const BIN_BYTES: usize = 14 * 8;

/** Where the offsets lie in the staging area, after the bins of a block. */
const OFFSETS: usize = 4096 + 192;

function addAt(place: usize, amount: v128): void {
  v128.store(place, f64x2.add(v128.load(place), amount));
}

/** Stages each centre's bin and its offset from the middle. The last bin takes the centres that are left out. */
export function stageBins(row: usize, length: i32, nearest: f64): void {
  const job = current();
  const lastBin = <u64>(bytes(job.momentCount) / BIN_BYTES - 1);
  const limit = held(reinterpret<f64>(ONE + (lastBin << OFFSET_BITS)));
  const origin = held(nearest);
  const scale = held(job.binScale);
  const one = held(1);
  const offsetBits = held(reinterpret<f64>((1 << OFFSET_BITS) - 1));
  const middle = held(17.0 / 16);
  for (let at = staging, end = row + bytes(length); row < end; row += 16, at += 16) {
    const t = f64x2.pmin(limit, addProduct(one, f64x2.sub(v128.load(row), origin), scale));
    v128.store(at, i64x2.shr_u(i64x2.sub(t, one), <i32>OFFSET_BITS));
    v128.store(at, f64x2.sub(v128.or(v128.and(t, offsetBits), one), middle), OFFSETS);
  }
}

/** Adds each weight, or 1 if there are none, times the powers of its centre's staged offset, to its bin. */
export function addMoments(bins: usize, weights: usize, length: i32): void {
  for (let at: usize = 0; at < bytes(length); at += 8) {
    const bin = bins + BIN_BYTES * load<u32>(staging + at);
    const offset = load<f64>(staging + at, OFFSETS);
    const weight = weights ? load<f64>(weights + at) : 1;
    const square = f64x2.splat(offset * offset);
    const fourth = f64x2.mul(square, square);
    let even = f64x2(weight, weight * offset);
    let odd = f64x2.mul(even, square);
    addAt(bin, even);
    addAt(bin + 16, odd);
    even = f64x2.mul(even, fourth);
    odd = f64x2.mul(odd, fourth);
    addAt(bin + 32, even);
    addAt(bin + 48, odd);
    even = f64x2.mul(even, fourth);
    addAt(bin + 64, even);
    addAt(bin + 80, f64x2.mul(odd, fourth));
    addAt(bin + 96, f64x2.mul(even, fourth));
  }
}

/** The moments behind one sum of a group's member. They follow the rows, and those of one sum follow each other. */
function momentsOf(sum: i32, member: i32): usize {
  return rowOf(4) + (4 * sum + member) * bytes(current().momentCount);
}

function findNearest(group: i32, members: i32, block: i32): void {
  const length = measureRows(group, members, block);
  for (let member = 0; member < members; member++) {
    const result = resultOf(group + member);
    store<f64>(result, min(load<f64>(result), leastOfRow(rowOf(member), length)));
  }
}

function binBlock(group: i32, members: i32, block: i32): void {
  const length = measureRows(group, members, block);
  for (let member = 0; member < members; member++) {
    stageBins(rowOf(member), length, load<f64>(resultOf(group + member)));
    addMoments(momentsOf(0, member), 0, length);
    for (let s = firstOutput(block); s < endOutput(block); s++)
      addMoments(momentsOf(1 + s, member), weightsOf<f64>(s, block), length);
  }
}

/** Turns the moments behind one sum into that sum at each rate. */
function evaluate(group: i32, members: i32, sum: i32): void {
  const job = current();
  const depth = job.momentCount;
  for (let first = 0; first < job.rateCount; first += job.blockLength) {
    const count = min(job.blockLength, job.rateCount - first);
    const panels = job.coefficients + first * bytes(depth);
    productStrip(rowOf(0), bytes(job.blockLength), panels, count, momentsOf(sum, 0), bytes(depth), depth);
    for (let member = 0; member < members; member++) {
      for (let r = 0; r < count; r++) {
        const place = resultOf(group + member) + bytes(1 + (first + r) * (1 + job.outputs) + sum);
        store<f64>(place, load<f64>(rowOf(member) + bytes(r)));
      }
    }
  }
}

/** Makes the results of the queries from `first` up to `end`. */
export function sumByMoments(first: i32, end: i32): void {
  const job = current();
  const blocks = pieces(job.centreCount, job.blockLength);
  for (let group = first; group < end; group += 4) {
    const members = min(4, end - group);
    memory.fill(momentsOf(0, 0), 0, momentsOf(1 + job.outputs, 0) - momentsOf(0, 0));
    for (let block = 0; block < blocks; block++) findNearest(group, members, block);
    for (let block = 0; block < blocks; block++) binBlock(group, members, block);
    for (let sum = 0; sum <= job.outputs; sum++) evaluate(group, members, sum);
  }
}
