/** Transfer functions, which turn a layer's net input into its output. */
import { exponentiate } from "../../../src/kernels/exponentiate.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { toTable } from "./data.ts";

/** Gives a number for a number, and a matrix for a matrix. */
export interface Transfer {
  (n: number): number;
  (n: Matrix): Matrix;
  (n: Value): Numeric;
}

/**
 * `overwrite` turns net inputs into outputs in place. Each function brings its own loop, which the
 * compiler can then specialise.
 * @__NO_SIDE_EFFECTS__
 */
function transfer(name: string, overwrite: (n: Float64Array, rows: number) => void): Transfer {
  const subject = `${name}: N`;
  const scalar = new Float64Array(1);
  function apply(n: Value): Numeric {
    if (typeof n === "number") {
      scalar[0] = n;
      overwrite(scalar, 1);
      return scalar[0];
    }
    const { rows, columns, data } = toTable(n, subject);
    const result = new Matrix(rows, columns, new Float64Array(data));
    overwrite(result.data, rows);
    return result;
  }
  return apply as Transfer;
}

/** Shifting each column by its largest exponent keeps one term at 1, so the sum never underflows. */
function normaliseExponentials(n: Float64Array, rows: number): void {
  for (let start = 0; start < n.length; start += rows) {
    const end = start + rows;
    let largest = -Infinity;
    for (let i = start; i < end; i++) largest = Math.max(largest, n[i]);
    for (let i = start; i < end; i++) n[i] -= largest;
  }
  exponentiate(n);
  for (let start = 0; start < n.length; start += rows) {
    let sum = 0;
    for (let i = start; i < start + rows; i++) sum += n[i];
    for (let i = start; i < start + rows; i++) n[i] /= sum;
  }
}

function clamp(n: Float64Array, low: number, high: number): void {
  for (let i = 0; i < n.length; i++) n[i] = Math.min(high, Math.max(low, n[i]));
}

function step(n: Float64Array, low: number): void {
  for (let i = 0; i < n.length; i++) n[i] = n[i] >= 0 ? 1 : n[i] < 0 ? low : NaN;
}

/** The radial basis function, exp(−n²). */
export const radbas: Transfer = transfer("radbas", (n) => {
  for (let i = 0; i < n.length; i++) n[i] *= -n[i];
  exponentiate(n);
});

/** `radbas`, with each column divided by its sum. It stays finite however large the net inputs are. */
export const radbasn: Transfer = transfer("radbasn", (n, rows) => {
  for (let i = 0; i < n.length; i++) n[i] *= -n[i];
  normaliseExponentials(n, rows);
});

/** exp(n), with each column divided by its sum. */
export const softmax: Transfer = transfer("softmax", normaliseExponentials);

/** The linear transfer function: n itself. */
export const purelin: Transfer = transfer("purelin", () => {});

/** The triangular basis function, max(0, 1 − |n|). */
export const tribas: Transfer = transfer("tribas", (n) => {
  for (let i = 0; i < n.length; i++) n[i] = Math.max(0, 1 - Math.abs(n[i]));
});

/** The hyperbolic tangent sigmoid, 2 / (1 + exp(−2n)) − 1. */
export const tansig: Transfer = transfer("tansig", (n) => {
  for (let i = 0; i < n.length; i++) n[i] *= -2;
  exponentiate(n);
  for (let i = 0; i < n.length; i++) n[i] = 2 / (1 + n[i]) - 1;
});

/** The logistic sigmoid, 1 / (1 + exp(−n)). */
export const logsig: Transfer = transfer("logsig", (n) => {
  for (let i = 0; i < n.length; i++) n[i] = -n[i];
  exponentiate(n);
  for (let i = 0; i < n.length; i++) n[i] = 1 / (1 + n[i]);
});

/** Elliott's sigmoid, n / (1 + |n|). */
export const elliotsig: Transfer = transfer("elliotsig", (n) => {
  for (let i = 0; i < n.length; i++) n[i] /= 1 + Math.abs(n[i]);
});

/** 1 where n ≥ 0, and 0 elsewhere. */
export const hardlim: Transfer = transfer("hardlim", (n) => step(n, 0));

/** 1 where n ≥ 0, and −1 elsewhere. */
export const hardlims: Transfer = transfer("hardlims", (n) => step(n, -1));

/** max(0, n). */
export const poslin: Transfer = transfer("poslin", (n) => clamp(n, 0, Infinity));

/** n, limited to the range 0 to 1. */
export const satlin: Transfer = transfer("satlin", (n) => clamp(n, 0, 1));

/** n, limited to the range −1 to 1. */
export const satlins: Transfer = transfer("satlins", (n) => clamp(n, -1, 1));
