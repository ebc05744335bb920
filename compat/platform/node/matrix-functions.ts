import { createRequire } from "node:module";
import type { MatrixFunctions } from "../browser/matrix-functions.ts";

/** mathjs, loaded when it is first used. Its one-file build loads many times faster than its main entry. */
export function matrixFunctions(): MatrixFunctions {
  return createRequire(import.meta.url)("mathjs/lib/browser/math.js");
}
