// The page's main path in Firefox, whose stack traces, storage and workers are not Chromium's.
// Playwright needs a Firefox of its own making, so Puppeteer drives the installed one.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { findProgram, serveSite } from "../support/browser.ts";
import { scratchFolder, writeFiles } from "../support/scripts.ts";

const executablePath = findProgram("firefox-esr", "firefox");
const addressOf = serveSite("examples/page", executablePath);
const files = {
  "main.m": "x = load('x.txt');\ndisp(sum(x))\n\nninth(x);",
  "ninth.m": "function y = ninth(x)\n\ny = x(9);\n",
  "x.txt": "1 2",
};
const folder = writeFiles(scratchFolder(), files);

test.skipIf(!executablePath)(
  "the tutorial runs, an added script's error names its lines, and the project outlasts a reload",
  async () => {
    const browser = await launch({ browser: "firefox", executablePath });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const textsOf = (selector) => page.$$eval(selector, (all) => all.map((element) => element.textContent));
    const shows = (selector, pattern) =>
      expect.poll(async () => (await textsOf(selector))[0], { timeout: 60_000 }).toMatch(pattern);

    await page.goto(addressOf().href);
    await shows("#status", /Finished/);
    const port = readFileSync(new URL("../../examples/tutorial/tutorial.ts", import.meta.url), "utf8");
    expect(await textsOf("#typescript")).toEqual([port]);
    expect(await page.$eval("figure img", (img) => img.decode().then(() => img.naturalWidth))).toBe(560);

    await (await page.$("#chosen-files")).uploadFile(...Object.keys(files).map((name) => join(folder, name)));
    for (const visit of ["first", "second"]) {
      await shows("#run", "Run main.m");
      await page.click("#run");
      await shows("#status", "Failed");
      await shows("#output", "3");
      expect(await textsOf("#faults .place"), visit).toEqual([
        "ninth.m, line 3: y = x(9);",
        "Line 4: ninth(x);",
      ]);
      expect((await textsOf(".cm-lintRange-error")).join("")).toBe("ninth(x);");
      await page.reload();
    }
  },
);
