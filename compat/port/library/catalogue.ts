import { ENTRIES } from "./catalogue.generated.ts";
import type { Entry, Overload } from "./entry.ts";
import { isWithin, NOTHING, type Type, UNDEFINED, VALUE } from "./types.ts";

/** Functions for which `f.apply(x, ps)` is `f('apply', x, ps)`, and likewise `reverse`. */
export const PROCESSORS: RegExp = /^(?:mapminmax|mapstd|removeconstantrows|RandStream)$/;

/** The entry for the name of an export. */
export function entryOf(exported: string): Entry {
  return ENTRIES[exported];
}

/** The export that a script reaches by a MATLAB name: `class` is `class_`. */
export function exportFor(name: string): string | undefined {
  if (name.endsWith("_")) return undefined;
  return [name, `${name}_`].find((key) => Object.hasOwn(ENTRIES, key) && !ENTRIES[key].helper);
}

/** The fewest and the most arguments that a function takes. */
export function arityOf({ overloads }: Entry): [fewest: number, most: number] {
  if (overloads.length === 0) return [0, 0];
  return [
    Math.min(...overloads.map(([, required]) => required)),
    Math.max(...overloads.map(([parameters, , rest]) => (rest === NOTHING ? parameters.length : Infinity))),
  ];
}

/** Whether TypeScript lets a list be spread into the arguments from `position` on. */
export function takesListAt({ overloads }: Entry, position: number): boolean {
  return overloads.some(([, required, rest]) => rest !== NOTHING && position >= required);
}

export function isVoid({ overloads, constant }: Entry): boolean {
  return constant === undefined && overloads.every(([, , , result]) => result === NOTHING);
}

function accepts([parameters, required, rest]: Overload, args: readonly Type[], listAt: number): boolean {
  if (Math.min(args.length, listAt) < required || (listAt < args.length && rest === NOTHING)) return false;
  return args.every((type, i) => isWithin(type, parameters[i] ?? rest));
}

/** The result of the first overload that takes `args`, of which the one at `listAt` is spread. */
export function resultOf(entry: Entry, args: readonly Type[], listAt: number): Type {
  if (args.includes(NOTHING)) return NOTHING;
  const [first, ...others] = args;
  if (first !== UNDEFINED && first & UNDEFINED) {
    // A variable that may be unset has its declared type for TypeScript, so either overload may apply.
    return (
      resultOf(entry, [first & ~UNDEFINED, ...others], listAt) |
      resultOf(entry, [UNDEFINED, ...others], listAt)
    );
  }
  return entry.overloads.find((overload) => accepts(overload, args, listAt))?.[3] ?? VALUE;
}
