import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";

const source = (path) => JSON.stringify(new URL(`../../compat/${path}`, import.meta.url).href);

/** Node's arguments for a program that can print and ask. */
function program(code) {
  const imports = `
    import { write } from ${source("language/console.ts")};
    import { input } from ${source("library/system/input.ts")};`;
  return ["--import", "tsx", "--input-type=module", "--eval", imports + code];
}

const run = (code, input = "") => spawnSync(process.execPath, program(code), { input, encoding: "utf8" });

test("text keeps its order with console.log, and all of it arrives before an abrupt exit", () => {
  const { stdout } = run(`
    for (let i = 0; i < 50000; i += 2) { write(i + "\\n"); console.log(i + 1); }
    process.exit();`);
  expect(stdout).toBe(Array.from({ length: 50000 }, (_, i) => `${i}\n`).join(""));
});

test("a closed pipe ends a program that would print for ever", async () => {
  const child = spawn(process.execPath, program(`for (;;) write("line\\n");`));
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect({ stderr, status }).toEqual({
    stderr: expect.stringMatching(/^radbas: stopped.*closed the pipe\.\n$/),
    status: 1,
  });
});

test.skipIf(!existsSync("/dev/full"))("a full standard output gives one line, and no trace", () => {
  const stdio = ["ignore", openSync("/dev/full", "w"), "pipe"];
  const { stderr, status } = spawnSync(process.execPath, program(`write("line");`), {
    stdio,
    encoding: "utf8",
  });
  expect({ stderr, status }).toEqual({
    stderr: expect.stringMatching(/^radbas: stopped.*no space left.*\n$/),
    status: 1,
  });
});

test("input reads a line for each prompt, and says what is wrong with an answer or its absence", () => {
  const { stdout } = run(
    `for (const mode of [, , , "s", , , ,]) {
      try { console.log(String(input("? ", mode))); } catch (error) { console.log(error.message); }
    }`,
    "2.5\r\n[1, 2; 3 4]\n'it''s'\n 真 1\n\nrand(3)",
  );
  expect(stdout.split("\n")).toEqual([
    "? 2.5",
    "? [1 2; 3 4]",
    "? it's",
    "?  真 1",
    "? []",
    expect.stringContaining("must be a number"),
    expect.stringContaining("there is no answer"),
    "",
  ]);
});
