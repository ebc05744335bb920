import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import type { Cell } from "../../language/values/cell.ts";
import {
  simplifyLogical,
  simplifyNumeric,
  toInteger,
  toMatrix,
  toText,
  toTexts,
} from "../../language/values/convert.ts";
import { asCell } from "../../language/values/foreign-cell.ts";
import { classOf, describe, isText, sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { sameSize } from "../../language/values/size.ts";
import { StringArray } from "../../language/values/string-array.ts";
import type { Logical, Numeric, Value } from "../../language/values/value.ts";
import { flatText, isList, toStrings } from "./texts.ts";

type Equality = (a: string, b: string) => boolean;

/** The items that a value offers for comparison with a list. */
function candidates(value: Value): Cell | StringArray {
  if (isList(value)) return asCell(value);
  return classOf(value) === "char" ? toStrings(value, "text") : new StringArray([1, 1], [null]);
}

/** The text of an item, or `null`, which equals nothing. */
function textOf(item: Value | null): string | null {
  if (typeof item === "string" || item === null) return item;
  return isText(item) ? toText(item, "text") : null;
}

function compareLists(caller: string, a: Value, b: Value, equal: Equality): Logical {
  const [left, right] = [candidates(a), candidates(b)];
  const lists = isList(a) && isList(b);
  const paired = lists ? sameSize(left.size, right.size) : left.count === right.count;
  if (!paired && left.count !== 1 && right.count !== 1) {
    throw new MatlabError(
      `${caller}: the arguments must have the same size, or one must be a single text, but they are ${describe(a)} and ${describe(b)}.`,
      "MATLAB:strcmp:InputsSizeMismatch",
    );
  }
  const { size } = right.count === 1 || (paired && isList(a)) ? left : right;
  const result = Matrix.of(size, undefined, "logical");
  const { data } = result;
  const [list, single] = right.count === 1 ? [left, right] : [right, left];
  const wanted = single.count === 1 && equal === same ? textOf(single.items[0]) : null;
  if (wanted !== null) {
    // The usual search of a list for one text, without a call for each item.
    const { items } = list;
    for (let k = 0; k < items.length; k++) if (textOf(items[k]) === wanted) data[k] = 1;
    return simplifyLogical(result);
  }
  const [leftStep, rightStep] = [+(left.count !== 1), +(right.count !== 1)];
  for (let k = 0; k < data.length; k++) {
    const x = textOf(left.items[k * leftStep]);
    const y = textOf(right.items[k * rightStep]);
    data[k] = +(x !== null && y !== null && equal(x, y));
  }
  return simplifyLogical(result);
}

/** Two char arrays are compared whole, in column order; with `sized`, their sizes must agree too. */
function compare(caller: string, a: Value, b: Value, equal: Equality, sized: boolean): Logical {
  if (typeof a === "string" && typeof b === "string") return equal(a, b);
  if (isList(a) || isList(b)) return compareLists(caller, a, b, equal);
  if (classOf(a) !== "char" || classOf(b) !== "char" || (sized && !sameSize(sizeOf(a), sizeOf(b))))
    return false;
  return equal(flatText(toMatrix(a, caller)), flatText(toMatrix(b, caller)));
}

const same: Equality = (a, b) => a === b;
const sameLetters: Equality = (a, b) => a.toLowerCase() === b.toLowerCase();

function atStart(equal: Equality, length: number): Equality {
  return (a, b) => equal(a.slice(0, length), b.slice(0, length));
}

/** Whether two pieces of text are the same; for a cell or string array, element by element. What is not text equals nothing. */
export function strcmp(a: string, b: string): boolean;
export function strcmp(a: Value, b: Value): Logical;
export function strcmp(a: Value, b: Value): Logical {
  return compare("strcmp", a, b, same, true);
}

/** `strcmp` without regard to letter case. */
export function strcmpi(a: string, b: string): boolean;
export function strcmpi(a: Value, b: Value): Logical;
export function strcmpi(a: Value, b: Value): Logical {
  return compare("strcmpi", a, b, sameLetters, true);
}

/** `strcmp` of the first `n` characters. */
export function strncmp(a: string, b: string, n: Value): boolean;
export function strncmp(a: Value, b: Value, n: Value): Logical;
export function strncmp(a: Value, b: Value, n: Value): Logical {
  return compare("strncmp", a, b, atStart(same, toInteger(n, "strncmp: n", 0)), false);
}

/** `strcmpi` of the first `n` characters. */
export function strncmpi(a: string, b: string, n: Value): boolean;
export function strncmpi(a: Value, b: Value, n: Value): Logical;
export function strncmpi(a: Value, b: Value, n: Value): Logical {
  return compare("strncmpi", a, b, atStart(sameLetters, toInteger(n, "strncmpi: n", 0)), false);
}

/**
 * The indices, as a column, of the rows or cells of `list` that begin with `text`, or with `'exact'`, that equal it.
 * @gives positions
 */
export function strmatch(text: Value, list: Value, option?: Value): Numeric {
  if (option !== undefined) toChoice(option, "strmatch: the option", ["exact"]);
  const [start = ""] = toTexts(text, "strmatch: text");
  const matches = (row: string): boolean =>
    option === undefined ? row.startsWith(start) : row.trimEnd() === start.trimEnd();
  const indices = toTexts(list, "strmatch: list").flatMap((row, k) => (matches(row) ? [k + 1] : []));
  return simplifyNumeric(Matrix.column(indices));
}
