/**
 * The language and the library beside Octave: each snippet at a small size, a large one and ten times that.
 *
 *   npm run build && npm run bench:width [-- [--cache FILE] [--library] PREFIX ...]
 *
 * A prefix such as `index` or `sort/unique` selects snippets. `--cache` keeps Octave's times between runs.
 * `--library` makes the calls in a plain Node process, as a user's program would, and not through `radbas run`.
 * Octave needs gnuplot for the figures.
 */
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { FUNCTIONS, INPUTS, SNIPPETS, type Snippet } from "./width/snippets.ts";

/** A snippet is repeated until a batch takes this many seconds. */
const BATCH = 0.025;
/** A process pays once for the pages of its heap. This keeps that cost off whichever snippet comes first. */
const WARM_UP = "for turn = 1:200, r = ones(1e5, 1); end";
const START_UPS = 9;

const pathOf = (relative: string) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));
const RADBAS = [process.execPath, pathOf("dist/commonjs/radbas.cjs"), "run"];
const LIBRARY = [process.execPath, pathOf("test/bench/width/library.mjs")];
const OCTAVE = ["octave-cli", "--quiet", "--norc", "--no-history"];

const { values, positionals } = parseArgs({
  options: { cache: { type: "string" }, library: { type: "boolean" } },
  allowPositionals: true,
});
const isChosen = (name: string) => positionals.length === 0 || positionals.some((p) => name.startsWith(p));
const cache: Record<string, number[]> =
  values.cache && existsSync(values.cache) ? JSON.parse(readFileSync(values.cache, "utf8")) : {};
const folder = mkdtempSync(join(tmpdir(), "radbas-width-"));
const save = (name: string, text: string) => writeFileSync(join(folder, `${name}.m`), `${text}\n`);

/** Runs a command, and gives what it wrote to the error stream. */
function execute([command, ...args]: string[]): string {
  const { status, stderr, error } = spawnSync(command, args, {
    cwd: folder,
    encoding: "utf8",
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== 0) throw error ?? new Error(stderr);
  return stderr;
}

function timesOf(program: string[], script: string): number[] {
  save("main", script);
  return [...execute([...program, "main.m"]).matchAll(/^seconds (\S+)/gm)].map(([, time]) => Number(time));
}

const inputsOf = (code: string) =>
  Object.entries(INPUTS)
    .filter(([name]) => new RegExp(`\\b${name}\\b`).test(code))
    .map(([name, value]) => `${name} = ${value};\n`)
    .join("");
const sizesOf = ({ sizes: [small, large] }: Snippet) => [small, large, 10 * large];
const report = (seconds: string) => `fprintf(2, 'seconds %g\\n', ${seconds});`;

/** radbas computes a result when it is first read, so its side also reads one element. */
const withResultRead = ({ code, cold }: Snippet) =>
  !cold && /\br\b/.test(code)
    ? `${code}\nif ~isempty(r) && (isnumeric(r) || islogical(r)), first = r(1); end`
    : code;

const once = (code: string, n: number) => `n = ${n};\n${inputsOf(code)}tic;\n${code}\n${report("toc")}`;

/** The better of the last two batches, each twice as long as the one before. */
const repeated = (name: string, code: string) => `function ${name}(n)
${inputsOf(code)}turns = 1; latest = Inf; elapsed = 0;
while elapsed < ${BATCH} || turns <= 2
  tic;
  for turn = 1:turns
    ${code}
  end
  elapsed = toc; earlier = latest; latest = elapsed / turns; turns = 2 * turns;
end
${report("min(earlier, latest)")}
end`;

/** Three times for each snippet. Those that are not cold share a process, as the lines of a long script do. */
function measure(program: string[], snippets: Snippet[], codeOf: (snippet: Snippet) => string): number[][] {
  const calls = snippets.flatMap((snippet, k) => {
    if (snippet.cold) return [];
    save(`snippet${k}`, repeated(`snippet${k}`, codeOf(snippet)));
    return sizesOf(snippet).map((n) => `snippet${k}(${n});`);
  });
  const warm = calls.length > 0 ? timesOf(program, [WARM_UP, ...calls].join("\n")) : [];
  return snippets.map((snippet) =>
    snippet.cold
      ? sizesOf(snippet).flatMap((n) => timesOf(program, once(codeOf(snippet), n)))
      : warm.splice(0, 3),
  );
}

function startUp(command: string[]): number {
  const times = Array.from({ length: START_UPS }, () => {
    const start = performance.now();
    execute(command);
    return (performance.now() - start) / 1000;
  });
  return times.sort((a, b) => a - b)[START_UPS >> 1];
}

const round = (value: number) => Number(value.toPrecision(value < 10 ? 2 : 3));
const duration = (seconds: number) =>
  seconds < 1e-3 ? `${round(seconds * 1e6)} µs` : `${round(seconds * 1e3)} ms`;

function printTable(snippets: Snippet[]): void {
  const octaveCode = ({ code, octave }: Snippet) => octave ?? code;
  const keyOf = (snippet: Snippet) => `${snippet.sizes} ${octaveCode(snippet)}`;
  const unknown = snippets.filter((snippet) => !(keyOf(snippet) in cache));
  for (const [k, times] of measure(OCTAVE, unknown, octaveCode).entries()) cache[keyOf(unknown[k])] = times;
  if (values.cache) writeFileSync(values.cache, JSON.stringify(cache));

  console.log(
    "Each cell: radbas's time / Octave's = their ratio. Growth is radbas's, for ten times the size.\n",
  );
  console.log("| Snippet | Sizes | Small | Large | Ten times | Growth |\n|---|---|---|---|---|---|");
  const ratios: number[] = [];
  const slow: string[] = [];
  for (const [k, own] of measure(values.library ? LIBRARY : RADBAS, snippets, withResultRead).entries()) {
    const { name, sizes } = snippets[k];
    const peer = cache[keyOf(snippets[k])];
    const row = own.map((time, i) => time / peer[i]);
    const cells = row.map((ratio, i) => `${duration(own[i])} / ${duration(peer[i])} = ${round(ratio)}`);
    console.log(`| ${name} | ${sizes.join(", ")} | ${cells.join(" | ")} | ${round(own[2] / own[1])} |`);
    ratios.push(...row);
    if (Math.max(...row) > 2) slow.push(name);
  }
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  console.log(
    `\nGeometric mean of the ratios: ${round(mean)}. Over 2 at some size: ${slow.join(", ") || "none"}.`,
  );
}

try {
  console.log(`${cpus()[0].model}, Node ${process.versions.node}\n`);
  for (const [name, text] of Object.entries(FUNCTIONS)) save(name, text);
  const snippets = SNIPPETS.filter(({ name }) => isChosen(name));
  if (snippets.length > 0) printTable(snippets);
  if (isChosen("start-up")) {
    const tutorial = startUp([...RADBAS, pathOf("examples/tutorial/tutorial.m"), "--figures", folder]);
    const bare = startUp([process.execPath, "-e", "0"]);
    save("main", "x = 1;");
    const [own, peer] = [RADBAS, OCTAVE].map((program) => duration(startUp([...program, "main.m"])));
    console.log(`Start-up: one line ${own}, in Octave ${peer}; node -e 0 ${duration(bare)}.`);
    console.log(`The tutorial with its figure: ${duration(tutorial)}.`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
