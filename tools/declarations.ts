/**
 * Finishes the declarations. tsc writes one for every module, so those that no entry point reaches are removed.
 * Each of the others gets a twin for CommonJS.
 */
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import manifest from "../package.json" with { type: "json" };

const FOLDER: string = "dist/types";

const IMPORT: RegExp = /"(\.\.?\/[^"]+)\.ts"/g;

const reached: Set<string> = new Set(
  Object.values(manifest.exports).flatMap((entry) =>
    typeof entry === "object" && "node" in entry ? normalize(entry.default.types) : [],
  ),
);
// A loop over a set also visits what is added on the way.
for (const file of reached) {
  for (const [, path] of readFileSync(file, "utf8").matchAll(IMPORT)) {
    reached.add(join(dirname(file), `${path}.d.ts`));
  }
}

for (const name of readdirSync(FOLDER, { recursive: true, encoding: "utf8" })) {
  if (/\.d\.c?ts$/.test(name) && !reached.has(join(FOLDER, name))) rmSync(join(FOLDER, name));
}

for (const file of reached) {
  writeFileSync(file.replace(/\.ts$/, ".cts"), readFileSync(file, "utf8").replaceAll(IMPORT, '"$1.cts"'));
}
