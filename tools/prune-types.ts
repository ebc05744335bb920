/** Removes the declarations that no entry point reaches. tsc writes one for every module, public or not. */
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import manifest from "../package.json" with { type: "json" };

const FOLDER: string = "dist/types";

const reached: Set<string> = new Set(
  Object.values(manifest.exports).flatMap((entry) =>
    typeof entry === "object" && "types" in entry ? normalize(entry.types) : [],
  ),
);
// A loop over a set also visits what is added on the way.
for (const file of reached) {
  for (const [, path] of readFileSync(file, "utf8").matchAll(/"(\.\.?\/[^"]+)\.ts"/g)) {
    reached.add(join(dirname(file), `${path}.d.ts`));
  }
}

for (const name of readdirSync(FOLDER, { recursive: true, encoding: "utf8" })) {
  if (name.endsWith(".d.ts") && !reached.has(join(FOLDER, name))) rmSync(join(FOLDER, name));
}
