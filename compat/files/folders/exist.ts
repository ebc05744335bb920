import { toChoice } from "../../language/options.ts";
import { simplifyLogical, toText, toTexts } from "../../language/values/convert.ts";
import { isText, sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Logical, Value } from "../../language/values/value.ts";
import { findInPlace, findMoved, findOnPath, hasDrive } from "../paths.ts";

function isThere(name: string, kind: "file" | "folder", find: typeof findOnPath): boolean {
  return (find(name, kind) ?? (hasDrive(name) ? findMoved(name, kind) : undefined)) !== undefined;
}

/**
 * 2 for a file and 7 for a folder, here or on the path; else 0. The kind `'file'` takes both, and `'dir'` only folders.
 * @gives finite, whole, nonnegative
 */
export function exist(name: Value, kind: Value = "file"): number {
  const path = toText(name, "exist: the name");
  const wanted = toChoice(kind, "exist: the kind", ["file", "dir", "var", "builtin", "class"]);
  if (wanted === "file" && (isThere(path, "file", findOnPath) || isThere(`${path}.m`, "file", findOnPath)))
    return 2;
  return (wanted === "file" || wanted === "dir") && isThere(path, "folder", findOnPath) ? 7 : 0;
}

function testEach(caller: string, names: Value, kind: "file" | "folder"): Logical {
  const found = toTexts(names, `${caller}: the name`).map((name) => +isThere(name, kind, findInPlace));
  return simplifyLogical(
    Matrix.of(isText(names) ? [1, 1] : sizeOf(names), Float64Array.from(found), "logical"),
  );
}

/** Whether a name, or each of several, is that of a file. */
export function isfile(name: string): boolean;
export function isfile(name: Value): Logical;
export function isfile(name: Value): Logical {
  return testEach("isfile", name, "file");
}

/** Whether a name, or each of several, is that of a folder. */
export function isfolder(name: string): boolean;
export function isfolder(name: Value): Logical;
export function isfolder(name: Value): Logical {
  return testEach("isfolder", name, "folder");
}

/** The older name of `isfolder`. */
export function isdir(name: string): boolean;
export function isdir(name: Value): Logical;
export function isdir(name: Value): Logical {
  return testEach("isdir", name, "folder");
}
