import { execSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { publint } from "publint";
import { beforeAll, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { dependency, node, root } from "../support/installed.ts";
import { scratchFolder, writeFiles } from "../support/scripts.ts";

const folder = scratchFolder();
let tarball = "";
let paths = [];

// npm 10 runs `prepare` whatever it is told, which would rebuild dist under the other tests. So a copy is packed.
beforeAll(() => {
  for (const path of [...manifest.files, "LICENSE", "README.md"]) {
    if (existsSync(join(root, path))) cpSync(join(root, path), join(folder, path), { recursive: true });
  }
  writeFiles(folder, { "package.json": JSON.stringify({ ...manifest, scripts: {} }) });
  const [{ filename, files }] = JSON.parse(execSync("npm pack --json", { cwd: folder, encoding: "utf8" }));
  tarball = join(folder, filename);
  paths = files.map(({ path }) => path);
});

test("the tarball holds the build, the licences and the first pages, and nothing else", () => {
  const wanted =
    /^(?:dist\/(?:(?:node|commonjs|browser|internal)\/.+\.(?:c?js|bytecode)|types\/.+\.d\.c?ts)|package\.json|LICENSE|THIRD-PARTY-NOTICES|README\.md|CHANGELOG\.md)$/;
  expect(paths.filter((path) => !wanted.test(path))).toEqual([]);
  expect(paths).toEqual(expect.arrayContaining(["LICENSE", "THIRD-PARTY-NOTICES", manifest.bin.radbas]));
});

test("no file of it names the folder in which it was built", () => {
  const built = realpathSync(join(root, "dist"));
  expect(paths.filter((path) => readFileSync(join(folder, path)).includes(built))).toEqual([]);
});

test("the build imports each run-time dependency, and no other package", () => {
  const named = paths
    .filter((path) => /^dist\/(?:browser|types|node)/.test(path))
    .flatMap((path) => [
      ...readFileSync(join(folder, path), "utf8").matchAll(
        /(?:^import .*from |\bimport\(|\(import\.meta\.url[^)]*\)\()"(?!\.|node:|radbas)((?:@[^/]+\/)?[^/"]+)/gm,
      ),
    ])
    .map(([, name]) => name);
  expect([...new Set(named)].sort()).toEqual(Object.keys(manifest.dependencies).sort());
});

test("the notices cover the bundled packages", () => {
  const notices = readFileSync(join(folder, "THIRD-PARTY-NOTICES"), "utf8");
  const bundled = Object.keys(manifest.devDependencies).filter((name) => /^(?:@stdlib\/|d3-)/.test(name));
  expect(bundled.filter((name) => !notices.includes(`== ${name} ==`))).toEqual([]);
  expect(notices).toContain("Apache License");
});

test("publint has nothing to say", async () => {
  const bytes = new Uint8Array(readFileSync(tarball));
  const { messages } = await publint({ pack: { tarball: bytes.buffer }, strict: true });
  expect(messages).toEqual([]);
});

test("arethetypeswrong passes for ES modules and CommonJS", () => {
  const attw = dependency("@arethetypeswrong/cli/dist/index.js");
  const { status, out, err } = node(folder, attw, tarball, "--no-definitely-typed");
  expect(status, out + err).toBe(0);
});
