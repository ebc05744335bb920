import { existsSync, readdirSync, readFileSync } from "node:fs";
import { afterEach, expect, test } from "vitest";
import { openSite } from "../support/browser.ts";
import { expectNear } from "../support/gap.ts";
import { scratchFolder, writeFiles } from "../support/scripts.ts";

const site = openSite("examples/page");
const scratch = scratchFolder();
const examples = new URL("../../examples/", import.meta.url);
const read = (path) => readFileSync(new URL(path, examples), "utf8");

const button = (name) => site.page.getByRole("button", { name });
const editor = () => site.page.getByLabel("Script", { exact: true });
const textOf = (selector) => site.page.locator(selector).textContent();
const status = (pattern) => site.page.getByRole("status").filter({ hasText: pattern }).waitFor();

async function start(script) {
  await editor().fill(script);
  await editor().press("Control+Enter");
}

async function run(script, end = /Finished/) {
  await start(script);
  await status(end);
}

async function download(name) {
  const [file] = await Promise.all([
    site.page.waitForEvent("download"),
    site.page.getByRole("link", { name }).click(),
  ]);
  return readFileSync(await file.path(), "utf8");
}

afterEach(() => expect(site.trouble).toEqual([]));

test("the page opens with the tutorial's port and figure", async () => {
  await status(/Finished/);
  expect(await editor().inputValue()).toBe(read("tutorial/tutorial.m"));
  expect(await textOf("#typescript")).toContain("const net = newgrnn(X, Y, 1);");
  const width = await site.page.getByRole("img").evaluate((img) => img.decode().then(() => img.naturalWidth));
  expect(width).toBeGreaterThan(400);
  expect(await download("tutorial-figure-1.svg")).toMatch(/^<svg.*真实值.*拟合值/s);
});

test("the tutorial's outputs are within 1e-13 of those from 50-digit arithmetic", async () => {
  await run(`${await editor().inputValue()}\nfprintf('%.17g ', simY)`);
  const printed = (await textOf("#output")).trim().split(" ").map(Number);
  expectNear(printed, JSON.parse(read("tutorial/reference.json")).simY.data, 1e-13);
});

test("every example is offered, runs with its data, and shows the port that is beside it", async () => {
  const names = readdirSync(examples).filter((name) => existsSync(new URL(`${name}/${name}.m`, examples)));
  expect(names).toContain("tutorial");
  for (const name of names) {
    await site.page.getByRole("combobox").selectOption(`${name}.m`);
    await status(/Finished|Failed/);
    expect(await textOf("#faults")).toBe("");
    expect(await textOf("#typescript")).toBe(read(`${name}/${name}.ts`));
  }
});

test.for([
  ["a silent endless loop", "disp('tick')\nwhile true\nend"],
  ["one that floods the output", "while true\n  disp('tick'), fprintf(2, 'tock\\n');\nend"],
])("output shows as it is printed, and Stop ends %s", async ([, script]) => {
  await start(script);
  await site.page.getByRole("log").filter({ hasText: "tick" }).waitFor();
  await button("Stop").click();
  await status("Stopped");
  await expect.poll(() => site.page.workers(), { timeout: 30_000 }).toEqual([]);
  await run("disp(6 * 7)");
  expect((await textOf("#output")).trim()).toBe("42");
});

test("a long output keeps its end, and says so", async () => {
  await run("for k = 1:100000\n  fprintf('%d\\n', k);\nend");
  const [note, , ...lines] = (await textOf("#output")).trimEnd().split("\n");
  expect(note).toBe("[Earlier output is left out.]");
  expect(lines).toEqual(lines.map((_, i) => String(100_001 - lines.length + i)));
  expect(lines.length).toBeGreaterThan(30_000);
});

test("markup stays text in the output, the port, an error and a figure", async () => {
  const markup = '<img src="x" onerror="document.title=1"><b>&amp;</b>';
  await run(`disp('${markup}')\ntitle('${markup}')\nerror('${markup}')`, /Failed/);
  expect(await textOf("#output")).toBe(`${markup}\n`);
  expect(await textOf("#faults")).toContain(`Error: ${markup}`);
  expect(await textOf("#typescript")).toContain("<b>&amp;</b>");
  expect(await download("figure-1.svg")).toContain("&#60;b&#62;&#38;amp;");
  expect(await site.page.locator('b, img[src="x"]').count()).toBe(0);
});

test.for([
  ["a syntax error", "y = (1 +;"],
  ["an error in the run", "y = x(5);"],
  ["an unknown function", "y = nosuchfunction(x);"],
])("%s leads to its line", async ([, line]) => {
  await run(`x = 1:3;\n\n${line}\nz = 1;`, /Failed/);
  await button(`Line 3: ${line}`).press("Enter");
  const selected = await editor().evaluate((area) =>
    area.value.slice(area.selectionStart, area.selectionEnd),
  );
  expect(selected).toBe(line);
});

test("each run starts afresh", async () => {
  for (let i = 0; i < 2; i++) {
    await run("fprintf('%.4f', rand)");
    // MATLAB's first random number.
    expect(await textOf("#output")).toBe("0.8147");
  }
});

test("closed figures are shown, and one that changes between sections only once", async () => {
  await run("plot(1:3), close\n%% Second\nfigure(2), plot(1:3)\n%% Third\ntitle('Later')");
  expect(await site.page.getByRole("img").count()).toBe(2);
  expect(await download("figure-2.svg")).toContain("Later");
});

test("a script reads the visitor's files, calls their helpers, and offers what it writes", async () => {
  await site.page.locator("#chosen-files").setInputFiles([
    { name: "data.csv", mimeType: "text/csv", buffer: Buffer.from("1,2\n3,4\n") },
    { name: "twice.m", mimeType: "text/plain", buffer: Buffer.from("function y = twice(x)\ny = 2 * x;\n") },
  ]);
  await run("load data.csv\ncsvwrite('result.csv', twice(data))");
  expect(await textOf("#written")).toBe("result.csv");
  expect(await download("result.csv")).toBe("2,4\n6,8\n");
});

test("a chosen folder keeps its subfolders", async () => {
  writeFiles(scratch, { "data/x.txt": "21", "lib/deep/twice.m": "function y = twice(x)\ny = 2 * x;\n" });
  await site.page.locator("#chosen-folder").setInputFiles(scratch);
  await run("addpath(genpath('lib'))\nfprintf('%d', twice(load('data/x.txt')))");
  expect(await textOf("#output")).toBe("42");
});

test("a figure that is saved as PNG is offered as SVG, and the script goes on", async () => {
  await run("plot(1:3), print -dpng fit.png");
  expect(await textOf("#output")).toContain("a browser writes only SVG");
  expect(await download("fit.png.svg")).toMatch(/^<svg/);
});

test("a pasted script outlasts a look at an example", async () => {
  await site.page.getByRole("combobox").selectOption("Your own script");
  await editor().fill("x = 1");
  await site.page.getByRole("combobox").selectOption("tutorial.m");
  await site.page.getByRole("combobox").selectOption("Your own script");
  expect(await editor().inputValue()).toBe("x = 1");
});

test("nothing overflows a phone's width", async () => {
  await site.page.setViewportSize({ width: 320, height: 640 });
  await run(`plot(1:3), disp(1:40), error('${"long".repeat(50)}')`, /Failed/);
  expect(await site.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
