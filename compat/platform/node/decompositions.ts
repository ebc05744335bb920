import { createRequire } from "node:module";
import type { Decompositions } from "../browser/decompositions.ts";

let loaded: Decompositions | undefined;

/** ml-matrix, loaded when it is first used. */
export function decompositions(): Decompositions {
  loaded ??= createRequire(import.meta.url)("ml-matrix") as Decompositions;
  return loaded;
}
