import type { Value } from "./value.ts";

/**
 * A 1×1 struct is a plain object, so TypeScript reads `tr.perf` as MATLAB does. A field may be
 * named `constructor` or `toString`: test for one with `Object.hasOwn`.
 */
export type Struct = { [field: string]: Value };

export function isStruct(value: unknown): value is Struct {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Whether `name` can name a variable or a field. Check it before using outside text as a key. */
export function isValidName(name: string): boolean {
  return /^[A-Za-z]\w*$/.test(name);
}

const CASELESS: WeakSet<Struct> = /* @__PURE__ */ new WeakSet();

/** Lets a dot find the fields of a struct in any letter case, as it does those of a network's parts. */
export function ignoreCase(struct: Struct): void {
  CASELESS.add(struct);
}

/** The field that `name` means in a struct. */
export function spellingIn(struct: Struct, name: string): string {
  if (!CASELESS.has(struct)) return name;
  return Object.keys(struct).find((key) => key.toLowerCase() === name.toLowerCase()) ?? name;
}
