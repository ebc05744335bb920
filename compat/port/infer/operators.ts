/** The results of operators, ranges and brackets. */

import type { Claim } from "../library/entry.ts";
import { joinAll } from "../types/join.ts";
import {
  ANY_SHAPE,
  broadcast,
  EMPTY,
  eitherShape,
  FILLED,
  isAmong,
  LENGTHS,
  lengthOf,
  product,
  quotient,
  ROW,
  SCALAR,
  type Shapes,
  shapesOf,
  sideBySide,
  solution,
  stacked,
  transposed,
} from "../types/shapes.ts";
import {
  asValue,
  type Fact,
  has,
  is,
  isNothing,
  may,
  NOTHING,
  numberType,
  STRING,
  type Type,
  typeOf,
} from "../types/type.ts";
import { type Arguments, declaredResult, isPlain, listOf, withClaims } from "./library.ts";

const COMPARISONS: readonly string[] = ["eq", "ne", "lt", "le", "gt", "ge", "and", "or", "not"];

/** Text up to this length, such as a file's path, is followed through concatenations. */
const LONGEST_CONSTANT: number = 1000;

/** The operators whose results follow from constants. */
const FOLDS: Readonly<Record<string, (a: number, b: number) => number>> = {
  plus: (a, b) => a + b,
  minus: (a, b) => a - b,
  times: (a, b) => a * b,
  rdivide: (a, b) => a / b,
};

function isFunction(type: Type): boolean {
  return is(type, "FunctionHandle", "Network");
}

/** With a scalar, a matrix operator is the element-wise one. Real values have no conjugate to take. */
export function simplest(name: string, [left, right]: readonly Type[]): string {
  const isReal =
    !left.complex && (has(left, "basic") || is(left, "Cell", "StringArray", "Struct", "StructArray"));
  if (name === "ctranspose" && isReal) return "transpose";
  const isScalar = (type: Type): boolean => type.shapes === SCALAR && isPlain(type);
  if (name === "mtimes" && (isScalar(left) || isScalar(right))) return "times";
  if (name === "mrdivide" && isScalar(right)) return "rdivide";
  return name === "mpower" && isScalar(left) && isScalar(right) ? "power" : name;
}

function shapesOfResult(name: string, [left, right]: readonly Type[]): Shapes {
  if (!right) return left.shapes;
  if (name === "mtimes") return product(left.shapes, right.shapes);
  if (name === "mldivide") return solution(left.shapes, right.shapes);
  if (name === "mrdivide") return quotient(left.shapes, right.shapes);
  if (name === "mpower") return right.shapes === SCALAR ? left.shapes : ANY_SHAPE;
  return broadcast(left.shapes, right.shapes);
}

/** What is known of the elements of a result. A `square` multiplies a value by itself. */
function factsOfResult(name: string, [left, right = left]: readonly Type[], square: boolean): Fact[] {
  const both = (...facts: Fact[]): Fact[] => facts.filter((fact) => has(left, fact) && has(right, fact));
  switch (name) {
    case "plus": {
      const isPositive =
        both("nonnegative", "finite").length === 2 && (has(left, "positive") || has(right, "positive"));
      return [...both("whole", "finite", "nonnegative"), ...(isPositive ? (["positive"] as const) : [])];
    }
    case "times":
      return [
        ...both("whole", "finite", "positive", "nonnegative"),
        ...(square ? (["nonnegative"] as const) : []),
      ];
    case "minus": {
      const staysAbove = has(left, "positive") && Number(right.constant) <= 1;
      return [...both("whole", "finite"), ...(staysAbove ? (["nonnegative"] as const) : [])];
    }
    case "uminus":
      return both("whole", "finite");
    case "rdivide":
    case "ldivide":
    case "mtimes":
      return both("nonnegative");
    case "mrdivide":
      return right.shapes === SCALAR ? both("nonnegative") : [];
    case "mpower":
    case "power": {
      const isElementwise = name === "power" || left.shapes === SCALAR;
      return isElementwise && (has(left, "nonnegative") || Number(right.constant) % 2 === 0)
        ? ["nonnegative"]
        : [];
    }
    default:
      return [];
  }
}

