import type { Struct } from "../../language/values/struct.ts";
import { HOOKS, LIBRARY } from "../rewrite/target.ts";

/** Runs translated text with these variables, which it may change in place, and gives those that are set at its end. */
export type Runner = (library: object, variables: Struct) => Struct;

export function runnerOf(code: string): Runner {
  const execute = new Function(LIBRARY, HOOKS, `"use strict";\n${code}`);
  return (library, variables) => {
    let result: Struct = {};
    execute(library, { variables, keep: (workspace: Struct): Struct => (result = workspace) });
    return result;
  };
}
