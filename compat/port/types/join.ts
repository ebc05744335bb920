/** The union of two types, and whether two are the same. */

import { lineageOf } from "../classes.ts";
import { eitherShape } from "./shapes.ts";
import {
  type Field,
  type Form,
  has,
  isNothing,
  may,
  NO_ELEMENTS,
  NOTHING,
  type Type,
  typeOf,
} from "./type.ts";

function joinFields(a: ReadonlyMap<string, Field>, b: ReadonlyMap<string, Field>): Type["fields"] {
  if (a === NO_ELEMENTS || b === NO_ELEMENTS) return a === NO_ELEMENTS ? b : a;
  const fields = new Map<string, Field>();
  for (const name of [...a.keys(), ...b.keys()]) {
    if (fields.has(name)) continue;
    const [x, y] = [a.get(name), b.get(name)];
    const optional = !x || !y || x.optional || y.optional;
    fields.set(name, { type: join(x?.type ?? NOTHING, y?.type ?? NOTHING), optional });
  }
  return fields;
}

/** The type of a value that is of either type. */
export function join(a: Type, b: Type): Type {
  if (a === b || isNothing(b)) return a;
  if (isNothing(a)) return b;
  if (isSame(a, b)) return a;
  // A detail survives if each side that has its form knows it.
  const detail = <Detail>(
    forms: Form[],
    x: Detail | undefined,
    y: Detail | undefined,
    both: (x: Detail, y: Detail) => Detail | undefined,
  ): Detail | undefined => {
    if (x === y || !may(a, ...forms) || !may(b, ...forms)) return x ?? y;
    return x === undefined || y === undefined ? undefined : both(x, y);
  };
  return typeOf([...a.forms, ...b.forms], {
    facts: a.facts.filter((fact) => has(b, fact)),
    shapes: eitherShape(a.shapes, b.shapes),
    complex: a.complex || b.complex,
    constant: Object.is(a.constant, b.constant) ? a.constant : undefined,
    fields: detail(["Struct", "StructArray"], a.fields, b.fields, joinFields),
    item: detail(["Cell"], a.item, b.item, join),
    targets: detail(["Network"], a.targets, b.targets, eitherShape),
    class: detail(["Instance", "Network"], a.class, b.class, (x, y) =>
      lineageOf(x).find((type) => lineageOf(y).includes(type)),
    ),
    object: detail(["Instance", "Network"], a.object, b.object, () => undefined),
    callees: detail(["FunctionHandle"], a.callees, b.callees, (x, y) => [...new Set([...x, ...y])]),
  });
}

export function joinAll(types: readonly Type[]): Type {
  return types.reduce(join, NOTHING);
}

function sameItems<Item>(a: readonly Item[] = [], b: readonly Item[] = []): boolean {
  return a === b || (a.length === b.length && a.every((item) => b.includes(item)));
}

function sameFields(a: Type["fields"], b: Type["fields"]): boolean {
  if (!a || !b || a === b || a === NO_ELEMENTS || b === NO_ELEMENTS) return a === b;
  return (
    a.size === b.size &&
    [...a].every(([name, { type, optional }]) => {
      const other = b.get(name);
      return other?.optional === optional && isSame(other.type, type);
    })
  );
}

export function isSame(a: Type | undefined, b: Type | undefined): boolean {
  if (!a || !b || a === b) return a === b;
  return (
    a.shapes === b.shapes &&
    a.complex === b.complex &&
    a.targets === b.targets &&
    a.class === b.class &&
    a.object === b.object &&
    Object.is(a.constant, b.constant) &&
    sameItems(a.forms, b.forms) &&
    sameItems(a.facts, b.facts) &&
    sameItems(a.callees, b.callees) &&
    sameFields(a.fields, b.fields) &&
    isSame(a.item, b.item)
  );
}
