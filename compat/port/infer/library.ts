/** The results of library functions: the declared type, and what the function's `@gives` tag adds to it. */

import { accepts, declaredType, entryOf } from "../library/catalogue.ts";
import type { Claim } from "../library/entry.ts";
import {
  ANY_SHAPE,
  broadcast,
  countsOf,
  EMPTY,
  eitherShape,
  FILLED,
  isAmong,
  LENGTHS,
  type Length,
  lengthOf,
  lengthsAlong,
  NO_SHAPE,
  ROW,
  reduced,
  SCALAR,
  type Shapes,
  shapesOf,
  TWO_DIMENSIONS,
  transposed,
  UNFILLED,
} from "../types/shapes.ts";
import {
  DATA,
  type Fact,
  has,
  is,
  isNothing,
  isNumber,
  isTable,
  may,
  NOTHING,
  PLAIN,
  type Type,
  typeOf,
  VALUE,
  withFacts,
} from "../types/type.ts";

/** Options that change neither the class nor the size of a result. */
const NEUTRAL: ReadonlySet<unknown> = /* @__PURE__ */ new Set(["omitnan", "includenan", "ascend", "descend"]);

/** Functions whose sign at a constant is worth knowing, since a root is often taken of them. */
const SIGNED: Readonly<Record<string, (x: number) => number>> = {
  sin: Math.sin,
  cos: Math.cos,
  tan: Math.tan,
  log: Math.log,
};

/** Whether it is sure to be an array of numbers, logicals or chars. */
export function isPlain(type: Type): boolean {
  return is(type, ...PLAIN.forms) || has(type, "basic");
}

/** The lengths that a number may stand for. */
export function lengthsOf(count: Type): readonly Length[] {
  if (typeof count.constant === "number") return [lengthOf(count.constant)];
  return has(count, "positive") ? [1, 2] : LENGTHS;
}

function isOneNumber(type: Type): boolean {
  return type.shapes === SCALAR && has(type, "double");
}

function axisOf({ constant }: Type): 0 | 1 | undefined {
  return constant === 1 ? 0 : constant === 2 ? 1 : undefined;
}

/** The size of `sum(x)`, `sum(x, dim)` or `sum(x, 'all')`. */
function reducedAlong(x: Type, [dim, ...others]: readonly Type[]): Shapes {
  if (!dim) return reduced(x.shapes);
  if (dim.constant === "all") return SCALAR;
  return others.length === 0 && axisOf(dim) !== undefined ? reduced(x.shapes, axisOf(dim)) : ANY_SHAPE;
}

/** The size that at least `fewest` lengths spell. One alone is a square's, and `[]` among two is worked out. */
function sizeGiven(lengths: readonly Type[], fewest: 1 | 2): Shapes | undefined {
  const isOpen = ({ shapes }: Type): boolean => fewest === 2 && shapes === EMPTY;
  if (lengths.length < fewest || lengths.length > 2) return undefined;
  if (!lengths.every((length) => isOneNumber(length) || isOpen(length))) return undefined;
  const [rows, columns = rows] = lengths.map((length) => (isOpen(length) ? LENGTHS : lengthsOf(length)));
  return shapesOf(rows, columns);
}

function shapesBy(claim: Claim, args: readonly Type[]): Shapes | undefined {
  const [first, second, ...others] = args;
  switch (claim) {
    case "scalar":
      return SCALAR;
    case "row":
      return eitherShape(ROW, EMPTY);
    case "two dimensions":
      return TWO_DIMENSIONS;
    case "spaced":
    case "permutation": {
      const count = claim === "permutation" ? (second ?? first) : others[0];
      return !count ? shapesOf([1], [2]) : args.every(isOneNumber) ? shapesOf([1], lengthsOf(count)) : ROW;
    }
    case "spread size":
      // The second argument chooses the weights.
      return first && isPlain(first) && (!second || isOneNumber(second))
        ? reducedAlong(first, others)
        : undefined;
    case "processed size": {
      const data = typeof first?.constant === "string" ? second : first;
      const keepsSize = typeof first?.constant !== "string" || ["apply", "reverse"].includes(first.constant);
      return keepsSize && data && isPlain(data) && !may(data, "string") ? data.shapes : undefined;
    }
    case "same size":
      return first?.shapes;
    case "transposed size":
      return first && isPlain(first) ? transposed(first.shapes) : undefined;
    case "reshaped size":
      return sizeGiven(args.slice(1), 2);
    case "drawn size":
      // The two parameters of a distribution come before the size.
      if (!second || !isPlain(first) || !isPlain(second)) return undefined;
      return others.length === 0 ? broadcast(first.shapes, second.shapes) : sizeGiven(others, 1);
    case "broadcast size":
      return args.map(({ shapes }) => shapes).reduce(broadcast, SCALAR);
    case "reduced size":
      return first && isPlain(first) ? reducedAlong(first, args.slice(1)) : undefined;
    case "extreme size":
      if (second && others.length === 0) return broadcast(first.shapes, second.shapes);
      if (!first || !isPlain(first)) return undefined;
      // The largest of no elements is no element.
      return eitherShape(reducedAlong(first, others), isAmong(first.shapes, FILLED) ? NO_SHAPE : UNFILLED);
    case "given size":
      return first ? sizeGiven(args, 1) : SCALAR;
    case "network size":
      if (first?.targets === undefined || !second || !isPlain(second)) return undefined;
      return shapesOf(lengthsAlong(first.targets, 0), isAmong(second.shapes, FILLED) ? [1, 2] : LENGTHS);
    default:
      return undefined;
  }
}

