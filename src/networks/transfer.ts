/** Transfer functions, which turn a layer's net input into its output. */
import { withWorkspace } from "../kernels/workspace.ts";

/** Overwrites net inputs, `rows` to a column, with outputs. Each has its own loop, which the compiler can specialise. */
export type Transfer = (n: Float64Array, rows: number) => void;

/** The elements that are copied into the workspace at one time. */
const CHUNK: number = 8192;

/** Replaces each element by its exponential. A view of the workspace is worked on where it lies. */
function exponentiate(values: Float64Array): void {
  withWorkspace((space) => {
    if (values.length === 1) values[0] = space.kernels.exp(values[0]);
    else if (values.buffer === space.heap.buffer)
      space.kernels.exponentiate(values.byteOffset / 8, values.length);
    else {
      const at = space.allocate(CHUNK);
      for (let start = 0; start < values.length; start += CHUNK) {
        const part = values.subarray(start, start + CHUNK);
        space.heap.set(part, at);
        space.kernels.exponentiate(at, part.length);
        part.set(space.heap.subarray(at, at + part.length));
      }
    }
  });
}

/** Shifting each column by its largest exponent keeps one term at 1, so the sum never underflows. */
function softmax(n: Float64Array, rows: number): void {
  for (let start = 0; start < n.length; start += rows) {
    const end = start + rows;
    let largest = -Infinity;
    for (let i = start; i < end; i++) largest = Math.max(largest, n[i]);
    for (let i = start; i < end; i++) n[i] -= largest;
  }
  exponentiate(n);
  normaliseColumns(n, rows);
}

/** Divides each column by its sum. */
export function normaliseColumns(values: Float64Array, rows: number): void {
  for (let start = 0; start < values.length; start += rows) {
    let sum = 0;
    for (let i = start; i < start + rows; i++) sum += values[i];
    for (let i = start; i < start + rows; i++) values[i] /= sum;
  }
}

/**
 * Replaces each column by 1 at its winner and 0 elsewhere, or by NaN if it holds one. The winner is the first of
 * the largest scores; a later one must lead by more than `margin` times the score that it beats.
 */
export function markWinners(scores: Float64Array, rows: number, margin: number = 0): void {
  for (let start = 0; start < scores.length; start += rows) {
    const winner = start + leadingRow(scores, start, rows, margin);
    let unknown = false;
    for (let i = start; i < start + rows; i++) unknown ||= Number.isNaN(scores[i]);
    for (let i = start; i < start + rows; i++) scores[i] = unknown ? NaN : i === winner ? 1 : 0;
  }
}

/** The 0-based winner, as `markWinners` chooses it, among the `rows` scores from `start` on. */
export function leadingRow(scores: Float64Array, start: number, rows: number, margin: number): number {
  let leader = 0;
  for (let i = 1; i < rows; i++) {
    const best = scores[start + leader];
    if (scores[start + i] - best > (margin && margin * Math.abs(best))) leader = i;
  }
  return leader;
}

function negateSquares(n: Float64Array): void {
  for (let i = 0; i < n.length; i++) n[i] *= -n[i];
}

function clamp(n: Float64Array, low: number, high: number): void {
  for (let i = 0; i < n.length; i++) n[i] = Math.min(high, Math.max(low, n[i]));
}

function step(n: Float64Array, low: number): void {
  for (let i = 0; i < n.length; i++) n[i] = n[i] >= 0 ? 1 : n[i] < 0 ? low : NaN;
}

export type TransferName = keyof typeof TRANSFERS;

export const TRANSFERS = {
  radbas(n) {
    negateSquares(n);
    exponentiate(n);
  },
  radbasn(n, rows) {
    negateSquares(n);
    softmax(n, rows);
  },
  purelin() {},
  compet: markWinners,
  tribas(n) {
    for (let i = 0; i < n.length; i++) n[i] = Math.max(0, 1 - Math.abs(n[i]));
  },
  tansig(n) {
    for (let i = 0; i < n.length; i++) n[i] *= -2;
    exponentiate(n);
    for (let i = 0; i < n.length; i++) n[i] = 2 / (1 + n[i]) - 1;
  },
  logsig(n) {
    for (let i = 0; i < n.length; i++) n[i] = -n[i];
    exponentiate(n);
    for (let i = 0; i < n.length; i++) n[i] = 1 / (1 + n[i]);
  },
  elliotsig(n) {
    for (let i = 0; i < n.length; i++) n[i] /= 1 + Math.abs(n[i]);
  },
  softmax,
  hardlim: (n) => step(n, 0),
  hardlims: (n) => step(n, -1),
  poslin: (n) => clamp(n, 0, Infinity),
  satlin: (n) => clamp(n, 0, 1),
  satlins: (n) => clamp(n, -1, 1),
} satisfies Record<string, Transfer>;

/** The same table, with one signature for all. */
export function transferOf(name: TransferName): Transfer {
  return TRANSFERS[name];
}
