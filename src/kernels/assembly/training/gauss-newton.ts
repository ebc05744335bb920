// JᵀJ for Levenberg-Marquardt, without ever forming the Jacobian J.
//
// The derivative of error k with respect to the weight from source a to neuron i is s(k,i)·z(a): a sensitivity times
// the source's value. So the entry of JᵀJ for the weights (i,a) and (j,b) is the sum over the samples of
//
//     [Σₖ s(k,i)·s(k,j)] · [z(a)·z(b)],
//
// the dot product of a row for the pair of neurons with a row for the pair of sources. The outputs are summed before
// the product, and within one link both pairs are symmetric. That takes about 1/(2·outputs) of the work of the
// symmetric product of J.
import { bytes, scratch } from "../memory";
import { addProduct } from "../vector";
// biome-ignore lint/style/useImportType: AssemblyScript has no such imports
import { Link, linkAt, outputLayer, Pass, sourceRows } from "./layout";
import { addDots } from "./rows";

/**
 * Between two links, the products are taken in blocks of this many pairs of neurons by as many pairs of sources, so that
 * their rows stay in the cache. The blocks' sums follow each other in memory.
 */
const SIDE: i32 = 56;

/** Of a symmetric set, only the pairs whose second member is not above the first count. */
function pairCount(firsts: i32, seconds: i32, symmetric: bool): i32 {
  return symmetric ? (firsts * (firsts + 1)) / 2 : firsts * seconds;
}

/** The first member of the pair with this number. */
function firstOf(pair: i32, seconds: i32, symmetric: bool): i32 {
  return symmetric ? <i32>((sqrt<f64>(8.0 * pair + 1) - 1) / 2) : pair / seconds;
}

function neuronPairs(p: Link, q: Link): i32 {
  return pairCount(p.layer.size, q.layer.size, p.layer === q.layer);
}

function sourcePairs(p: Link, q: Link): i32 {
  return pairCount(p.depth, q.depth, p === q);
}

/** The number of sums from which JᵀJ follows. */
export function pairSumCount(at: i32): i32 {
  const pass = changetype<Pass>(bytes(at));
  let count = 0;
  for (let i = 0; i < pass.linkCount; i++) {
    for (let j = 0; j <= i; j++)
      count += neuronPairs(linkAt(pass, i), linkAt(pass, j)) * sourcePairs(linkAt(pass, i), linkAt(pass, j));
  }
  return count;
}

function multiplyPair(target: usize, x: usize, y: usize, offset: usize, adds: bool): void {
  const left = v128.load(x + offset);
  const right = v128.load(y + offset);
  v128.store(
    target + offset,
    adds ? addProduct(v128.load(target + offset), left, right) : f64x2.mul(left, right),
  );
}

/** target = x .* y, or += that. */
function multiplyRow(target: usize, x: usize, y: usize, rowBytes: usize, adds: bool): void {
  for (const end = target + rowBytes; target < end; target += 64, x += 64, y += 64) {
    inline.always(multiplyPair(target, x, y, 0, adds));
    inline.always(multiplyPair(target, x, y, 16, adds));
    inline.always(multiplyPair(target, x, y, 32, adds));
    inline.always(multiplyPair(target, x, y, 48, adds));
  }
}

/** Writes a row for each of `count` pairs from number `start` on: the product of its members' rows, summed over the sets. */
function formPairs(
  pass: Pass,
  target: usize,
  start: i32,
  count: i32,
  firstRows: usize,
  secondRows: usize,
  seconds: i32,
  symmetric: bool,
  sets: i32,
): void {
  const rowBytes = bytes(pass.width);
  const setBytes = pass.setBytes;
  let first = firstOf(start, seconds, symmetric);
  let second = start - pairCount(first, seconds, symmetric);
  for (; count > 0; count--, target += rowBytes) {
    const x = firstRows + first * rowBytes;
    const y = secondRows + second * rowBytes;
    inline.always(multiplyRow(target, x, y, rowBytes, false));
    for (let k = 1; k < sets; k++)
      inline.always(multiplyRow(target, x + k * setBytes, y + k * setBytes, rowBytes, true));
    if (++second !== (symmetric ? first + 1 : seconds)) continue;
    first++;
    second = 0;
  }
}

