/** The libraries that set a report's prose. Only the command line writes reports, so a browser has no twin of this. */
import { createRequire } from "node:module";

export function marked(): typeof import("marked") {
  return createRequire(import.meta.url)("marked");
}

export function temml(): Pick<typeof import("temml"), "renderToString"> {
  return createRequire(import.meta.url)("temml");
}
