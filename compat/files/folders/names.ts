/** Building and cutting paths, without looking at the disk. */

import { separator } from "#platform/files";
import { MatlabError } from "../../language/errors.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { toText, toTexts } from "../../language/values/convert.ts";
import { asCell } from "../../language/values/foreign-cell.ts";
import { StringArray } from "../../language/values/string-array.ts";
import type { Value } from "../../language/values/value.ts";
import { splitPath } from "../paths.ts";

/** The character between the parts of a path. */
export function filesep(): string {
  return separator();
}

/** The character between the folders in a list such as `genpath` gives. */
export function pathsep(): string {
  return separator() === "/" ? ":" : ";";
}

export function joinPath(parts: readonly string[]): string {
  const joined = parts.filter((part) => part !== "").join("/");
  // A doubled separator has a meaning at the start, and after the scheme of a URL.
  return joined.replace(/(?<!^|\w\w:)[\\/]+\/|(?<!^|\w\w:)\/\/+/g, "/").replaceAll("/", separator());
}

/**
 * Joins the parts of a path. If some are cell or string arrays, there is a path for each element.
 * @gathers
 */
export function fullfile(...parts: string[]): string;
export function fullfile(...parts: Value[]): string | Cell<string> | StringArray;
export function fullfile(...parts: Value[]): string | Cell<string> | StringArray {
  const lists = parts.map((part) => toTexts(part, "fullfile: each part"));
  const arrays = parts.map(asCell).filter((part) => part instanceof Cell || part instanceof StringArray);
  const shape = arrays.find(({ count }) => count !== 1) ?? arrays[0];
  if (lists.some(({ length }) => length !== 1 && length !== shape?.count)) {
    throw new MatlabError("fullfile: the parts that are arrays must have the same size.");
  }
  const pathAt = (k: number): string => joinPath(lists.map((list) => list[k] ?? list[0]));
  if (!shape) return pathAt(0);
  const paths = Array.from({ length: shape.count }, (_, k) => pathAt(k));
  return arrays.some((array) => array instanceof StringArray)
    ? new StringArray(shape.size, paths)
    : new Cell(shape.size, paths);
}

type Part = string | StringArray;
type Parts = [folder: Part, name: Part, extension: Part];

/** The folder, the name and the extension of a path. Both `/` and `\` separate. */
export const fileparts: Multiple<[path: Value], Parts> = multiple("fileparts", (_, path): Parts => {
  const [folder, name, extension] = splitPath(toText(path, "fileparts: the path"));
  const like = (text: string): Part => (path instanceof StringArray ? new StringArray([1, 1], [text]) : text);
  return [
    like(/^(?:[a-z]:)?[\\/]$/i.test(folder) ? folder : folder.slice(0, -1)),
    like(name),
    like(extension),
  ];
});
