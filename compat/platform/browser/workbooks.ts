import * as library from "@e965/xlsx";

export function sheetjs(): typeof library {
  return library;
}
