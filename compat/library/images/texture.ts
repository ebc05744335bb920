/** The features of texture that scripts feed to a classifier. */

import { transpose } from "../../language/operators/transpose.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { mismatch, simplifyNumeric, toInteger, toMatrix, toTexts } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { toPlaneMatrix } from "../arrays/diagonals.ts";
import { linspace } from "../arrays/grids.ts";
import { bounds } from "../numeric/reductions/extremes.ts";
import { sumOf } from "../numeric/reductions/sums.ts";
import { toVector } from "../numeric/shapes.ts";
import { toSwitch } from "../numeric/switches.ts";
import { blackAndWhite, im2double } from "./intensity.ts";

/** How many pixels lie nearest to each of `bins` evenly spaced intensities, and those intensities. */
export function intensityCounts(image: Value, bins?: Value): [counts: Matrix, levels: Matrix] {
  const source = toMatrix(image, "imhist: the image");
  const count = toInteger(bins ?? (source.class === "logical" ? 2 : 256), "imhist: the number of bins", 1);
  const counts = new Matrix(count, 1);
  const { data } = counts;
  for (const x of im2double(source).data) data[Math.round(Math.max(0, Math.min(1, x)) * (count - 1))]++;
  return [counts, transpose(linspace(...blackAndWhite(source.class), count))];
}

/** The entropy of an image's 256 levels of intensity, in bits. */
export function entropy(image: Value): number {
  const total = countOf(image);
  return intensityCounts(image)[0].data.reduce(
    (bits, n) => (n > 0 ? bits - (n / total) * Math.log2(n / total) : bits),
    0,
  );
}

/**
 * `[counts, levels] = graycomatrix(image)`: how often each grey level has each other beside it, with a page for each row of `'Offset'`
 * (`[0 1]`). Further options: `'NumLevels'` (8), `'GrayLimits'` (the class's range, or for `[]` the image's) and `'Symmetric'`.
 */
export const graycomatrix: Multiple<[image: Value, ...options: Value[]], [counts: Matrix, levels: Matrix]> =
  multiple("graycomatrix", (_, image, ...pairs) => {
    const source = toPlaneMatrix(image, "graycomatrix: the image");
    const { rows, columns } = source;
    const options = parseOptions("graycomatrix", pairs, ["Offset", "NumLevels", "GrayLimits", "Symmetric"]);
    const { GrayLimits = [...blackAndWhite(source.class)], NumLevels = source.class === "logical" ? 2 : 8 } =
      options;
    const count = toInteger(NumLevels, "graycomatrix: NumLevels", 1);
    const offsets = toMatrix(options.Offset ?? [0, 1], "graycomatrix: Offset");
    if (offsets.columns !== 2 || !offsets.data.every(Number.isInteger))
      throw mismatch("graycomatrix: Offset", "two columns of whole numbers", offsets);
    const [low, high] =
      countOf(GrayLimits) === 0
        ? bounds.outputs(2, source, "all").map(Number)
        : toVector(GrayLimits, "graycomatrix: GrayLimits").data;
    const levels = source.data.map((x) =>
      low === high ? 1 : Math.max(1, Math.min(count, Math.floor((count * (x - low)) / (high - low)) + 1)),
    );
    const isSymmetric = toSwitch(options.Symmetric ?? false, "graycomatrix: Symmetric");
    const counts = Matrix.of([count, count, offsets.rows]);
    for (const [page, [down, across]] of offsets.toArray().entries()) {
      const tally = counts.data.subarray(page * count * count);
      for (let j = Math.max(0, -across); j < Math.min(columns, columns - across); j++) {
        for (let i = Math.max(0, -down); i < Math.min(rows, rows - down); i++) {
          const a = levels[i + j * rows] - 1;
          const b = levels[i + down + (j + across) * rows] - 1;
          tally[a + b * count]++;
          if (isSymmetric) tally[b + a * count]++;
        }
      }
    }
    return [counts, Matrix.of(source.size, levels)];
  });

const PROPERTIES = ["Contrast", "Correlation", "Energy", "Homogeneity"] as const;

function propertiesOfPage(counts: Float64Array, order: number): Record<(typeof PROPERTIES)[number], number> {
  const total = sumOf(counts, 0, counts.length);
  const expected = (f: (i: number, j: number, p: number) => number): number =>
    counts.reduce((sum, n, k) => sum + (n / total) * f(k % order, Math.floor(k / order), n / total), 0);
  const [a, b] = [expected((i) => i), expected((_, j) => j)];
  return {
    Contrast: expected((i, j) => (i - j) ** 2),
    Correlation:
      expected((i, j) => (i - a) * (j - b)) /
      Math.sqrt(expected((i) => (i - a) ** 2) * expected((_, j) => (j - b) ** 2)),
    Energy: expected((_i, _j, p) => p),
    Homogeneity: expected((i, j) => 1 / (1 + Math.abs(i - j))),
  };
}

/** A struct of the `Contrast`, `Correlation`, `Energy` and `Homogeneity` of each page of `graycomatrix`'s counts, or of those that are named. */
export function graycoprops(counts: Value, ...wanted: Value[]): Struct {
  const { size, data } = toMatrix(counts, "graycoprops: the counts");
  const [order, columns, pages = 1] = size;
  if (order !== columns) throw mismatch("graycoprops: the counts", "square", counts);
  const names = (wanted.length === 0 ? ["all"] : wanted)
    .flatMap((texts) =>
      toTexts(texts, "graycoprops: the properties").flatMap((text) => text.trim().split(/[\s,]+/)),
    )
    .map((name) => toChoice(name, "graycoprops: a property", [...PROPERTIES, "all"]));
  const found = Array.from({ length: pages }, (_, k) =>
    propertiesOfPage(data.subarray(k * order ** 2, (k + 1) * order ** 2), order),
  );
  return Object.fromEntries(
    PROPERTIES.filter((name) => names.includes(name) || names.includes("all")).map((name) => [
      name,
      simplifyNumeric(Matrix.row(found.map((page) => page[name]))),
    ]),
  );
}
