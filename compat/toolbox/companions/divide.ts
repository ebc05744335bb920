/** Splits of the samples into training, validation and test sets. */
import * as sets from "../../../src/training/division.ts";
import { MatlabError } from "../../language/errors.ts";
import { index } from "../../language/indexing/read.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch, toInteger, toNumber } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { stream } from "../../library/random/stream.ts";
import { toNumericMatrix } from "./data.ts";

type Parts = [Matrix, Matrix, Matrix, Matrix?, Matrix?, Matrix?];

/** Given a count Q, gives three rows of indices. Given data, gives its three parts and then the indices. */
export type Division = Multiple<[Q: Value, train?: Value, validation?: Value, test?: Value], Parts>;

type Shares = readonly (Value | undefined)[];

const SETS: readonly string[] = ["train", "val", "test"];

export type DivisionName = "dividerand" | "divideblock" | "divideint" | "divideind" | "dividetrain";

function toRatios(shares: Shares, prefix: string): sets.Ratios {
  const [training, validation, test] = SETS.map((set, i) => {
    const ratio = toNumber(shares[i] ?? sets.DEFAULT_RATIOS[i], `${prefix}${set}Ratio`);
    if (ratio >= 0 && ratio < Infinity) return ratio;
    throw mismatch(`${prefix}${set}Ratio`, "a finite number, 0 or more", ratio);
  });
  if (training + validation + test > 0) return [training, validation, test];
  throw new MatlabError(
    `${prefix}trainRatio, valRatio and testRatio are all 0, but at least one ratio must be positive.`,
  );
}

/** Divides `count` samples by the three ratios or lists of indices in `shares`, whose names in a message follow `prefix`. */
export function divide(name: DivisionName, count: number, shares: Shares, prefix: string): sets.Division {
  if (name === "dividetrain") return sets.undivided(count);
  if (name === "divideind") {
    const lists = SETS.map((set, i) => {
      const subject = `${prefix}${set}Ind`;
      return toNumericMatrix(shares[i] ?? [], subject).data.map(
        (sample) => toInteger(sample, `${subject}: each`, 1) - 1,
      );
    });
    return sets.divideAsListed(count, lists);
  }
  const ratios = toRatios(shares, prefix);
  if (name === "dividerand") return sets.divideAtRandom(count, ratios, stream().uniform);
  return (name === "divideblock" ? sets.divideInBlocks : sets.divideInTurn)(count, ratios);
}

/** 0-based columns as a row of MATLAB's indices. */
export function toIndexRow(columns: Int32Array): Matrix {
  const row = new Matrix(1, columns.length);
  for (let j = 0; j < columns.length; j++) row.data[j] = columns[j] + 1;
  return row;
}

/** @__NO_SIDE_EFFECTS__ */
function division(name: DivisionName): Division {
  return multiple(name, (_, samples, ...shares): Parts => {
    const data = toNumericMatrix(samples, `${name}: Q`);
    const Q = data.count === 1 ? toInteger(data, `${name}: Q`, 0) : data.columns;
    const [train, validation, test] = divide(name, Q, shares, `${name}: `).map(toIndexRow);
    if (data.count === 1) return [train, validation, test];
    const part = (indices: Matrix): Matrix => index(data, ":", indices);
    return [part(train), part(validation), part(test), train, validation, test];
  });
}

/**
 * A random split: `[trainInd, valInd, testInd] = dividerand(Q, trainRatio, valRatio, testRatio)`, by default
 * 0.7, 0.15 and 0.15. Given a matrix for `Q`, it gives its three sets of columns and then their indices.
 * @gives same class
 */
export const dividerand: Division = division("dividerand");

/**
 * A split into three consecutive blocks, in the forms of `dividerand`. The last two sizes are rounded down.
 * @gives same class
 */
export const divideblock: Division = division("divideblock");

/**
 * An interleaved split, in the forms of `dividerand`: each sample joins the set that is furthest behind.
 * @gives same class
 */
export const divideint: Division = division("divideint");

/**
 * A split by given indices: `divideind(Q, trainInd, valInd, testInd)`. Each set is sorted. Indices above `Q` are
 * dropped, and one that is given twice goes to the earlier set.
 */
export const divideind: Division = division("divideind");

/** No split: all `Q` samples are for training. */
export const dividetrain: Division = division("dividetrain");
