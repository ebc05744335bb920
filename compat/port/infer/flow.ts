/** The type of each variable at one point in a routine. It follows control flow as TypeScript's narrowing does. */
import type { Variable } from "../program.ts";
import { isSame, join } from "../types/join.ts";
import { isNothing, type Type, typeOf, UNDEFINED } from "../types/type.ts";

/** A variable without an entry has not been assigned. A point that cannot be reached has no map. */
export type Flow = Map<Variable, Type> | undefined;

export function fork(flow: Flow): Flow {
  return flow && new Map(flow);
}

/** The types where several paths meet. */
export function merge(paths: readonly Flow[]): Flow {
  const [first, ...others] = paths.filter((path) => path !== undefined);
  const merged = fork(first);
  for (const other of merged ? others : []) {
    for (const [variable, type] of merged ?? []) {
      const there = other.get(variable) ?? UNDEFINED;
      if (there !== type) merged?.set(variable, join(type, there));
    }
    for (const [variable, type] of other)
      if (!merged?.has(variable)) merged?.set(variable, join(type, UNDEFINED));
  }
  return merged;
}

export function isSameFlow(a: Flow, b: Flow): boolean {
  if (!a || !b) return a === b;
  return a.size === b.size && [...a].every(([variable, type]) => isSame(type, b.get(variable)));
}

/** The types after a loop that is sure to run. TypeScript does not know that, and keeps the forms of every path. */
export function afterRunning(ran: Flow, everyPath: Flow): Flow {
  for (const [variable, type] of everyPath ?? []) {
    const known = ran?.get(variable);
    // What the loop assigns may not be known yet. The forms alone would pass for an array, and widen what reads it for good.
    if (known && known !== type)
      everyPath?.set(variable, isNothing(known) ? known : typeOf(type.forms, known));
  }
  return everyPath;
}
