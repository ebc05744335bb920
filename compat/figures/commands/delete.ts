import { deleteFiles } from "../../files/folders/change.ts";
import { toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { toGraphics } from "./targets.ts";

/** Removes files, by name or by a pattern with `*`, or graphics objects. */
export function delete_(...targets: Value[]): void {
  for (const target of targets) {
    if (isText(target)) deleteFiles(toText(target, "delete: each name"));
    else for (const graphic of toGraphics(target, "delete: what is not a file's name")) graphic.delete();
  }
}
