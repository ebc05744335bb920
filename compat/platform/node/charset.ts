import { createRequire } from "node:module";
import type { Charsets } from "../browser/charset.ts";

let loaded: Charsets | undefined;

/** The bundle that `npm run generate` writes. It goes by the package's name, so that a user's bundle finds it too. */
export function charsets(): Charsets {
  loaded ??= createRequire(import.meta.url)("radbas/internal/charset").charsets() as Charsets;
  return loaded;
}
