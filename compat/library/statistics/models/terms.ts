/** The terms of a linear model. */

import { MatlabError } from "../../../language/errors.ts";
import { toChoice } from "../../../language/options.ts";
import { mismatch, toInteger, toMatrix } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";
import { columnOf } from "../../numeric/shapes.ts";

/** The power of each predictor. All are 0 in the constant term. */
export type Term = readonly number[];

function degreeOf(term: Term): number {
  return term.reduce((sum, power) => sum + power, 0);
}

/** Without repeats, and in MATLAB's order: by degree, products before powers, and then by the predictors. */
export function ordered(terms: readonly Term[]): Term[] {
  const firstDifference = (a: Term, b: Term): number => a.map((power, j) => b[j] - power).find(Boolean) ?? 0;
  return [...new Map(terms.map((term) => [String(term), term])).values()].sort(
    (a, b) => degreeOf(a) - degreeOf(b) || Math.max(...a) - Math.max(...b) || firstDifference(a, b),
  );
}

export function isIntercept(term: Term): boolean {
  return degreeOf(term) === 0;
}

export function termName(term: Term, names: readonly string[]): string {
  return (
    term
      .flatMap((power, j) => (power === 0 ? [] : power === 1 ? names[j] : `${names[j]}^${power}`))
      .join(":") || "(Intercept)"
  );
}

function products(left: readonly Term[], right: readonly Term[]): Term[] {
  return left.flatMap((a) => right.map((b) => a.map((power, j) => power + b[j])));
}

/** The right side of a formula in Wilkinson's notation, with `+`, `-`, `*`, `:`, `^` and parentheses. */
function parseFormula(text: string, names: readonly string[]): Term[] {
  const tokens: string[] = text.match(/\w+|\S/g) ?? [];
  const take = (token: string): boolean => tokens[0] === token && tokens.shift() !== undefined;
  const refuse = (): never => {
    throw new MatlabError(
      `fitlm: the formula has '${tokens[0] ?? ""}' where it needs one of the predictors ${names.join(", ")}.`,
    );
  };
  const crossed = (a: Term[], b: Term[]): Term[] => ordered([...a, ...b, ...products(a, b)]);
  const powers = (): Term[] => {
    let base: Term[];
    if (take("(")) {
      base = sum([]);
      if (!take(")")) refuse();
    } else {
      const name = tokens[0] === "1" || names.includes(tokens[0]) ? tokens.shift() : refuse();
      base = [names.map((each) => +(each === name))];
    }
    let terms = base;
    for (
      let power = take("^") ? toInteger(Number(tokens.shift()), "fitlm: a power in the formula", 1) : 1;
      power > 1;
      power--
    )
      terms = crossed(terms, base);
    return terms;
  };
  const interaction = (): Term[] => {
    const terms = powers();
    return take(":") ? products(terms, interaction()) : terms;
  };
  const crossing = (): Term[] => {
    const terms = interaction();
    return take("*") ? crossed(terms, crossing()) : terms;
  };
  const sum = (terms: Term[]): Term[] => {
    for (let isFirst = true; isFirst || tokens[0] === "+" || tokens[0] === "-"; isFirst = false) {
      const isRemoved = !take("+") && take("-");
      const next = crossing();
      terms = isRemoved
        ? terms.filter((term) => !next.map(String).includes(String(term)))
        : [...terms, ...next];
    }
    return terms;
  };
  const terms = sum([names.map(() => 0)]);
  return tokens.length > 0 ? refuse() : terms;
}

export const NAMED_MODELS: readonly string[] = [
  "constant",
  "linear",
  "interactions",
  "purequadratic",
  "quadratic",
];

/** The terms of a formula or of a named model. */
export function termsOf(specification: string, names: readonly string[]): Term[] {
  if (specification.includes("~"))
    return ordered(parseFormula(specification.slice(specification.indexOf("~") + 1), names));
  const model = toChoice(specification, "fitlm: the model", NAMED_MODELS);
  const linear = model === "constant" ? [] : names.map((_, k) => names.map((_, j) => +(j === k)));
  const second = model === "linear" ? [] : products(linear, linear);
  const isWanted = (term: Term): boolean =>
    model === "quadratic" || term.includes(2) === (model === "purequadratic");
  return ordered([names.map(() => 0), ...linear, ...second.filter(isWanted)]);
}

/** No polynomial of a higher degree can be fitted in double precision. */
const HIGHEST_POWER: number = 100;

/** The terms in the rows of a matrix, in which the predictors have these columns. */
export function termsInRows(value: Value, columns: readonly number[]): Term[] {
  const powers = toMatrix(value, "fitlm: the model");
  const terms = powers.toArray().map((row) => columns.map((j) => row[j]));
  if (terms.flat().every((power) => Number.isInteger(power) && power >= 0 && power <= HIGHEST_POWER))
    return terms;
  throw mismatch(
    "fitlm: the model",
    `text, or rows with a power from 0 to ${HIGHEST_POWER} for each variable`,
    value,
  );
}

/** A column for each term. */
export function designOf(X: Matrix, terms: readonly Term[]): Matrix {
  const design = new Matrix(X.rows, terms.length);
  for (const [k, term] of terms.entries()) {
    const column = columnOf(design, k).fill(1);
    for (const [j, power] of term.entries()) {
      const values = columnOf(X, j);
      for (let factors = 0; factors < power; factors++)
        for (let i = 0; i < column.length; i++) column[i] *= values[i];
    }
  }
  return design;
}
