import { createRequire } from "node:module";
import type { SpecialFunctions } from "../browser/special.ts";

let bundle: typeof import("../browser/special.ts") | undefined;

/**
 * One of stdlib's special functions. Their bundle, which `npm run generate` writes, is loaded when it is first
 * used. It goes by the package's name, so that it is still found from inside a user's bundle.
 */
export function special<Name extends keyof SpecialFunctions>(name: Name): SpecialFunctions[Name] {
  bundle ??= createRequire(import.meta.url)("radbas/internal/special") as NonNullable<typeof bundle>;
  return bundle.special(name);
}
