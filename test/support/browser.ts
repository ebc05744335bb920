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

/** The path of the first of some programs that is on the PATH. */
export const findProgram = (...names) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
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

/** Builds the site in a folder of the project and serves it below the host's root, if `isNeeded`. Gives its address. */
export function serveSite(path, isNeeded) {
  const folder = scratchFolder();
  let server: PreviewServer;
  beforeAll(async () => {
    if (!isNeeded) return;
    await stage(folder);
    const config = { root: join(folder, path), logLevel: "error" };
    await build({ ...config, base: "./" });
    server = await preview({ ...config, base: "/site/", preview: { host: "127.0.0.1", port: 0 } });
  });
  afterAll(() => server?.close());
  return () => new URL(server.resolvedUrls.local[0]);
}

/**
 * Serves a site, and opens it in Chromium before each test. `trouble` lists the page's uncaught errors, console errors
 * and requests to other hosts.
 */
export function openSite(path) {
  const executablePath = findProgram("chromium", "chromium-browser", "google-chrome");
  const addressOf = serveSite(path, executablePath);
  const site = { page: undefined, trouble: [] };
  let browser: Browser;

  beforeAll(async () => {
    if (executablePath)
      browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  });

  beforeEach(async ({ skip }) => {
    skip(!executablePath, "there is no chromium, chromium-browser or google-chrome on PATH");
    const address = addressOf();
    const context = await browser.newContext();
    const page = await context.newPage();
    const trouble = [];
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== address.origin) trouble.push(request.url());
    });
    await page.goto(address.href);
    Object.assign(site, { page, trouble });
    return () => context.close();
  });

  afterAll(() => browser?.close());
  return site;
}
