import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { close, format, rng, warning } from "radbas";
import { run } from "radbas/port";
import { afterAll } from "vitest";
import { main } from "../../compat/cli/main.ts";
import { capture } from "./capture.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** A folder that is removed after the calling file's tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "radbas-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Copies each subfolder of `source` into `scratch`, so that what a script writes stays out of the repository. */
export function copyCases(source, scratch) {
  cpSync(source, scratch, { recursive: true });
  return readdirSync(source, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  );
}

/** Puts back the state in which MATLAB starts. */
export function restart() {
  rng("default");
  format();
  warning("on");
  close("all");
}

/** Carries out a command line in this process. */
export function radbas(...args) {
  restart();
  const { result, out, err } = capture(() => main(args));
  return { status: result, out, err };
}

/** Runs source text, with `files` as its helpers. */
export function runText(text, files = {}, options = {}) {
  restart();
  const resolver = { read: (path) => (Object.hasOwn(files, path) ? files[path] : undefined) };
  const { result, out, err } = capture(() => run(text, { resolver, workspace: true, ...options }));
  return { ...result, out, err };
}

/** What plain `tsc --strict` says about the modules in the subfolders of `folder`. */
export function typeErrors(folder) {
  const config = {
    extends: join(root, "tsconfig.json"),
    compilerOptions: { typeRoots: [join(root, "node_modules/@types")] },
    include: ["*/*.ts"],
  };
  writeFiles(folder, { "tsconfig.json": JSON.stringify(config), "package.json": '{ "type": "module" }' });
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const { stdout, stderr } = spawnSync(process.execPath, [tsc, "-p", folder], { encoding: "utf8" });
  return stdout + stderr;
}
