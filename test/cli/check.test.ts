// The expected workspaces are written by hand, from the scripts' formulas or with a deliberate fault.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { differences } from "../../compat/cli/compare.ts";
import { radbas, scratchFolder, writeFiles } from "../support/scripts.ts";

test.each([
  [[1.7e9, 0.1, 1.7e9 + 60, 0.9], [1.7e9, 0.9, 1.7e9 + 60, 0.1], false],
  [[1.7e12, 0.1], [1.7e12, 0.1001], false],
  [[1.7e9, 0], [1.7e9, 0.01], false],
  [[1.7e9, 0.1], [1.7e9 + 1, 0.1 + 1e-12], true],
  [[1, 1e-17], [1, -2e-16], true],
  [[1e9, 1e-8], [1e9, -2e-7], true],
  [[1, 3e-12], [1, -1e-11], true],
  [[1e-20, 1e-21], [1e-20, 2e-21], false],
])("%j against %j agrees: %s", (actual, expected, agrees) => {
  expect(differences({ x: actual }, { x: expected }, 1e-9).length === 0).toBe(agrees);
});

describe("after a difference, the script runs again with nudged designs", () => {
  const scratch = scratchFolder();
  let count = 0;

  function check(script, rows, files = {}) {
    const json = Object.entries(rows).map(([name, data]) => [name, { size: [1, data.length], data }]);
    const folder = writeFiles(join(scratch, String(++count)), {
      ...files,
      "main.m": script,
      "expected.json": JSON.stringify(Object.fromEntries(json)),
    });
    const result = radbas("run", join(folder, "main.m"), "--check", join(folder, "expected.json"));
    return { ...result, folder, verdicts: result.out.split("last bits:\n")[1] };
  }

  // The query is as far from one class as from the other, so either answer is right.
  const TIE = "net = newpnn([-1 1], eye(2));\nwinner = vec2ind(sim(net, 0));";

  test("a tie is put down to rounding, with its line, and a real fault is not", () => {
    const { status, verdicts } = check(`y = sim(newgrnn([0 2], [0 10]), 1);\n${TIE}`, {
      winner: [2],
      y: [6],
    });
    expect(status).toBe(1);
    expect(verdicts).toBe(
      "  winner: rounding alone moves it as much\n    at main.m:2: net = newpnn([-1 1], eye(2));\n" +
        "  y: rounding does not move it as much, so look for another cause\n",
    );
  });

  test("so is the tie at the centre of XOR, under a wide spread", () => {
    const script = `net = newpnn([0 0 1 1; 0 1 0 1], ind2vec([1 2 2 1]), 2);
      winner = vec2ind(sim(net, [0.5; 0.5]));`;
    expect(check(script, { winner: [2] }).verdicts).toMatch(/rounding alone .*\n {4}at main\.m:1: /);
  });

  test("so is the curve that newrb fits under a spread far wider than its samples", () => {
    // The expected values are Octave's, with a plain implementation of newrb.
    const script = "P = -1:0.1:1;\nnet = newrb(P, sin(6 * P) + P, 0.001, 100);\ny = sim(net, [-1 0.35 1]);";
    expect(check(script, { y: [-0.00508310389705, 0.481489161728, 0.00565908360295] }).verdicts).toMatch(
      /rounding alone .*\n {4}at main\.m:2: /,
    );
  });

  test("an ill-conditioned system in a hand-written network is named too", () => {
    const { verdicts } = check("A = hilb(11);\nw = (A \\ sum(A, 2))';", { w: Array(11).fill(1) });
    expect(verdicts).toMatch(/^ {2}w: rounding alone .*\n {4}at main\.m:2: /);
  });

  test("what changes without a nudge is not blamed on a design", () => {
    const { verdicts } = check(`${TIE}\nname = double(tempname); name = name(end-11:end);`, {
      name: Array(12).fill(48),
    });
    expect(verdicts).toBe("  name: it changes from run to run, even without a nudge\n");
  });

  test("nothing is printed or written twice, and each run finds the files as the first did", () => {
    const script = `disp once
      if exist('out/done.txt', 'file') || ~exist('old.txt', 'file') || load('n.txt') ~= 1, return; end
      mkdir out; csvwrite('out/done.txt', 1); delete old.txt; csvwrite('n.txt', 2);
      f = fopen('log.txt', 'a'); fprintf(f, 'b'); fclose(f);
      assert(strcmp(fileread('log.txt'), 'ab') && numel(dir('*.txt')) == 2);
      ${TIE}`;
    const { out, verdicts, folder } = check(
      script,
      { winner: [2] },
      { "log.txt": "a", "old.txt": "", "n.txt": "1" },
    );
    expect(verdicts).toContain("rounding alone");
    expect(out.match(/once/g)).toHaveLength(1);
    expect(readFileSync(join(folder, "log.txt"), "utf8")).toBe("ab");
    expect(readdirSync(folder).sort()).toEqual(["expected.json", "log.txt", "main.m", "n.txt", "out"]);
  });
});
