/**
 * Compiling takes half of the command's start-up. So the build runs the command once and keeps V8's bytecode beside each
 * file (`tools/code-cache.ts`). It serves only the version of Node that made it; any other compiles as usual.
 */
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname } from "node:path";
import { Script } from "node:vm";

export function bytecodePathOf(path: string): string {
  return `${path}.${process.version}-${process.arch}.bytecode`;
}

/** From now on, `require` takes a `.cjs` file's bytecode if there is any. Gives the scripts by path, as they are loaded. */
export function useBytecode(): Map<string, Script> {
  const scripts = new Map<string, Script>();
  createRequire(import.meta.url).extensions[".cjs"] = (module: NodeJS.Module, path: string): void => {
    const bytecode = bytecodePathOf(path);
    const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
    const code = `(function (exports, require, module, __filename, __dirname) {${readFileSync(path, "utf8")}\n})`;
    // Bytecode keeps the name that it was compiled under. That is a copy, as a slice would keep the builder's whole path.
    const script = new Script(code, { filename: [...basename(path)].join(""), cachedData });
    scripts.set(path, script);
    script.runInThisContext()(module.exports, createRequire(path), module, path, dirname(path));
  };
  return scripts;
}
