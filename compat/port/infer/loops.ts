/** What a `for` loop gives to its variable. */

import type { Term } from "../program.ts";
import { constantOf, isCallOf, lenderOf } from "../terms.ts";
import { EMPTY, eitherShape, FILLED, isAmong, lengthsAlong, ROW, SCALAR, shapesOf } from "../types/shapes.ts";
import {
  asValue,
  has,
  is,
  isNothing,
  isNumber,
  NOTHING,
  PLAIN,
  type Type,
  typeOf,
  VALUE,
} from "../types/type.ts";
import type { Flow } from "./flow.ts";
import { isPlain } from "./library.ts";
import type { Types } from "./types.ts";

/** The bounds of a range, if that is what a loop runs over. */
export function boundsOf(value: Term): Term[] | undefined {
  return isCallOf(value, "colon") && value.args.every(({ kind }) => kind !== "spread")
    ? value.args
    : undefined;
}

/** Whether a loop can run over the `data` of its matrix: a row of real doubles that nothing changes meanwhile. */
export function runsOverData(types: Types, value: Term): boolean {
  const type = types.of(value);
  const isRow = is(type, "Matrix") && isAmong(type.shapes, eitherShape(ROW, EMPTY));
  return isRow && has(type, "double") && !type.complex && !lenderOf(value)?.mutated;
}

export function isSureToRun(values: Type): boolean {
  return !isNothing(values) && isAmong(values.shapes, FILLED);
}

export function loopVariableType(types: Types, value: Term): Type {
  const values = types.of(value);
  if (isNothing(values)) return NOTHING;
  const { facts, complex, item } = values;
  const bounds = boundsOf(value)?.map((bound) => types.of(bound));
  if (bounds) {
    const forms = bounds.every(isNumber)
      ? (["number"] as const)
      : isNumber(bounds[0])
        ? (["number", "Matrix"] as const)
        : PLAIN.forms;
    return typeOf(forms, { facts, shapes: SCALAR });
  }
  if (runsOverData(types, value)) return typeOf(["number"], { facts });
  if (is(values, "Cell")) return typeOf(["Cell"], { item: item && asValue(item) });
  if (is(values, "StringArray")) return typeOf(values.forms);
  const forms = is(values, ...PLAIN.forms) ? PLAIN.forms.filter((form) => form !== "foreign") : VALUE.forms;
  return typeOf(forms, {
    facts,
    complex,
    shapes: isPlain(values) ? shapesOf(lengthsAlong(values.shapes, 0), [1]) : undefined,
  });
}

const COMPARISONS: Readonly<Record<string, (a: number, b: number) => boolean>> = {
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b,
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
};

/** Whether the constants that variables hold before a `while` loop show that it runs. */
export function holdsAtFirst(flow: Flow, test: Term): boolean {
  if (test.kind === "logic")
    return test.args[test.operator.startsWith("&") ? "every" : "some"]((part) => holdsAtFirst(flow, part));
  const numberIn = (term: Term): number | undefined => {
    const constant = term.kind === "variable" ? flow?.get(term.variable)?.constant : constantOf(term);
    return typeof constant === "number" ? constant : undefined;
  };
  if (test.kind !== "operator" || !Object.hasOwn(COMPARISONS, test.name)) return Boolean(numberIn(test));
  const [a, b] = test.args.map(numberIn);
  return a !== undefined && b !== undefined && COMPARISONS[test.name](a, b);
}
