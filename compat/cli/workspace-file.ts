import { accessSync, constants, readFileSync } from "node:fs";
import { dirname, extname, resolve } from "node:path";
import { decodeText } from "../files/decode.ts";
import { disk } from "../files/disk.ts";
import { loadVariables, save } from "../files/index.ts";
import { writeError } from "../language/console.ts";
import { reasonOf } from "../language/errors.ts";
import type { Struct } from "../language/values/struct.ts";
import { UsageError } from "./usage.ts";
import { fitsJson, workspaceFromJson, workspaceToJson } from "./workspace-json.ts";

function isJson(path: string): boolean {
  const extension = extname(path).toLowerCase();
  if (extension === ".json" || extension === ".mat") return extension === ".json";
  throw new Error("A workspace file must end in .json or .mat.");
}

/** Turns whatever goes wrong with a file into a message that names it. */
function attempt<Result>(what: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new UsageError(`Cannot ${what}: ${reasonOf(error)}`);
  }
}

export function readWorkspace(path: string): Struct {
  return attempt(`check against ${path}`, () => {
    const bytes = readFileSync(path);
    const workspace = isJson(path) ? workspaceFromJson(decodeText(bytes)) : loadVariables(bytes, "-mat");
    if (Object.keys(workspace).length === 0) throw new Error("It holds no variables.");
    return workspace;
  });
}

function writeJson(path: string, workspace: Struct): void {
  disk().writeAtomically(path, [workspaceToJson(workspace)]);
  const omitted = Object.keys(workspace).filter((name) => !fitsJson(workspace[name]));
  if (omitted.length > 0)
    writeError(`JSON holds numbers and chars only. Save to a .mat file to keep ${omitted.join(", ")}.\n`);
}

/** Checks that a workspace can be saved to `path`, and gives the function that saves it. */
export function workspaceWriter(path: string): (workspace: Struct) => void {
  const what = `save to ${path}`;
  const target = resolve(path);
  const write = attempt(what, () => (isJson(path) ? writeJson : save));
  attempt(what, () => accessSync(dirname(target), constants.W_OK));
  return (workspace: Struct): void => attempt(what, () => write(target, workspace));
}