function factsBy(claim: Claim, args: readonly Type[], isArray: boolean): Fact[] {
  const every = (...facts: Fact[]): Fact[] => facts.filter((fact) => args.every((type) => has(type, fact)));
  switch (claim) {
    case "data":
    case "table":
      return [claim];
    case "stays table":
      return args.length > 0 && isTable(args[0]) ? ["table"] : [];
    case "same class":
      return every("double");
    case "promoted class":
      return args.every((type) => has(type, "basic") && !may(type, "string")) ? ["double"] : every("double");
    case "double":
    case "logical":
    case "whole":
    case "finite":
    case "nonnegative":
      return isArray ? [claim] : [];
    case "rounded":
      return args.length === 1 && isArray ? ["whole"] : [];
    case "stays whole":
      return every("whole", "finite");
    case "stays nonnegative":
      return args.length > 0 && args.every((type) => type.shapes === EMPTY || has(type, "nonnegative"))
        ? ["nonnegative"]
        : [];
    case "positions":
      return isArray ? ["double", "whole", "finite", "positive"] : [];
    case "count": {
      const isFilled = args.length > 0 && !countsOf(args[0].shapes).includes(0);
      return ["double", "whole", "finite", isFilled ? "positive" : "nonnegative"];
    }
    default:
      return [];
  }
}

function mayBeComplex(claims: readonly Claim[], args: readonly Type[]): boolean {
  const [first = VALUE] = args;
  if (claims.includes("complex")) return true;
  if (claims.includes("complex below zero") && !has(first, "nonnegative")) return true;
  if (claims.includes("complex beyond one") && !(Math.abs(Number(first.constant)) <= 1)) return true;
  const isReal = claims.some((claim) => ["real", "double", "logical", "count", "positions"].includes(claim));
  return (!isReal || claims.includes("stays complex")) && args.some(({ complex }) => complex);
}

/** Whether an argument is a word, such as `'linear'`, that says nothing of the result's class. */
function isOption({ constant }: Type): boolean {
  return typeof constant === "string" && /^(?!(?:single|logical|char|like)$)[a-z]{3,}$/i.test(constant);
}

/** A declared result, with what is claimed of it for these arguments. */
export function withClaims(declared: Type, claims: readonly Claim[], given: readonly Type[]): Type {
  const args = given.filter(({ constant }, i) => i === 0 || !NEUTRAL.has(constant));
  const data = args.filter((type, i) => i === 0 || !isOption(type));
  const isArray = isPlain(declared) || (data.length > 0 && data.every(isPlain));
  const complex = mayBeComplex(claims, data);
  if (claims.length === 0) {
    // Only an element-wise function of a complex number gives one where its type says `number`.
    return complex && args.every((type) => is(type, "number"))
      ? typeOf(declared.forms, { complex })
      : declared;
  }
  // Some forms of a call give a struct, as `spline` without points does.
  const facts = is(declared, "Struct") ? [] : claims.flatMap((claim) => factsBy(claim, data, isArray));
  const shapes = claims
    .map((claim) => (isArray ? shapesBy(claim, args) : undefined))
    .find((found) => found !== undefined);
  const targets =
    claims.includes("network") && args[1] && isAmong(args[1].shapes, TWO_DIMENSIONS)
      ? args[1].shapes
      : undefined;
  return typeOf(declared.forms, {
    ...declared,
    facts: complex ? facts.filter((fact) => ["double", "data", "table"].includes(fact)) : facts,
    shapes: shapes ?? declared.shapes,
    complex,
    item: claims.includes("holds data") ? DATA : declared.item,
    targets,
  });
}

/** The arguments of a call. Those from `listAt` on include a list, so their number is not known. */
export interface Arguments {
  readonly types: readonly Type[];
  readonly listAt: number;
}

export function listOf(...types: readonly Type[]): Arguments {
  return { types, listAt: Infinity };
}

/** The type that the library declares for an output of a call, or of `.outputs` with a `count`. */
export function declaredResult(
  name: string,
  { types, listAt }: Arguments,
  count?: number,
  position: number = 0,
): Type {
  if (types.some(isNothing)) return NOTHING;
  const entry = entryOf(name);
  const overload = (count === undefined ? entry.overloads : (entry.outputs ?? [])).find(
    (candidate) => accepts(candidate, types, listAt) && (candidate.counts?.includes(Number(count)) ?? true),
  );
  if (!overload) return VALUE;
  const result = overload.results[position] ?? overload.more;
  return result !== undefined ? declaredType(result) : count === undefined ? NOTHING : VALUE;
}

export function libraryResult(name: string, args: Arguments, count?: number, position: number = 0): Type {
  const declared = declaredResult(name, args, count, position);
  if (isNothing(declared)) return declared;
  const { gives = [] } = entryOf(name);
  const claims = gives[Math.min(position, gives.length - 1)] ?? [];
  const types = args.listAt < Infinity ? [VALUE, VALUE, VALUE, ...args.types] : args.types;
  const result = withClaims(declared, claims, types);
  const isAboveZero =
    Object.hasOwn(SIGNED, name) &&
    types.length === 1 &&
    isNumber(types[0]) &&
    SIGNED[name](Number(types[0].constant)) > 1e-9;
  return isAboveZero ? withFacts(result, "nonnegative") : result;
}
