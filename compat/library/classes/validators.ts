/** The functions that an `arguments` or `properties` block names in braces. Each raises an error or does nothing. */
import { isTrue } from "../../language/control.ts";
import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { toMatrix, toNumber, toTexts } from "../../language/values/convert.ts";
import { classOf, countOf, isText, sizeOf } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { isa, isfloat, islogical, isnumeric, isreal } from "../arrays/casts.ts";
import { ismember } from "../arrays/ismember.ts";
import { isvector } from "../arrays/size.ts";
import { isfinite, isnan } from "../numeric/elementwise/predicates.ts";

function demand(holds: boolean, validator: string, words: string): void {
  if (!holds) throw new MatlabError(`Value must ${words}.`, `MATLAB:validators:${validator}`);
}

function every(x: Value, holds: (element: number) => boolean): boolean {
  return toMatrix(x, "A value that is validated").data.every((element) => holds(element));
}

function demandEach(x: Value, holds: (element: number) => boolean, validator: string, words: string): void {
  mustBeNumericOrLogical(x);
  mustBeReal(x);
  demand(every(x, holds), validator, `be ${words}`);
}

function compare(
  x: Value,
  bound: Value,
  holds: (element: number, bound: number) => boolean,
  validator: string,
  words: string,
): void {
  const limit = toNumber(bound, `${validator}: the bound`);
  demandEach(x, (element) => holds(element, limit), validator, `${words} ${limit}`);
}

function isAnyText(x: Value): boolean {
  return x instanceof Cell ? x.items.every(isText) : isText(x) || classOf(x) === "string";
}

/** Raises an error unless every element is positive. */
export function mustBePositive(x: Value): void {
  demandEach(x, (element) => element > 0, "mustBePositive", "positive");
}

/** Raises an error unless every element is nonnegative. */
export function mustBeNonnegative(x: Value): void {
  demandEach(x, (element) => element >= 0, "mustBeNonnegative", "nonnegative");
}

/** Raises an error unless every element is negative. */
export function mustBeNegative(x: Value): void {
  demandEach(x, (element) => element < 0, "mustBeNegative", "negative");
}

/** Raises an error unless every element is nonpositive. */
export function mustBeNonpositive(x: Value): void {
  demandEach(x, (element) => element <= 0, "mustBeNonpositive", "nonpositive");
}

/** Raises an error unless every element is nonzero. */
export function mustBeNonzero(x: Value): void {
  demandEach(x, (element) => element !== 0, "mustBeNonzero", "nonzero");
}

/** Raises an error unless every element is whole. */
export function mustBeInteger(x: Value): void {
  demandEach(x, (element) => Number.isInteger(element), "mustBeInteger", "integer");
}

/** Raises an error unless every element is greater than `bound`. */
export function mustBeGreaterThan(x: Value, bound: Value): void {
  compare(x, bound, (a, b) => a > b, "mustBeGreaterThan", "greater than");
}

/** Raises an error unless every element is greater than or equal to `bound`. */
export function mustBeGreaterThanOrEqual(x: Value, bound: Value): void {
  compare(x, bound, (a, b) => a >= b, "mustBeGreaterThanOrEqual", "greater than or equal to");
}

/** Raises an error unless every element is less than `bound`. */
export function mustBeLessThan(x: Value, bound: Value): void {
  compare(x, bound, (a, b) => a < b, "mustBeLessThan", "less than");
}

/** Raises an error unless every element is less than or equal to `bound`. */
export function mustBeLessThanOrEqual(x: Value, bound: Value): void {
  compare(x, bound, (a, b) => a <= b, "mustBeLessThanOrEqual", "less than or equal to");
}

/** Raises an error unless `x` is finite. */
export function mustBeFinite(x: Value): void {
  demand(every(isfinite(x), Boolean), "mustBeFinite", "be finite");
}

/** Raises an error unless `x` is free of NaN. */
export function mustBeNonNan(x: Value): void {
  demand(
    every(isnan(x), (element) => element === 0),
    "mustBeNonNan",
    "be free of NaN",
  );
}

/** Raises an error unless `x` is real. */
export function mustBeReal(x: Value): void {
  demand(isreal(x), "mustBeReal", "be real");
}

