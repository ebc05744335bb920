/**
 * What copies cost beside Octave: the time and the peak memory of whole processes, each of which hands an 8 MB matrix
 * around in one of the ways that scripts do.
 *
 *   npm run build && npx tsx test/bench/copies.ts
 */
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The most that radbas may take beside Octave, in time and in memory. */
const TARGET = 2;
const RUNS = 3;

const CASES = {
  "500 records hold X": "for i = 1:500, r(i).X = X; r(i).n = i; end\ncheck = r(500).X(7);",
  "and each is read":
    "for i = 1:100, r(i).X = X; end\ncheck = 0; for i = 1:100, check = check + sum(r(i).X * X(:, 1)); end",
  "A callee sets one field": "d.X = X; check = 0;\nfor i = 1:5000, check = check + stamp(d, i); end",
  varargin: "check = 0;\nfor i = 1:5000, check = check + pick(X, i); end",
  "Handles capture X": "for i = 1:500, f{i} = capture(X); end\ncheck = f{500}(7);",
  "X = d.X in a loop": "d.X = X; check = 0;\nfor i = 1:5000, Y = d.X; check = check + Y(i); d.n = i; end",
  "best = p": "p.X = X;\nfor i = 1:5000, p.cost = -i; best = p; end\ncheck = best.X(7);",
  "cell(5000)": "c = cell(5000); c{7} = 2; check = numel(c) + c{7};",
};

const FUNCTIONS = {
  stamp: "function y = stamp(d, i)\nd.n = i; y = d.X(d.n);\nend",
  pick: "function y = pick(varargin)\ny = varargin{1}(varargin{2});\nend",
  capture: "function f = capture(X)\nf = @(k) X(k);\nend",
};

const radbas = fileURLToPath(new URL("../../dist/commonjs/radbas.cjs", import.meta.url));
const folder = fs.mkdtempSync(join(tmpdir(), "radbas-copies-"));
const NODE_PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
const OCTAVE_PEAK = "main; usage = getrusage(); disp(usage.maxrss)";

/** A program prints its check, and then its peak memory in kilobytes. */
function measure(command: string, ...args: string[]) {
  const runs = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const output = execFileSync(command, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
    const [check, kilobytes] = output.trim().split(/\s+/).map(Number);
    return { seconds: (performance.now() - start) / 1000, megabytes: kilobytes / 1024, check };
  });
  return runs.reduce((best, run) => (run.seconds < best.seconds ? run : best));
}

try {
  for (const [name, text] of Object.entries(FUNCTIONS)) fs.writeFileSync(join(folder, `${name}.m`), text);
  console.log(
    "| Case | Octave | radbas run | Time beside Octave | Memory beside Octave |\n|---|---|---|---|---|",
  );
  for (const [name, body] of Object.entries(CASES)) {
    fs.writeFileSync(
      join(folder, "main.m"),
      `X = reshape(1:1e6, 1000, 1000) / 2;\n${body}\nfprintf('%.17g\\n', check);\n`,
    );
    const octave = measure("octave-cli", "--quiet", "--norc", "--no-history", "--eval", OCTAVE_PEAK);
    const ours = measure(process.execPath, "--import", NODE_PEAK, radbas, "run", "main.m");
    if (!(Math.abs(ours.check / octave.check - 1) < 1e-12)) throw new Error(`${name}: the results differ.`);
    const costs = [octave, ours].map(
      ({ seconds, megabytes }) => `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`,
    );
    const ratios = [ours.seconds / octave.seconds, ours.megabytes / octave.megabytes].map(
      (ratio) => `${ratio.toFixed(2)}${ratio <= TARGET ? "" : ", missed"}`,
    );
    console.log(`| ${[name, ...costs, ...ratios].join(" | ")} |`);
  }
} finally {
  fs.rmSync(folder, { recursive: true });
}
