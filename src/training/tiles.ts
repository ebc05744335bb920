/** How the samples are cut into tiles and dealt into shares. It depends on the sizes alone, never on the machine. */

/** In doubles. A tile's width is a multiple of it. */
export const CACHE_LINE: number = 8;

/**
 * A tile is as wide as lets its rows stay in the first-level cache, within these limits. Each tile adds to every sum of
 * JᵀJ, so a narrower one would spend too much of its time on that.
 */
const CACHED_DOUBLES: number = 5000;
const MIN_WIDTH: number = 88;
const MAX_WIDTH: number = 128;
/** A share should take at least this many nanoseconds, or handing it to a thread gains nothing. Beyond two, far more. */
const FIRST_SHARES_COST: number = 3e3;
const FURTHER_SHARES_COST: number = 4e4;
const MAX_SHARES: number = 16;
/** The room for the sums of more than two shares, in doubles. */
const SUMS_ROOM: number = 2 ** 24;
/** Adding a share's sums to the others' takes about as long as this many samples. */
const SHARE_SAMPLES: number = 256;

export interface Tiling {
  readonly tiles: number;
  /** The samples in a tile. The last tiles are padded. */
  readonly width: number;
  /** A power of two, so that the shares divide evenly among the usual numbers of cores. */
  readonly shareCount: number;
}

export function roundUp(count: number, multiple: number): number {
  return multiple * Math.ceil(count / multiple);
}

/** A tile has `rows` rows in use, a pass takes about `cost` nanoseconds, and each share has `shareSize` sums. */
export function planTiles(samples: number, rows: number, cost: number, shareSize: number): Tiling {
  const many = Math.min(
    cost / FURTHER_SHARES_COST,
    samples / SHARE_SAMPLES,
    SUMS_ROOM / shareSize,
    MAX_SHARES,
  );
  const few = Math.min(cost / FIRST_SHARES_COST, samples / CACHE_LINE, 2);
  const shareCount = 2 ** Math.floor(Math.log2(Math.max(1, few, many)));
  const widest = Math.min(Math.max(roundUp(CACHED_DOUBLES / rows, CACHE_LINE), MIN_WIDTH), MAX_WIDTH);
  const width = roundUp(samples / Math.max(1, roundUp(samples / widest, shareCount)), CACHE_LINE);
  return { tiles: samples === 0 ? 0 : Math.ceil(samples / width), width, shareCount };
}
