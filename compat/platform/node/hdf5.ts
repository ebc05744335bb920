import { createRequire } from "node:module";

export function jsfive(): typeof import("jsfive") {
  return createRequire(import.meta.url)("jsfive");
}
