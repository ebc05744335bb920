/** Writes THIRD-PARTY-NOTICES: the licence of each package whose code is bundled into `dist`. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "rolldown";
import { ENTRIES, external } from "../rolldown.config.ts";
import { builtInLibraries, libraryBuild } from "./on-demand.ts";

/** The folder of each bundled package, by name. */
async function bundledPackages(): Promise<Map<string, string>> {
  const input = Object.values(ENTRIES);
  const builds = [{ input, platform: "browser", external } as const, ...builtInLibraries().map(libraryBuild)];
  const results = await Promise.all(builds.map((options) => build({ ...options, output: {}, write: false })));
  const modules = results
    .flatMap(({ output }) => output)
    .flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
  // The detector was bundled before, into a generated module.
  modules.push("./node_modules/chardetng-wasm");
  const matches = modules
    .map((path) => path.replaceAll("\\", "/"))
    .sort()
    .flatMap((path) => [...path.matchAll(/^.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/g)]);
  return new Map(matches.map(([folder, name]) => [name, folder]));
}

/** For a package that ships no licence file, what its manifest says. */
function declaredLicence(folder: string): string {
  const { license, author } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  if (typeof license !== "string") throw new Error(`${folder} is bundled, but it names no licence.`);
  return `Licensed under ${license}${author ? ` by ${author.name ?? author}` : ""}, as its package.json says.`;
}

/** What follows an Apache licence is a text of its own, so that the licence itself is printed once. */
function textsIn(folder: string): string[] {
  const files = readdirSync(folder).filter((name) => /^(?:licen[cs]e|notice)/i.test(name));
  if (files.length === 0) return [declaredLicence(folder)];
  return files
    .flatMap((name) => readFileSync(`${folder}/${name}`, "utf8").split(/(?<=END OF TERMS AND CONDITIONS)/))
    .map((text) => text.trim())
    .filter((text) => text !== "");
}

const holders: Map<string, string[]> = new Map();
for (const [name, folder] of await bundledPackages()) {
  for (const text of textsIn(folder)) holders.set(text, [...(holders.get(text) ?? []), `== ${name} ==`]);
}

const sections: string[] = [...holders].map(([text, names]) => `\n${names.join("\n")}\n\n${text}\n`);
writeFileSync(
  "THIRD-PARTY-NOTICES",
  `radbas's files in dist/ include code from the packages below.\n${sections.join("")}`,
);
