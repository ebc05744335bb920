import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { openSite } from "../support/browser.ts";
import { expectNear } from "../support/gap.ts";
import { scratchFolder, writeFiles } from "../support/scripts.ts";
import { controlsOf } from "./controls.ts";

const site = openSite("examples/page");
const { add, button, download, fileNames, pick, run, script, start, status, textOf, type } = controlsOf(site);
const [scratch, added] = [scratchFolder(), scratchFolder()];
const examples = new URL("../../examples/", import.meta.url);
const read = (path) => readFileSync(new URL(path, examples), "utf8");

// The page opens its project asynchronously, and then runs the tutorial.
beforeEach(() => status(/Finished/));
afterEach(() => expect(site.trouble).toEqual([]));

test("the page opens with the tutorial's port and figure", async () => {
  await status(/Finished/);
  expect(await download("tutorial.m")).toBe(read("tutorial/tutorial.m"));
  expect(await textOf("#typescript")).toContain("const net = newgrnn(X, Y, 1);");
  const width = await site.page.getByRole("img").evaluate((img) => img.decode().then(() => img.naturalWidth));
  expect(width).toBeGreaterThan(400);
  expect(await download("tutorial-figure-1.svg")).toMatch(/^<svg.*真实值.*拟合值/s);
});

test("the tutorial's outputs are within 1e-13 of those from 50-digit arithmetic", async () => {
  await run(`${read("tutorial/tutorial.m")}\nfprintf('%.17g ', simY)`);
  const printed = (await textOf("#output")).trim().split(" ").map(Number);
  expectNear(printed, JSON.parse(read("tutorial/reference.json")).simY.data, 1e-13);
});

test("every example is offered, runs with its data, and shows the port that is beside it", async () => {
  const names = readdirSync(examples).filter((name) => existsSync(new URL(`${name}/${name}.m`, examples)));
  expect(names).toContain("tutorial");
  for (const name of names) {
    await pick(`${name}.m`);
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
  expect(await download("tutorial-figure-1.svg")).toContain("&#60;b&#62;&#38;amp;");
  expect(await site.page.locator('b, img[src="x"]').count()).toBe(0);
});

test.for([
  ["a syntax error", "y = (1 +;"],
  ["an error in the run", "y = x(5);"],
  ["an unknown function", "y = nosuchfunction(x);"],
])("%s leads to its line", async ([, line]) => {
  await run(`x = 1:3;\n\n${line}\nz = 1;`, /Failed/);
  await button(`Line 3: ${line}`).press("Enter");
  await expect.poll(() => site.page.evaluate(() => String(getSelection()))).toBe(line);
  expect((await site.page.locator(".cm-lintRange-error").allTextContents()).join("")).toBe(line);
});

test("an error in a helper opens the helper at its line, and Run still runs the script", async () => {
  await add({ "half.m": "function y = half(x)\ny = x(9);\n", "main.m": "half(1)" });
  await button("Run main.m").click();
  await button("half.m, line 2: y = x(9);").click();
  await expect.poll(() => site.page.evaluate(() => String(getSelection()))).toBe("y = x(9);");
  expect(await textOf("#run")).toBe("Run main.m");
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
  expect(await download("tutorial-figure-2.svg")).toContain("Later");
});

test("a script reads the visitor's files, calls their helpers, and offers what it writes", async () => {
  await add({ "data.csv": "1,2\n3,4\n", "twice.m": "function y = twice(x)\ny = 2 * x;\n" });
  await run("load data.csv\ncsvwrite('result.csv', twice(data))");
  expect(await textOf("#written")).toBe("result.csv");
  expect(await download("result.csv")).toBe("2,4\n6,8\n");
});

test("a chosen folder keeps its subfolders", async () => {
  writeFiles(scratch, { "data/x.txt": "21", "lib/deep/twice.m": "function y = twice(x)\ny = 2 * x;\n" });
  await site.page.locator("#chosen-folder").setInputFiles(scratch);
  await button("Remove data/x.txt").waitFor();
  await run("addpath(genpath('lib'))\nfprintf('%d', twice(load('data/x.txt')))");
  expect(await textOf("#output")).toBe("42");
});

test("a figure that is saved as PNG is offered as SVG, and the script goes on", async () => {
  await run("plot(1:3), print -dpng fit.png");
  expect(await textOf("#output")).toContain("a browser writes only SVG");
  expect(await download("fit.png.svg")).toMatch(/^<svg/);
});

test("a figure is offered as a PNG of 300 pixels to the inch", async () => {
  await status(/Finished/);
  const png = await download("tutorial-figure-1.png", null);
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", (560 * 300) / 96]);
});

test("the TypeScript can be copied and downloaded", async () => {
  await status(/Finished/);
  await site.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button("Copy").click();
  await button("Copied").waitFor();
  const copied = await site.page.evaluate(() => navigator.clipboard.readText());
  expect([copied, await download("the TypeScript")]).toEqual(Array(2).fill(read("tutorial/tutorial.ts")));
});

test("a typed script and its files outlast a look at an example and a reload, and do not run by themselves", async () => {
  await pick("Your own script");
  await add({ "x.txt": "21" });
  await type("fprintf('%d', 2 * load('x.txt'))");
  await pick("iris.m");
  await pick("Your own script");
  await type("fprintf('%d', 3 * load('x.txt'))");
  await site.page.reload();
  await expect.poll(fileNames).toEqual(["script.m", "x.txt"]);
  expect([await script(), await textOf("#status")]).toEqual(["fprintf('%d', 3 * load('x.txt'))", ""]);
  await button("Run script.m").click();
  await status(/Finished/);
  expect(await textOf("#output")).toBe("63");
});

test("a dropped main.m opens in place of the blank script, and runs with its data", async () => {
  await pick("Your own script");
  await site.page.locator(".cm-content").evaluate((target) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries({
      "a.m": "error('no')",
      "main.m": "fprintf('%d', load('x.txt'))",
      "x.txt": "7",
    }))
      dataTransfer.items.add(new File([text], name));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await button("Run main.m").click();
  await status(/Finished/);
  expect([await fileNames(), await script(), await textOf("#output")]).toEqual([
    ["a.m", "main.m", "x.txt"],
    "fprintf('%d', load('x.txt'))",
    "7",
  ]);
});

test("a file that is dropped before the project has opened joins it", async () => {
  await site.page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["7"], "early.txt"));
      dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    }),
  );
  await site.page.reload();
  await expect.poll(fileNames, { timeout: 30_000 }).toContain("early.txt");
});

