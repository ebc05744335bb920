import { createRequire } from "node:module";
import type Delaunator from "delaunator";

export function delaunator(): typeof Delaunator {
  return createRequire(import.meta.url)("delaunator").default;
}