/** Raises an error unless `x` is numeric. */
export function mustBeNumeric(x: Value): void {
  demand(isnumeric(x), "mustBeNumeric", "be numeric");
}

/** Raises an error unless `x` is numeric or logical. */
export function mustBeNumericOrLogical(x: Value): void {
  demand(isnumeric(x) || islogical(x), "mustBeNumericOrLogical", "be numeric or logical");
}

/** Raises an error unless `x` is double or single. */
export function mustBeFloat(x: Value): void {
  demand(isfloat(x), "mustBeFloat", "be double or single");
}

/** Raises an error unless `x` is nonempty. */
export function mustBeNonempty(x: Value): void {
  demand(countOf(x) > 0, "mustBeNonempty", "be nonempty");
}

/** Raises an error unless `x` is a scalar or empty. */
export function mustBeScalarOrEmpty(x: Value): void {
  demand(countOf(x) <= 1, "mustBeScalarOrEmpty", "be a scalar or empty");
}

/** Raises an error unless `x` is text. */
export function mustBeText(x: Value): void {
  demand(isAnyText(x), "mustBeText", "be text");
}

/** Raises an error unless `x` is one piece of text. */
export function mustBeTextScalar(x: Value): void {
  demand(isText(x), "mustBeTextScalar", "be one piece of text");
}

/** Raises an error unless `x` is text with one or more characters. */
export function mustBeNonzeroLengthText(x: Value): void {
  demand(
    isAnyText(x) && countOf(x) > 0 && !toTexts(x, "The text").includes(""),
    "mustBeNonzeroLengthText",
    "be text with one or more characters",
  );
}

/** Raises an error unless `x` is a matrix. */
export function mustBeMatrix(x: Value): void {
  demand(sizeOf(x).length === 2, "mustBeMatrix", "be a matrix");
}

/** Raises an error unless `x` is a vector or, with `'allow-all-empties'`, empty. */
export function mustBeVector(x: Value, flag?: Value): void {
  const allowsEmpty =
    flag !== undefined && toChoice(flag, "mustBeVector: the flag", ["allow-all-empties"]) !== undefined;
  demand(isvector(x) || (allowsEmpty && countOf(x) === 0), "mustBeVector", "be a vector");
}

/** Raises an error unless every element is in `set`. */
export function mustBeMember(x: Value, set: Value): void {
  const listed = isAnyText(set)
    ? toTexts(set, "mustBeMember: the set").map((text) => `'${text}'`)
    : toMatrix(set, "mustBeMember: the set").data;
  const holds =
    (countOf(x) === 0 && !isText(x)) || (isAnyText(x) === isAnyText(set) && isTrue(ismember(x, set)));
  demand(holds, "mustBeMember", `be a member of this set: ${listed.join(", ")}`);
}

/** Raises an error unless `x` is of one of the `classes`. */
export function mustBeA(x: Value, classes: Value): void {
  const names = toTexts(classes, "mustBeA: the classes");
  demand(
    names.some((name) => isa(x, name)),
    "mustBeA",
    `be one of these types: ${names.join(", ")}`,
  );
}

/** Raises an error unless every element lies between the bounds, which `'exclusive'`, `'exclude-lower'` or `'exclude-upper'` leave out. */
export function mustBeInRange(x: Value, lower: Value, upper: Value, ...flags: Value[]): void {
  const choices = ["inclusive", "exclusive", "exclude-lower", "exclude-upper"];
  const chosen = flags.map((flag) => toChoice(flag, "mustBeInRange: a flag", choices));
  const [low, high] = [lower, upper].map((bound) => toNumber(bound, "mustBeInRange: a bound"));
  const [isAbove, isBelow] = ["exclude-lower", "exclude-upper"].map(
    (flag) => chosen.includes(flag) || chosen.includes("exclusive"),
  );
  const holds = (element: number): boolean =>
    (isAbove ? element > low : element >= low) && (isBelow ? element < high : element <= high);
  demandEach(
    x,
    holds,
    "mustBeInRange",
    `in the range ${isAbove ? "(" : "["}${low}, ${high}${isBelow ? ")" : "]"}`,
  );
}