test("after Back, the picker, the editor and the run agree", async () => {
  await pick("spreads.m");
  await site.page.goto(new URL("no-such-page", site.page.url()).href);
  await site.page.goBack();
  await button("Run spreads.m").click();
  await status(/Finished/);
  expect(await site.page.getByLabel("Example").inputValue()).toBe("spreads.m");
  expect(await script()).toContain(read("spreads/spreads.m").split("\n")[0]);
  expect(await textOf("#typescript")).toBe(read("spreads/spreads.ts"));
});

test("Stop leaves all that was finished: the output, the figure and the file", async () => {
  await start(
    "for k = 1:15000, fprintf('%d\\n', k); end\nplot(1:3); title Done\ncsvwrite('r.csv', 5)\nwhile true, end",
  );
  await button("Remove r.csv").waitFor();
  await button("Stop").click();
  expect((await textOf("#output")).trim().split("\n")).toEqual(
    Array.from({ length: 15_000 }, (_, k) => String(k + 1)),
  );
  expect([await download("tutorial-figure-1.svg"), await download("r.csv")]).toEqual([
    expect.stringContaining("Done"),
    "5\n",
  ]);
});

test("drawnow shows a figure from within a loop that never ends", async () => {
  await start("while true, plot(rand(1, 3)); drawnow; end");
  await button("Download tutorial-figure-1.svg").waitFor();
  expect(await textOf("#status")).toBe("Running…");
});

test("a file that one run saves loads in the next, also after a reload, until a run deletes it", async () => {
  await run("x = 42; save kept.mat x");
  await site.page.reload();
  await run("load kept.mat; fprintf('%d', x); delete kept.mat");
  expect([await textOf("#output"), await fileNames()]).toEqual(["42", ["tutorial.m"]]);
});

test("a run uses a file as it was added, and the file can be edited, removed and brought back", async () => {
  const path = join(writeFiles(added, { "x.txt": "1" }), "x.txt");
  await site.page.locator("#chosen-files").setInputFiles(path);
  await button("Remove x.txt").waitFor();
  rmSync(path);
  await run("fprintf('%d', load('x.txt'))");
  expect(await textOf("#output")).toBe("1");
  await button("x.txt").click();
  await run("2");
  expect(await textOf("#output")).toBe("2");
  await button("Remove x.txt").click();
  expect(await fileNames()).toEqual(["tutorial.m"]);
  await button("Undo").click();
  expect(await download("x.txt")).toBe("2");
});

test("a helper with one Chinese word in GBK names its encoding, which can be set, and keeps its bytes", async () => {
  // 真实 in GBK.
  const helper = Buffer.concat([
    Buffer.from("function s = word\ns = '"),
    Buffer.from("d5e6cab5", "hex"),
    Buffer.from("';"),
  ]);
  await add({ "word.m": helper });
  expect(await textOf("#notice")).toMatch(/Read word.m as .* choose its encoding/);
  await type("fprintf('%s', word())");
  await button("word.m").click();
  await site.page.getByLabel("Encoding").selectOption("GBK");
  await button("Run tutorial.m").click();
  await expect.poll(() => textOf("#output"), { timeout: 30_000 }).toBe("真实");
  expect([await script(), await download("word.m", null)]).toEqual([expect.stringContaining("真实"), helper]);
});

test("an edited example can be reset, and stays so", async () => {
  await run("csvwrite('a.csv', 1)");
  await button("Reset").click();
  await site.page.reload();
  await status(/Finished/);
  expect([await fileNames(), await download("tutorial.m")]).toEqual([
    ["tutorial.m"],
    read("tutorial/tutorial.m"),
  ]);
});

test("a second tab follows the first, so that it cannot write an old script over a new one", async () => {
  const other = await site.page.context().newPage();
  await other.goto(site.page.url());
  await other.getByRole("button", { name: "Run tutorial.m" }).waitFor();
  await type("x = 1");
  await expect.poll(() => other.locator(".cm-content").innerText(), { timeout: 30_000 }).toBe("x = 1");
});

test("where the browser stores nothing, the page still runs, and says that work is not kept", async () => {
  // The page that has just opened may still be storing its project, and would then object to a reload.
  await run("disp(0)");
  await site.page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await site.page.reload();
  await run("disp(1)");
  expect(await textOf("#notice")).toContain("cannot keep your files");
});

test("on a phone nothing overflows, and the result comes into view", async () => {
  await site.page.setViewportSize({ width: 320, height: 640 });
  await run(`plot(1:3), disp(1:40), error('${"long".repeat(50)}')`, /Failed/);
  expect(await site.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect((await site.page.locator("#faults").boundingBox()).y).toBeLessThan(320);
});
