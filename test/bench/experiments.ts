/**
 * Whole experiments beside Octave: each program in experiments/ from the start of its process to the end, through
 * `radbas run` and as a port under plain Node. Each leaves a number `check`, on which all three must agree.
 *
 *   npm run build && npm run bench:experiments [-- [--runs N] [--cache FILE] [--node PATH] PREFIX ...]
 *
 * A time is the best of `--runs` (default 3). `--cache` keeps Octave's times between runs.
 */
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { transformSync } from "esbuild";

const AGREEMENT = 1e-6;
/** The least speed beside Octave's, on average and for any one program, and the most that a port may take beside `run`. */
const TARGETS = { mean: 2, each: 0.7, port: 1.5 };

interface Outcome {
  seconds: number;
  check: number;
}

const { values, positionals } = parseArgs({
  options: {
    runs: { type: "string", default: "3" },
    cache: { type: "string" },
    node: { type: "string", default: process.execPath },
  },
  allowPositionals: true,
});
const root = fileURLToPath(new URL("../..", import.meta.url));
const programs = join(root, "test/bench/experiments");
const radbas = join(root, "dist/commonjs/radbas.cjs");
const folder = fs.mkdtempSync(join(tmpdir(), "radbas-experiments-"));
const cache: Record<string, Outcome> =
  values.cache && fs.existsSync(values.cache) ? JSON.parse(fs.readFileSync(values.cache, "utf8")) : {};
// Left to itself, OpenBLAS takes the widest vectors that the processor has.
const { OPENBLAS_CORETYPE: _core, OPENBLAS_L2_SIZE: _cache, ...env } = process.env;

const execute = (command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd: folder, env, encoding: "utf8", stdio: "pipe" });

function measure(command: string, ...args: string[]): Outcome {
  const outcomes = Array.from({ length: Number(values.runs) }, () => {
    const start = performance.now();
    const check = Number(/^check (\S+)/m.exec(execute(command, ...args))?.[1]);
    return { seconds: (performance.now() - start) / 1000, check };
  });
  return outcomes.reduce((best, outcome) => (outcome.seconds < best.seconds ? outcome : best));
}

/** Prints a program's row, and gives Octave's time over that of `radbas run`. */
function compare(name: string): number {
  const script = `${fs.readFileSync(join(programs, `${name}.m`), "utf8")}fprintf('check %.17g\\n', check);\n`;
  fs.writeFileSync(join(folder, "main.m"), script);
  const ported = execute(values.node, radbas, "port", "main.m", "-o", "-");
  fs.writeFileSync(join(folder, "main.mjs"), transformSync(ported, { loader: "ts" }).code);

  cache[script] ??= measure("octave-cli", "--quiet", "--norc", "--no-history", "main.m");
  if (values.cache) fs.writeFileSync(values.cache, JSON.stringify(cache));
  const octave = cache[script];
  const run = measure(values.node, radbas, "run", "main.m");
  const port = measure(values.node, "main.mjs");

  const speed = octave.seconds / run.seconds;
  const slowdown = port.seconds / run.seconds;
  const gap = Math.max(...[run, port].map(({ check }) => Math.abs(check / octave.check - 1)));
  if (!(gap <= AGREEMENT)) process.exitCode = 1;
  const judged = (figure: string, met: boolean) => (met ? figure : `${figure}, missed`);
  const cells = [
    name,
    ...[octave, run, port].map(({ seconds }) => `${seconds.toFixed(2)} s`),
    judged(`${speed.toFixed(2)}×`, speed >= TARGETS.each),
    judged(slowdown.toFixed(2), slowdown <= TARGETS.port),
    judged(gap.toExponential(0), gap <= AGREEMENT),
  ];
  console.log(`| ${cells.join(" | ")} |`);
  return speed;
}

try {
  fs.mkdirSync(join(folder, "node_modules"));
  fs.symlinkSync(root, join(folder, "node_modules/radbas"), "junction");
  const names = fs
    .readdirSync(programs)
    .map((file) => basename(file, ".m"))
    .filter((name) => positionals.length === 0 || positionals.some((prefix) => name.startsWith(prefix)));
  console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${execute(values.node, "-v")}`);
  console.log(
    "| Program | Octave | radbas run | Port | Speed beside Octave | Port over run | Checks differ by |",
  );
  console.log("|---|---|---|---|---|---|---|");
  const mean = Math.exp(names.reduce((sum, name) => sum + Math.log(compare(name)), 0) / names.length);
  console.log(`\nGeometric mean of the speeds: ${mean.toFixed(2)}×, against a target of ${TARGETS.mean}.\n`);
} finally {
  fs.rmSync(folder, { recursive: true });
}
