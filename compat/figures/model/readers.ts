/** Each reader checks a property's new value, and gives the form in which it is kept. */

import { toChoice } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toMatrix, toNumber, toText, toTexts } from "../../language/values/convert.ts";
import { asCell, isCell } from "../../language/values/foreign-cell.ts";
import { classOf, isText } from "../../language/values/inspect.ts";
import { Instance } from "../../language/values/instance.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { toStringArray } from "../../language/values/strings.ts";
import type { Value } from "../../language/values/value.ts";
import { RankedArray } from "../../library/arrays/ranked-array.ts";
import { placesOf } from "../geometry/scales.ts";

export type Reader<Kept> = (value: Value, subject: string) => Kept;

/** @__NO_SIDE_EFFECTS__ */
export function oneOf<const Choice extends string>(...choices: Choice[]): Reader<Choice> {
  return (value, subject) => toChoice(value, subject, choices);
}

/** @__NO_SIDE_EFFECTS__ */
export function vectorOf(...lengths: number[]): Reader<Matrix> {
  return (value, subject) => {
    const row = toRow(value, subject);
    if (lengths.includes(row.count) && row.data.every(Number.isFinite)) return row;
    throw mismatch(subject, `${lengths.join(" or ")} finite numbers`, value);
  };
}

export function toSwitch(value: Value, subject: string): "on" | "off" {
  if (isText(value)) return toChoice(value, subject, ["on", "off"]);
  return toNumber(value, subject) === 0 ? "off" : "on";
}

export function toWord(value: Value, subject: string): string {
  return toText(value, subject).trim().toLowerCase();
}

export function toFinite(value: Value, subject: string): number {
  const number = toNumber(value, subject);
  if (Number.isFinite(number)) return number;
  throw mismatch(subject, "a finite number", value);
}

export function toMagnitude(value: Value, subject: string): number {
  const number = toFinite(value, subject);
  if (number >= 0) return number;
  throw mismatch(subject, "a number that is not negative", value);
}

/** An opacity that varies over a face, such as `'flat'`, is drawn opaque. */
export function toOpacity(value: Value, subject: string): number {
  return isText(value) ? 1 : Math.min(1, toMagnitude(value, subject));
}

/** Numbers and not text. It may share storage with the value. */
export function toNumeric(value: Value | undefined, subject: string): Matrix {
  if (value instanceof RankedArray) return placesOf(value);
  const matrix = toMatrix(value, subject);
  if (matrix.class === "char") throw mismatch(subject, "numeric", value);
  return matrix;
}

export function toData(value: Value, subject: string): Matrix {
  return toNumeric(value, subject).copy();
}

export function toRow(value: Value, subject: string): Matrix {
  const { data } = toData(value, subject);
  return new Matrix(1, data.length, data);
}

/** An infinite limit is one that follows the data. */
export function toLimits(value: Value, subject: string): Matrix {
  const limits = toRow(value, subject);
  if (limits.count === 2 && limits.data[0] < limits.data[1]) return limits;
  throw mismatch(subject, "two increasing numbers", value);
}

export function toIncreasing(value: Value, subject: string): Matrix {
  const row = toRow(value === "" ? [] : value, subject);
  if (row.data.every((x, i) => i === 0 || x > row.data[i - 1])) return row;
  throw mismatch(subject, "a vector of increasing numbers", value);
}

/** Text, numbers or a cell array of either, as a list of texts. */
export function toLines(value: Value, subject: string): string[] {
  if (isCell(value)) return asCell(value).items.flatMap((item) => toLabel(item, subject));
  if (isText(value)) return [toText(value, subject)];
  const lines = toTexts(toStringArray(value, subject), subject);
  return classOf(value) === "char" ? lines.map((line) => line.trimEnd()) : lines;
}

/** An empty element of a cell array still takes its place in a list. */
function toLabel(value: Value, subject: string): string[] {
  const lines = toLines(value, subject);
  return lines.length > 0 ? lines : [""];
}

export function toCaption(value: Value, subject: string): string | Cell<string> {
  const lines = toLines(value, subject);
  return lines.length > 1 || isCell(value) ? Cell.column(lines) : (lines[0] ?? "");
}

export function toTickLabels(value: Value, subject: string): Cell<string> {
  const lines = toLines(value, subject);
  return Cell.column(isText(value) ? lines[0].split("|") : lines);
}

/** Labels of classes, as they were given: numbers, or texts. */
export function toLabelList(value: Value, subject: string): Matrix | Cell<string> {
  const isNumbers = !["cell", "char", "string"].includes(classOf(value)) && !(value instanceof Instance);
  if (!isNumbers) return Cell.column(toLines(value, subject));
  const labels = toData(value, subject);
  return new Matrix(labels.count, 1, labels.data, labels.class);
}

/** A compass point such as `'NorthEast'` or `'NE'`, inside or outside the axes; or a ruler's side. */
export function toLocation(value: Value, subject: string): string {
  const points = ["north", "south"]
    .flatMap((pole) => [pole, `${pole}east`, `${pole}west`])
    .concat("east", "west", "best");
  const places = [...points, ...points.map((point) => `${point}outside`)];
  const word = toWord(value, subject);
  const byInitials = places.find((place) => place.replace(/(.)(?:orth|outh|ast|est|utside)/g, "$1") === word);
  const others = ["left", "right", "top", "bottom", "origin", "none", "manual", "layout"];
  return (
    byInitials ??
    places.find((place) => word !== "" && place.startsWith(word)) ??
    toChoice(word, subject, [...places, ...others])
  );
}
