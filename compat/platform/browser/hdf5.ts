import * as library from "jsfive";

export function jsfive(): typeof library {
  return library;
}
