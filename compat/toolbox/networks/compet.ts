import { type Dense, largestRow } from "../../../src/dense.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { hint } from "../../language/warnings.ts";
import { toTable } from "../companions/data.ts";

/** Replaces each column by 1 at its winner and 0 elsewhere, or by NaN if it holds one. */
export function markWinners<Scores extends Dense>(
  scores: Scores,
  winnerOf: (scores: Dense, column: number) => number = largestRow,
): Scores {
  const { rows, data } = scores;
  for (let j = 0, start = 0; start < data.length; j++, start += rows) {
    const winner = start + winnerOf(scores, j);
    let unknown = false;
    for (let i = start; i < start + rows; i++) unknown ||= Number.isNaN(data[i]);
    for (let i = start; i < start + rows; i++) data[i] = unknown ? Number.NaN : i === winner ? 1 : 0;
  }
  return scores;
}

function isFlatArray(value: Value): boolean {
  return ArrayBuffer.isView(value) || (Array.isArray(value) && typeof value[0] !== "object");
}

/**
 * The competitive transfer function: in each column, 1 at the largest score and 0 elsewhere. The first of
 * equals wins. A flat TypeScript array is one sample's scores, and gives a column.
 */
export function compet(N: Value): Matrix {
  const { rows, columns, data } = toTable(N, "compet: N");
  if (isFlatArray(N)) return markWinners(new Matrix(columns, rows, data.slice()));
  if (rows === 1 && columns > 1) {
    hint(
      `compet: a 1×${columns} matrix is ${columns} samples of one score, so each of them wins. ` +
        "If it is one sample's scores, transpose it.",
      "radbas:competRow",
    );
  }
  return markWinners(new Matrix(rows, columns, data.slice()));
}
