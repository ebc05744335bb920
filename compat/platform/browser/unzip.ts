import * as library from "fflate";

export function fflate(): Pick<typeof library, "unzipSync" | "zipSync"> {
  return { unzipSync: library.unzipSync, zipSync: library.zipSync };
}
