// The fixed memory in which an expression is evaluated, a tile at a time. Loops take up to eight elements in a turn, so
// they may run seven past the end.

/** The elements in a tile. Smaller ones would fit the first-level cache, but each costs a call from JavaScript for every step. */
export const TILE: i32 = 8192;
/** Enough for the deepest expression that ../../expression.ts allows. */
const TILE_COUNT: i32 = 20;

/** A number eight times over for each tile, and then the tiles. */
export const CONSTANTS: usize = memory.data(TILE_COUNT * (64 + 8 * TILE) + 64, 64);
export const TILES: usize = CONSTANTS + 64 * TILE_COUNT;

/** Adding this rounds to a whole number, and leaves it in the low bits of the sum. */
export const ROUNDER: f64 = 6755399441055744;

/** `value` in both lanes, by way of memory, so that V8 keeps it in a register and does not rebuild it in a loop. */
export function held(value: f64): v128 {
  const slot = memory.data(8, 8);
  store<f64>(slot, value);
  return v128.load64_splat(slot);
}

/** A loop does not advance in an operand that is a constant. */
export function isConstant(operand: usize): bool {
  return operand < TILES;
}

/** Fills `width` columns, each with one element of `row`. */
export function spreadRow(to: usize, row: usize, height: usize, width: usize): void {
  for (let j: usize = 0; j < width; j++) {
    const value = v128.load64_splat(row + 8 * j);
    const end = to + 8 * height;
    for (let at = to; at < end; at += 32) {
      v128.store(at, value);
      v128.store(at, value, 16);
    }
    to = end;
  }
}

/** Fills the rest of `width` columns with copies of the first. */
export function repeatColumn(first: usize, height: usize, width: usize): void {
  const bytes: usize = 8 * height;
  for (let done = bytes, end = bytes * width; done < end; done *= 2)
    memory.copy(first + done, first, min(done, end - done));
}

/** Adds the columns of a tile, in their order, to `totals`. */
export function addColumns(totals: usize, tile: usize, height: usize, width: usize): void {
  const bytes: usize = 8 * height;
  const end = tile + bytes * width;
  for (let row: usize = 0; row < bytes; row += 32) {
    let low = v128.load(totals + row);
    let high = v128.load(totals + row, 16);
    for (let at = tile + row; at < end; at += bytes) {
      low = f64x2.add(low, v128.load(at));
      high = f64x2.add(high, v128.load(at, 16));
    }
    v128.store(totals + row, low);
    v128.store(totals + row, high, 16);
  }
}

/** Fills `sums` with the sum of each column, two columns at a time. */
export function sumShortColumns(sums: usize, tile: usize, height: usize, width: usize): void {
  const gap: usize = 8 * height;
  for (let j: usize = 0; j < width; j += 2, tile += gap) {
    let pair = f64x2.splat(0);
    const end = tile + gap;
    for (; tile < end; tile += 8)
      pair = f64x2.add(pair, v128.load64_lane(tile + gap, v128.load64_zero(tile), 1));
    v128.store(sums + 8 * j, pair);
  }
}

/** Adds every fourth element, of a multiple of four, to each of four `totals`. */
export function addQuarters(totals: usize, tile: usize, bytes: usize): void {
  let low = v128.load(totals);
  let high = v128.load(totals, 16);
  const end = tile + bytes;
  for (; tile < end; tile += 32) {
    low = f64x2.add(low, v128.load(tile));
    high = f64x2.add(high, v128.load(tile, 16));
  }
  v128.store(totals, low);
  v128.store(totals, high, 16);
}

/** Whether a tile holds anything but +0. */
export function anyNonzero(tile: usize, bytes: usize): bool {
  let seen = v128.load64_splat(tile + bytes - 8);
  for (let at: usize = 0; at + 8 < bytes; at += 16) seen = v128.or(seen, v128.load(tile + at));
  return v128.any_true(seen);
}
