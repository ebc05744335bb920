import { createRequire } from "node:module";

export function fflate(): Pick<typeof import("fflate"), "unzipSync" | "zipSync"> {
  return createRequire(import.meta.url)("fflate");
}
