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
import { bytes, JOB, pieces, scratch } from "../memory";
import { forEachTile } from "../pool";
import { addProduct, fill, multiplyRows } from "../vector";
// biome-ignore lint/style/useImportType: AssemblyScript has no such imports
import { Link, linkAt, outputLayer, Pass, sourceRows, tileAt } from "./layout";
import { addDots } from "./rows";

/** A task takes this many pairs of neurons and pairs of sources, so that their rows stay in the cache. */
const SIDE: i32 = 48;

@unmanaged
class Update {
  pass: Pass;
  matrix: usize;
  firstTile: i32;
  tileCount: i32;
}

@unmanaged
class Pair {
  first: i32;
  second: i32;
}

function pairAt(list: usize, i: i32): Pair {
  return changetype<Pair>(list + bytes(i));
}

/** Of a symmetric set, only the pairs whose second member is not above the first count. */
function pairCount(firsts: i32, seconds: i32, symmetric: bool): i32 {
  return symmetric ? (firsts * (firsts + 1)) / 2 : firsts * seconds;
}

function neuronPairs(p: Link, q: Link): i32 {
  return pairCount(p.layer.size, q.layer.size, p.layer === q.layer);
}

function sourcePairs(p: Link, q: Link): i32 {
  return pairCount(p.depth, q.depth, p === q);
}

function listPairs(list: usize, start: i32, count: i32, seconds: i32, symmetric: bool): void {
  for (let i = 0; i < count; i++) {
    const number = start + i;
    const first = symmetric ? <i32>((sqrt<f64>(8.0 * number + 1) - 1) / 2) : number / seconds;
    pairAt(list, i).first = first;
    pairAt(list, i).second = number - pairCount(first, seconds, symmetric);
  }
}

/** target += x .* y */
function addRowProducts(target: usize, x: usize, y: usize, rowBytes: usize): void {
  for (let at: usize = 0; at < rowBytes; at += 16)
    v128.store(target + at, addProduct(v128.load(target + at), v128.load(x + at), v128.load(y + at)));
}

function setBoth(matrix: usize, order: i32, row: i32, column: i32, value: f64): void {
  store<f64>(matrix + bytes(row + column * order), value);
  store<f64>(matrix + bytes(column + row * order), value);
}

/** One task of the block of JᵀJ between the weights of links `p` and `q`. */
function updateBlock(job: Update, p: Link, q: Link, task: i32): void {
  const pass = job.pass;
  const width = pass.width;
  const rowBytes = bytes(width);
  const down = pieces(neuronPairs(p, q), SIDE);
  const top = (task % down) * SIDE;
  const left = (task / down) * SIDE;
  const rows = min(SIDE, neuronPairs(p, q) - top);
  const columns = min(SIDE, sourcePairs(p, q) - left);

  const neurons = scratch;
  const sources = neurons + bytes(SIDE);
  const sums = sources + bytes(SIDE);
  const neuronRows = sums + bytes(SIDE * SIDE);
  const sourceProducts = neuronRows + rows * rowBytes;
  listPairs(neurons, top, rows, q.layer.size, p.layer === q.layer);
  listPairs(sources, left, columns, q.depth, p === q);
  fill(sums, rows * columns, 0);

  const outputs = outputLayer(pass).size;
  for (let t = 0; t < job.tileCount; t++) {
    const tile = tileAt(pass, job.firstTile + t);
    const area = pass.areas + t * pass.areaBytes;
    for (let i = 0; i < rows; i++) {
      const target = neuronRows + i * rowBytes;
      const x = area + pass.setBytes + p.layer.sensitivity + pairAt(neurons, i).first * rowBytes;
      const y = area + pass.setBytes + q.layer.sensitivity + pairAt(neurons, i).second * rowBytes;
      multiplyRows(target, x, y, width);
      for (let k = 1; k < outputs; k++)
        addRowProducts(target, x + k * pass.setBytes, y + k * pass.setBytes, rowBytes);
    }
    const pRows = sourceRows(pass, p, tile, area);
    const qRows = sourceRows(pass, q, tile, area);
    for (let j = 0; j < columns; j++) {
      const pair = pairAt(sources, j);
      multiplyRows(
        sourceProducts + j * rowBytes,
        pRows + pair.first * rowBytes,
        qRows + pair.second * rowBytes,
        width,
      );
    }
    addDots(sums, neuronRows, rows, sourceProducts, columns, width);
  }

  const order = pass.weightCount;
  for (let j = 0; j < columns; j++) {
    const a = p.start + pairAt(sources, j).first * p.layer.size;
    const b = q.start + pairAt(sources, j).second * q.layer.size;
    for (let i = 0; i < rows; i++) {
      const first = pairAt(neurons, i).first;
      const second = pairAt(neurons, i).second;
      const sum =
        load<f64>(job.matrix + bytes(a + first + (b + second) * order)) +
        load<f64>(sums + bytes(i + j * rows));
      setBoth(job.matrix, order, a + first, b + second, sum);
      if (p.layer === q.layer) setBoth(job.matrix, order, a + second, b + first, sum);
    }
  }
}

function taskCount(p: Link, q: Link): i32 {
  return pieces(neuronPairs(p, q), SIDE) * pieces(sourcePairs(p, q), SIDE);
}

function runTask(task: i32): void {
  const job = changetype<Update>(JOB);
  for (let i = 0; ; i++) {
    for (let j = 0; j <= i; j++) {
      const p = linkAt(job.pass, i);
      const q = linkAt(job.pass, j);
      if (task < taskCount(p, q)) {
        updateBlock(job, p, q, task);
        return;
      }
      task -= taskCount(p, q);
    }
  }
}

/** Adds the part of `tileCount` tiles to both triangles of `matrix`. The areas hold those tiles' sensitivities. */
export function addGaussNewton(pass: Pass, matrix: usize, firstTile: i32, tileCount: i32): void {
  const job = changetype<Update>(JOB);
  job.pass = pass;
  job.matrix = matrix;
  job.firstTile = firstTile;
  job.tileCount = tileCount;
  let tasks = 0;
  let products: f64 = 0;
  for (let i = 0; i < pass.linkCount; i++) {
    for (let j = 0; j <= i; j++) {
      const p = linkAt(pass, i);
      const q = linkAt(pass, j);
      tasks += taskCount(p, q);
      products += <f64>neuronPairs(p, q) * sourcePairs(p, q);
    }
  }
  forEachTile(runTask, tasks, 0.1 * products * tileCount * pass.width);
}
