// Products with the Gaussian matrix of a set of points against itself. The points are cut into bands;
// a tile is a pair of bands on or below the diagonal, and serves its mirror image too. The first tiles
// are kept in a cache, and the others computed afresh each time.
import { decay } from "../exp";
import { bytes, JOB, scratch } from "../memory";
import { forEachTile } from "../pool";
import { distanceStrip } from "../strip";
import { addProduct, fill, multiplyRows, sumLanes } from "../vector";

const STRIP_ROWS: i32 = 256;

@unmanaged
class SymmetricProduct {
  shares: usize;
  vectors: usize;
  panels: usize;
  points: usize;
  cache: usize;
  cachedTiles: i32;
  vectorCount: i32;
  bands: i32;
  bandLength: i32;
  dimension: i32;
  rate: f64;
  cacheFilled: bool;
  squared: bool;
}

/**
 * For a strip G of four columns, in one reading: down += G·u and across += Gᵀ·v. The strip is stored in
 * 4×4 blocks, so that the whole cache is read from end to end, which memory does fastest.
 */
export function applyStrip(strip: usize, rows: i32, down: usize, u: usize, across: usize, v: usize): void {
  const u0 = v128.load64_splat(u);
  const u1 = v128.load64_splat(u, 8);
  const u2 = v128.load64_splat(u, 16);
  const u3 = v128.load64_splat(u, 24);
  let sum0 = f64x2.splat(0);
  let sum1 = sum0;
  let sum2 = sum0;
  let sum3 = sum0;
  // The strip alternates between the upper and the lower two rows of a block.
  for (let hop: usize = 16, end = down + bytes(rows); down < end; down += 16, v += 16) {
    const pair = v128.load(v);
    const g0 = v128.load(strip);
    const g1 = v128.load(strip, 32);
    const g2 = v128.load(strip, 64);
    const g3 = v128.load(strip, 96);
    sum0 = addProduct(sum0, g0, pair);
    sum1 = addProduct(sum1, g1, pair);
    sum2 = addProduct(sum2, g2, pair);
    sum3 = addProduct(sum3, g3, pair);
    v128.store(
      down,
      addProduct(addProduct(addProduct(addProduct(v128.load(down), g0, u0), g1, u1), g2, u2), g3, u3),
    );
    strip += hop;
    hop = 128 - hop;
  }
  v128.store(across, f64x2.add(v128.load(across), f64x2(sumLanes(sum0), sumLanes(sum1))));
  v128.store(across, f64x2.add(v128.load(across, 16), f64x2(sumLanes(sum2), sumLanes(sum3))), 16);
}

function symmetricTile(tile: i32): void {
  const job = changetype<SymmetricProduct>(JOB);
  const rowBand = <i32>((sqrt<f64>(8 * tile + 1) - 1) / 2);
  const columnBand = tile - (rowBand * (rowBand + 1)) / 2;
  const length = job.bandLength;
  const top = rowBand * length;
  const left = columnBand * length;
  const vectorBytes = bytes(job.bands * length);
  const pointBytes = bytes(job.dimension);

  // Share b holds what band b of each vector adds to its product, so no two tiles write to one place.
  const down = job.shares + columnBand * job.vectorCount * vectorBytes + bytes(top);
  const across = job.shares + rowBand * job.vectorCount * vectorBytes + bytes(left);
  for (let v = 0; v < job.vectorCount; v++) {
    fill(down + v * vectorBytes, length, 0);
    fill(across + v * vectorBytes, length, 0);
  }

  const cached = tile < job.cachedTiles;
  const discard = scratch + bytes(4 * STRIP_ROWS);
  for (let i = 0; i < length; i += STRIP_ROWS) {
    const rows = min(STRIP_ROWS, length - i);
    for (let j = 0; j < length; j += 4) {
      let strip = cached ? job.cache + bytes((tile * length + i) * length + j * rows) : scratch;
      if (!cached || !job.cacheFilled) {
        const points = job.points + (left + j) * pointBytes;
        distanceStrip(
          scratch,
          32,
          128,
          job.panels + (top + i) * pointBytes,
          rows,
          points,
          pointBytes,
          job.dimension,
        );
        decay(strip, scratch, 4 * rows, job.rate);
      }
      if (job.squared) {
        multiplyRows(scratch, strip, strip, 4 * rows);
        strip = scratch;
      }
      for (let v = 0, offset: usize = 0; v < job.vectorCount; v++, offset += vectorBytes) {
        const mirror = rowBand === columnBand ? discard : across + offset + bytes(j);
        const vector = job.vectors + offset;
        applyStrip(
          strip,
          rows,
          down + offset + bytes(i),
          vector + bytes(left + j),
          mirror,
          vector + bytes(top + i),
        );
      }
    }
  }
}

/**
 * Multiplies by G, or by G.^2 if `squared`. Points and vectors are padded to `bands`·`bandLength`, a
 * multiple of 4 each. `shares` receives one partial product per band, for the caller to add up.
 */
export function shareSymmetricProduct(
  shares: i32,
  vectors: i32,
  vectorCount: i32,
  panels: i32,
  points: i32,
  dimension: i32,
  rate: f64,
  bands: i32,
  bandLength: i32,
  cache: i32,
  cachedTiles: i32,
  cacheFilled: bool,
  squared: bool,
): void {
  const job = changetype<SymmetricProduct>(JOB);
  job.shares = bytes(shares);
  job.vectors = bytes(vectors);
  job.vectorCount = vectorCount;
  job.panels = bytes(panels);
  job.points = bytes(points);
  job.dimension = dimension;
  job.rate = rate;
  job.bands = bands;
  job.bandLength = bandLength;
  job.cache = bytes(cache);
  job.cachedTiles = cachedTiles;
  job.cacheFilled = cacheFilled;
  job.squared = squared;
  const tiles = (bands * (bands + 1)) / 2;
  const perElement = 0.3 * vectorCount + (cacheFilled && cachedTiles === tiles ? 0 : 1.5 + 0.15 * dimension);
  forEachTile(symmetricTile, tiles, perElement * tiles * bandLength * bandLength);
}
