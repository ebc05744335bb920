import { mismatch, toMatrix, toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";

/** A 1×3 matrix of red, green and blue from 0 to 1, or a word that says where the colour comes from. */
export type Paint = Matrix | "none" | "auto" | "flat" | "interp";

/** The colours that successive plots take. */
export const COLOR_ORDER: readonly (readonly number[])[] = [
  [0, 0.447, 0.741],
  [0.85, 0.325, 0.098],
  [0.929, 0.694, 0.125],
  [0.494, 0.184, 0.556],
  [0.466, 0.674, 0.188],
  [0.301, 0.745, 0.933],
  [0.635, 0.078, 0.184],
];

/** Bits 0, 1 and 2 of a colour's position are its red, green and blue. */
const NAMES: readonly string[] = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
const LETTERS: string = "krgybmcw";

/** The colour that `'r'`, `'red'` or `'#f00'` names, if any. */
export function namedColor(text: string): Matrix | undefined {
  const name = text.toLowerCase();
  if (/^#([\da-f]{3}){1,2}$/.test(name)) {
    const digits = name.length === 4 ? name.replace(/\w/g, "$&$&") : name;
    return Matrix.row([1, 3, 5].map((at) => Number.parseInt(digits.slice(at, at + 2), 16) / 255));
  }
  const code =
    name.length > 1 ? NAMES.findIndex((full) => full.startsWith(name)) : [...LETTERS].indexOf(name);
  return code < 0 ? undefined : Matrix.row([code & 1, (code >> 1) & 1, code >> 2]);
}

/** The value that stands for white in an array of this class. */
export function fullIntensity(colors: Matrix): number {
  return colors.class === "uint8" ? 255 : colors.class === "uint16" ? 65535 : 1;
}

/** Intensities from 0 to 1. */
export function toIntensities(colors: Matrix): Float64Array {
  const full = fullIntensity(colors);
  return colors.data.map((level) => level / full);
}

export function toPaint(value: Value, subject: string): Paint {
  if (isText(value)) {
    const word = toText(value, subject).trim().toLowerCase();
    if (word === "none" || word === "auto" || word === "flat" || word === "interp") return word;
    const color = word === "texturemap" ? "flat" : namedColor(word);
    if (color) return color;
  } else {
    const levels = toIntensities(toMatrix(value, subject));
    // A fourth element is an opacity, which lines take.
    const isTriplet = levels.length === 3 || levels.length === 4;
    if (isTriplet && levels.every((level) => level >= 0 && level <= 1)) return Matrix.row(levels);
  }
  throw mismatch(subject, "a colour: a name, '#rrggbb', 'none' or three numbers from 0 to 1", value);
}

/** Colours as the rows of a matrix. */
export function toColorTable(value: Value, subject: string): Matrix {
  const table = toMatrix(value, subject);
  const levels = toIntensities(table);
  if (table.rows > 0 && table.columns === 3 && levels.every((level) => level >= 0 && level <= 1)) {
    return new Matrix(table.rows, 3, levels);
  }
  throw mismatch(subject, "rows of three numbers from 0 to 1", value);
}

/** One row of a table of colours, which repeats after its end. */
export function colorAt({ rows, data }: Matrix, row: number): Matrix {
  return Matrix.row([0, 1, 2].map((channel) => data[(row % rows) + channel * rows]));
}