/** Adds a tile's products for two links to their sums, and returns the end of those. */
function addProducts(pass: Pass, sums: usize, p: Link, q: Link, tile: usize, area: usize): usize {
  const neuronRows = scratch;
  const sourceProducts = neuronRows + bytes(SIDE * pass.width);
  const set = area + pass.setBytes;
  const neurons = neuronPairs(p, q);
  const sources = sourcePairs(p, q);
  for (let top = 0; top < neurons; top += SIDE) {
    const rows = min(SIDE, neurons - top);
    // biome-ignore format: one line per part
    formPairs(
      pass, neuronRows, top, rows,
      set + p.layer.sensitivity, set + q.layer.sensitivity,
      q.layer.size, p.layer === q.layer, outputLayer(pass).size,
    );
    for (let left = 0; left < sources; left += SIDE) {
      const columns = min(SIDE, sources - left);
      // biome-ignore format: one line per part
      if (top === 0 || sources > SIDE) formPairs(
        pass, sourceProducts, left, columns,
        sourceRows(pass, p, tile, area), sourceRows(pass, q, tile, area),
        q.depth, p === q, 1,
      );
      addDots(sums, neuronRows, rows, sourceProducts, columns, pass.width);
      sums += bytes(rows * columns);
    }
  }
  return sums;
}

/** Adds a tile's part to the sums. Its area holds a set of sensitivities for each output. */
export function addPairSums(pass: Pass, sums: usize, tile: usize, area: usize): void {
  for (let i = 0; i < pass.linkCount; i++)
    for (let j = 0; j <= i; j++) sums = addProducts(pass, sums, linkAt(pass, i), linkAt(pass, j), tile, area);
}

function setBoth(matrix: usize, order: i32, row: i32, column: i32, value: f64): void {
  store<f64>(matrix + bytes(row + column * order), value);
  store<f64>(matrix + bytes(column + row * order), value);
}

/** Copies the sums for two links to all the entries that they stand for, and returns their end. */
function spreadSums(matrix: usize, order: i32, sums: usize, factor: f64, p: Link, q: Link): usize {
  const sameLayer = p.layer === q.layer;
  const size = q.layer.size;
  for (let top = 0; top < neuronPairs(p, q); top += SIDE) {
    const rows = min(SIDE, neuronPairs(p, q) - top);
    const topFirst = firstOf(top, size, sameLayer);
    for (let pair = 0; pair < sourcePairs(p, q); pair++) {
      const a = firstOf(pair, q.depth, p === q);
      const pStart = p.start + a * p.layer.size;
      const qStart = q.start + (pair - pairCount(a, q.depth, p === q)) * size;
      let first = topFirst;
      let second = top - pairCount(first, size, sameLayer);
      for (const end = sums + bytes(rows); sums < end; sums += 8) {
        const value = factor * load<f64>(sums);
        inline.always(setBoth(matrix, order, pStart + first, qStart + second, value));
        if (sameLayer) inline.always(setBoth(matrix, order, pStart + second, qStart + first, value));
        if (++second !== (sameLayer ? first + 1 : size)) continue;
        first++;
        second = 0;
      }
    }
  }
  return sums;
}

/** Writes factor·JᵀJ to both triangles of `matrix`. The entries of weights that are in no link stay as they are. */
export function writeGaussNewton(pass: Pass, matrix: usize, sums: usize, factor: f64): void {
  for (let i = 0; i < pass.linkCount; i++)
    for (let j = 0; j <= i; j++)
      sums = spreadSums(matrix, pass.weightCount, sums, factor, linkAt(pass, i), linkAt(pass, j));
}
