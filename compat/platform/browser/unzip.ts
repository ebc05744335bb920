import * as library from "fflate";

export function fflate(): Pick<typeof library, "unzipSync"> {
  return { unzipSync: library.unzipSync };
}
