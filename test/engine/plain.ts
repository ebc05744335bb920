/** Slow, plain statements of the formulas, on arrays of columns. They share no code with radbas. */
import { Matrix } from "radbas";

export type Columns = number[][];

/** A seeded source of numbers between 0 and 1 (Mulberry32). */
export function uniform(seed: number) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let t = Math.imul(state ^ (state >>> 15), 1 | state);
    t = (t + Math.imul(t ^ (t >>> 7), 61 | t)) ^ t;
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function randomColumns(rows: number, columns: number, draw: () => number): Columns {
  return Array.from({ length: columns }, () => Array.from({ length: rows }, draw));
}

export function matrixOf(columns: Columns, rows = columns[0].length) {
  return new Matrix(rows, columns.length, Float64Array.from(columns.flat()));
}

export const oneHot = (labels: number[], classes: number): Columns =>
  labels.map((label) => Array.from({ length: classes }, (_, s) => +(s + 1 === label)));

export const dot = (a: number[], b: number[]) => a.reduce((sum, x, i) => sum + x * b[i], 0);

export const squaredDistance = (a: number[], b: number[]) =>
  a.reduce((sum, x, i) => sum + (x - b[i]) ** 2, 0);

/** The columns, weighted and added. */
export function combine(columns: Columns, weights: number[]) {
  return columns[0].map((_, s) => columns.reduce((sum, column, j) => sum + column[s] * weights[j], 0));
}

export function responses(centres: Columns, x: number[], spreadOf: (j: number) => number) {
  return centres.map((c, j) => 2 ** (-squaredDistance(c, x) / spreadOf(j) ** 2));
}

/** Responses over their total, computed relative to the largest. */
export function shares(centres: Columns, x: number[], spreadOf: (j: number) => number) {
  const exponents = centres.map((c, j) => squaredDistance(c, x) / spreadOf(j) ** 2);
  const least = Math.min(...exponents);
  const relative = exponents.map((e) => 2 ** (least - e));
  const total = relative.reduce((a, b) => a + b);
  return relative.map((k) => k / total);
}

/** Takes from `v` its part along `u`. */
const without = (v: number[], u: number[]) => {
  const share = dot(u, v) / dot(u, u);
  return v.map((x, i) => x - share * u[i]);
};

/** What is left of each target after the best fit by full-rank columns, by modified Gram-Schmidt. */
export function residualsAfter(columns: Columns, targets: Columns) {
  let rest = [...columns, ...targets];
  for (const _ of columns) rest = rest.slice(1).map((v) => without(v, rest[0]));
  return rest;
}

/** Forward selection by orthogonal least squares, deflating every candidate at every step. */
export function forwardSelection(inputs: Columns, targetRows: Columns, spread: number, count: number) {
  let candidates = inputs.map((c, sample) => ({ sample, v: responses(inputs, c, () => spread) }));
  const picked: number[] = [];
  while (picked.length < count) {
    const scores = candidates.map(({ v }) =>
      targetRows.reduce((sum, t) => sum + (dot(t, v) ** 2 / (dot(t, t) * dot(v, v))) ** 2, 0),
    );
    const [winner] = candidates.splice(scores.indexOf(Math.max(...scores)), 1);
    picked.push(winner.sample);
    candidates = candidates.map(({ sample, v }) => ({ sample, v: without(v, winner.v) }));
  }
  return picked;
}
