import { createRequire } from "node:module";

export function sheetjs(): typeof import("@e965/xlsx") {
  return createRequire(import.meta.url)("@e965/xlsx");
}