export function operatorResult(written: string, args: readonly Type[], square: boolean): Type {
  if (args.some(isNothing)) return NOTHING;
  const name = simplest(written, args);
  const [left, right] = args;
  const declared = declaredResult(name, listOf(...args));
  if (name === "transpose" || name === "ctranspose") {
    const { facts, complex, constant } = left;
    const item = left.item && asValue(left.item);
    const shapes = isPlain(left) || is(left, "Cell") ? transposed(left.shapes) : undefined;
    return typeOf(declared.forms, {
      facts: isFunction(left) ? facts : [...facts, "data"],
      shapes,
      complex,
      item,
      constant: is(left, "number") ? constant : undefined,
    });
  }
  if (typeof left.constant === "number" && typeof right?.constant === "number" && Object.hasOwn(FOLDS, name))
    return numberType(FOLDS[name](left.constant, right.constant));
  const isTest = COMPARISONS.includes(name);
  const isRoot = /power$/.test(name) && !has(right, "whole") && !has(left, "nonnegative");
  const claims: Claim[] = isTest ? ["logical"] : [...(isRoot ? (["complex"] as const) : []), "same class"];
  const { facts, complex } = withClaims(declared, claims, args);
  const isDouble = !isTest && args.every((type) => has(type, "basic"));
  return typeOf(declared.forms, {
    facts: [
      ...facts,
      "data",
      ...(isDouble ? (["double"] as const) : []),
      ...(complex ? [] : factsOfResult(name, args, square)),
    ],
    shapes: args.every(isPlain) ? shapesOfResult(name, args) : undefined,
    complex,
  });
}

/** The elements of `first:last` or `first:step:last`, and their number. */
export function rangeResult(args: readonly Type[]): Type {
  if (args.some(isNothing)) return NOTHING;
  const [first, step, last] = args.length === 2 ? [args[0], numberType(1), args[1]] : args;
  const [from, by, to] = [first, step, last].map(({ constant }) =>
    typeof constant === "number" ? constant : Number.NaN,
  );
  const span = (to - from) / by;
  // A span that is nearly whole may be rounded up to the next element.
  const isClear = Number.isInteger(span) || span > 1 || span < -0.5;
  const isFilled = from === 1 && by > 0 && has(last, "positive") && isAmong(last.shapes, FILLED);
  const lowest = by > 0 ? first : by < 0 ? last : undefined;
  const facts = (["whole", "finite"] as const).filter((fact) => has(first, fact) && has(step, fact));
  const signs = (["positive", "nonnegative"] as const).filter((fact) => lowest && has(lowest, fact));
  return typeOf(["Matrix"], {
    facts: [...facts, ...signs, ...(args.every((type) => has(type, "double")) ? (["double"] as const) : [])],
    shapes: shapesOf([1], isClear ? [lengthOf(Math.floor(span) + 1)] : isFilled ? [1, 2] : LENGTHS),
  });
}

/** `[a, b]` or `[a; b]`. */
export function concatenationResult(name: string, args: Arguments): Type {
  const declared = declaredResult(name, args);
  const { types, listAt } = args;
  if (isNothing(declared)) return declared;
  const all = joinAll(types);
  if (name === "horzcat" && listAt === Infinity && types.length > 1 && is(all, ...STRING.forms)) {
    const texts = types.map(({ constant }) => constant);
    const isKnown =
      texts.every((text) => typeof text === "string") && texts.join("").length <= LONGEST_CONSTANT;
    return typeOf(STRING.forms, { constant: isKnown ? texts.join("") : undefined });
  }
  const isNumeric = types.every((type) => has(type, "double") || has(type, "logical"));
  const isDouble =
    isNumeric && types.some((type, i) => has(type, "double") && i < listAt && type.shapes !== EMPTY);
  // An empty list gives `[]`, which is of class double.
  const facts = all.facts.filter((fact) => listAt > 0 || fact !== "logical");
  const shapes = types.map((type) => type.shapes).reduce(name === "horzcat" ? sideBySide : stacked, EMPTY);
  const isRow = name === "horzcat" && listAt < Infinity && all.shapes === SCALAR && isPlain(all);
  const items = types.map((type) => (is(type, "Cell") ? type.item : isPlain(type) ? type : undefined));
  return typeOf(declared.forms, {
    facts: [
      ...facts,
      ...(types.length > 1 && !types.some(isFunction) ? (["data"] as const) : []),
      ...(isDouble ? (["double"] as const) : []),
    ],
    shapes:
      listAt === Infinity && types.every(isPlain)
        ? may(all, "string")
          ? eitherShape(shapes, EMPTY)
          : shapes
        : isRow
          ? eitherShape(ROW, EMPTY)
          : undefined,
    complex: all.complex,
    item: items.every((item) => item !== undefined) ? asValue(joinAll(items)) : undefined,
  });
}
