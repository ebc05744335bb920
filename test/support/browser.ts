import { cpSync, existsSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Browser, chromium } from "playwright-core";
import { build as buildLibrary } from "rolldown";
import { build, type PreviewServer, preview } from "vite";
import { afterAll, beforeAll, beforeEach } from "vitest";
import libraryBuilds from "../../rolldown.config.ts";
import { scratchFolder } from "./scripts.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find(existsSync);

/** Lays out the package in `folder` with a fresh browser build, so that its manifest resolves "radbas". */
async function stage(folder) {
  for (const path of ["package.json", "dist/internal", "examples", "test/browser/probe"])
    cpSync(join(root, path), join(folder, path), { recursive: true });
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"), "junction");
  const config = libraryBuilds.find(({ platform }) => platform === "browser");
  await buildLibrary({
    ...config,
    cwd: root,
    output: { ...config.output, dir: join(folder, config.output.dir) },
  });
}

/**
 * Builds the site in a folder of the project, serves it below the host's root, and opens it in Chromium before each
 * test. `trouble` lists the page's uncaught errors, console errors and requests to other hosts.
 */
export function openSite(path) {
  const folder = scratchFolder();
  const site = { page: undefined, trouble: [] };
  let server: PreviewServer;
  let browser: Browser;

  beforeAll(async () => {
    if (!executablePath) return;
    await stage(folder);
    const config = { root: join(folder, path), logLevel: "error" };
    await build({ ...config, base: "./" });
    server = await preview({ ...config, base: "/site/", preview: { host: "127.0.0.1", port: 0 } });
    browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  });

  beforeEach(async ({ skip }) => {
    skip(!executablePath, "there is no chromium, chromium-browser or google-chrome on PATH");
    const address = new URL(server.resolvedUrls.local[0]);
    const page = await browser.newPage();
    const trouble = [];
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== address.origin) trouble.push(request.url());
    });
    await page.goto(address.href);
    Object.assign(site, { page, trouble });
    return () => page.close();
  });

  afterAll(async () => {
    await browser?.close();
    await server?.close();
  });
  return site;
}
