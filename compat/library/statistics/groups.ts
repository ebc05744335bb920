/** Grouping variables: a label for each sample, as numbers, logicals, text or categories. */

import { type Multiple, multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toInteger, toMatrix, toTexts } from "../../language/values/convert.ts";
import { isCell } from "../../language/values/foreign-cell.ts";
import { classOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { StringArray } from "../../language/values/string-array.ts";
import { rowsToMatrix } from "../../language/values/text.ts";
import type { Value } from "../../language/values/value.ts";
import { CategoricalArray, positionsAmong } from "../categorical/categorical-array.ts";
import { categorical } from "../categorical/create.ts";

/** NaN and empty text are missing labels. */
export type Label = number | string;

export interface Grouping {
  /** The distinct labels: numbers in rising order, text in order of appearance. */
  readonly levels: readonly Label[];
  /** Each sample's 1-based position in `levels`, or NaN. */
  readonly codes: Float64Array;
}

/** The labels of a categorical array come with its categories. */
interface FromCategories {
  readonly categories?: readonly string[];
}

/** A label for each sample. */
export type Labels = Label[] & FromCategories;

export function toLabels(value: Value, subject: string): Labels {
  if (value instanceof CategoricalArray)
    return Object.assign(
      value.texts().map((text) => text ?? ""),
      { categories: value.categories },
    );
  if (value !== undefined && classOf(value) === "char")
    return toTexts(value, subject).map((row) => row.trimEnd());
  if (isCell(value) || value instanceof StringArray) return toTexts(value, subject);
  const { rows, columns, data } = toMatrix(value, subject);
  if (rows > 1 && columns > 1) throw mismatch(subject, "a vector of labels", value);
  return Array.from(data);
}

/** The distinct labels of one or more lists, with every category, whether or not it occurs. */
export function levelsOf(...lists: (readonly Label[] & FromCategories)[]): Label[] {
  const levels = [
    ...new Set(lists.flatMap((labels): readonly Label[] => labels.categories ?? labels)),
  ].filter((label) => label !== "" && !Number.isNaN(label));
  return levels.sort((a, b) => (typeof a === "number" && typeof b === "number" ? a - b : 0));
}

export function group(labels: readonly Label[], levels: readonly Label[] = levelsOf(labels)): Grouping {
  return { levels, codes: positionsAmong(labels, levels) };
}

/** Labels, or a number of samples that all belong to one group. */
export function toSampleGroups(value: Value, subject: string): Grouping {
  const labels = toLabels(value, subject);
  if (labels.length !== 1 || typeof labels[0] === "string") return group(labels);
  return { levels: [1], codes: new Matrix(toInteger(value, subject, 1), 1).data.fill(1) };
}

/** The 0-based samples of each group. */
export function membersOf({ levels, codes }: Grouping): number[][] {
  const members = levels.map((): number[] => []);
  codes.forEach((code, sample) => {
    if (code > 0) members[code - 1].push(sample);
  });
  return members;
}

export type Levels = Matrix | Cell | StringArray | CategoricalArray;

/** Levels as a column of the same kind as the labels that they came from. */
export function levelsLike(labels: Value, levels: readonly Label[]): Levels {
  if (labels instanceof CategoricalArray)
    return categorical(
      Cell.column(levels.map(String)),
      Cell.column(levelsOf(labels.categories, levels.map(String))),
      "Ordinal",
      labels.isOrdinal,
    );
  if (isCell(labels)) return Cell.column([...levels]);
  if (labels instanceof StringArray) return new StringArray([levels.length, 1], levels.map(String));
  const { class: elementClass } = toMatrix(labels, "The labels");
  return elementClass === "char"
    ? rowsToMatrix(levels.map(String))
    : Matrix.column(levels.map(Number), elementClass);
}

type Indexed = [g: Matrix, names: Cell<string>, levels: Levels];

/**
 * `[g, names, levels] = grp2idx(s)`: a column of group numbers from 1, then each group's label as text and
 * as it was given. Numbers are ranked in rising order and text in order of appearance.
 * @gives double; -
 */
export const grp2idx: Multiple<[s: Value], Indexed> = multiple("grp2idx", (_, s): Indexed => {
  const { levels, codes } = group(toLabels(s, "grp2idx: s"));
  return [Matrix.column(codes), Cell.column(levels.map(String)), levelsLike(s, levels)];
});
