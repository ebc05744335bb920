import { createRequire } from "node:module";
import type { SpecialFunctions } from "../browser/special.ts";

const loaded: Partial<SpecialFunctions> = {};

/** One of stdlib's special functions, loaded when it is first used. */
export function special<Name extends keyof SpecialFunctions>(name: Name): SpecialFunctions[Name] {
  loaded[name] ??= createRequire(import.meta.url)(`@stdlib/math-base-special-${name}`);
  return loaded[name] as SpecialFunctions[Name];
}
