import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import manifest from "../../package.json" with { type: "json" };
import { scratchFolder, writeFiles } from "./scripts.ts";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Runs Node in `cwd`. */
export function node(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
  return { status, out: stdout, err: stderr };
}

/** The path of a file in one of the project's dependencies. */
export function dependency(path) {
  return join(root, "node_modules", path);
}

/** A user's project, with the last build and its run-time dependencies installed, and nothing else. */
export function userProject() {
  const folder = writeFiles(scratchFolder(), { "package.json": '{ "type": "module" }' });
  for (const path of ["package.json", "dist"]) {
    cpSync(join(root, path), join(folder, "node_modules/radbas", path), { recursive: true });
  }
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(folder, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(dependency(name), link, "junction");
  }
  return folder;
}
