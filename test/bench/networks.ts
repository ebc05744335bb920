/**
 * The networks beside the fastest Python for each workload, each side in a process of its own on every core.
 *
 *   npm run bench:networks [-- PREFIX ...]
 *
 * PYTHON names an interpreter that has numpy, scipy, scikit-learn and numba. RADBAS_NODE may give another Node,
 * with its flags.
 */
import { execFileSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { relativeGap } from "../support/gap.ts";
import workloads from "./workloads.json" with { type: "json" };

const AGREEMENT = 1e-9;

/** The same jobs at other sizes and spreads, which have no targets. */
const OTHER = [
  { job: "grnn", Q: 30000, N: 3000, R: 1, spread: 0.02 },
  { job: "grnn", Q: 7000, N: 9000, R: 3, spread: 0.15 },
  { job: "grnn", Q: 700, N: 300, R: 6, spread: 0.7 },
  { job: "grnn", Q: 8000, N: 2000, R: 13, spread: 0.1 },
  { job: "grnn", Q: 100, N: 90000, R: 2, spread: 0.2 },
  { job: "grnn", Q: 50000, N: 50, R: 20, spread: 1 },
  { job: "pnn", Q: 400, N: 60000, R: 2, spread: 0.1, classes: 3 },
  { job: "pnn", Q: 9000, N: 3000, R: 9, spread: 1.5, classes: 4 },
  { job: "pnn", Q: 3000, N: 1000, R: 256, spread: 0.6, classes: 26 },
  { job: "loop", Q: 1500, N: 3000, R: 10, spread: 0.4 },
  { job: "newrb", Q: 350, N: 100, R: 7, spread: 1, neurons: 120 },
  { job: "newrbe", Q: 450, N: 5000, R: 12, spread: 0.8 },
  { job: "newrbe", Q: 1200, N: 300, R: 3, spread: 0.6 },
  { job: "kelm", Q: 800, N: 8000, R: 30, spread: 2, C: 10 },
  { job: "tune", Q: 900, N: 1, R: 7, spread: 0.1, steps: 10 },
  { job: "tune", Q: 6000, N: 1, R: 2, spread: 0.01, steps: 8 },
].map((w) => ({ name: `other/${w.job}-${w.Q}x${w.N}-${w.R}d`, ...w }));

/** Sizes that have no peer in reach, to show time and memory. */
const LARGE = [
  { name: "newrb-17000", job: "newrb", Q: 17000, N: 100, R: 4, spread: 0.4, neurons: 10 },
  { name: "newrb-50000", job: "newrb", Q: 50000, N: 100, R: 4, spread: 0.4, neurons: 10 },
  { name: "newrb-900", job: "newrb", Q: 2000, N: 100, R: 4, spread: 0.4, neurons: 900 },
  { name: "newrb-900-smooth", job: "newrb", Q: 2000, N: 100, R: 2, spread: 0.4, neurons: 900 },
  { name: "newrb-all-400", job: "newrb", Q: 400, N: 100, R: 2, spread: 0.33, neurons: 400 },
  { name: "grnn-million-samples", job: "grnn", Q: 1e6, N: 1000, R: 4, spread: 0.3 },
  { name: "grnn-million-queries", job: "grnn", Q: 1000, N: 1e6, R: 4, spread: 0.3 },
];

const ONE_THREAD = [2, 8].map((R) => ({
  name: `one-thread-${R}d`,
  job: "grnn",
  Q: 4000,
  N: 4000,
  R,
  spread: 0.5,
  target: 5,
}));

function measure([command, ...flags]: string[], script: string, argument: string, env = {}) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  const options = { encoding: "utf8", maxBuffer: 2 ** 28, env: { ...process.env, ...env } } as const;
  return JSON.parse(execFileSync(command, [...flags, path, argument], options));
}

const node = process.env.RADBAS_NODE?.split(" ") ?? [process.execPath];
const ours = (workload: object, env = {}) => measure(node, "workload.mjs", JSON.stringify(workload), env);
const cost = ({ seconds, bytes }: { seconds: number; bytes: number }) =>
  `${seconds.toFixed(3)} s | ${Math.round(bytes / 1e6)} MB`;
const names = process.argv.slice(2);
const chosen = <W extends { name: string }>(list: W[]) =>
  list.filter(({ name }) => names.length === 0 || names.some((prefix) => name.startsWith(prefix)));

function compare(
  { name, target }: { name: string; target?: number },
  own: ReturnType<typeof ours>,
  peer: typeof own,
) {
  const ratio = peer.seconds / own.seconds;
  const difference = relativeGap(own.answers, peer.answers);
  // Where the reference cannot agree that well with itself, the miss is shown but does not fail the run.
  if (!(difference <= Math.max(AGREEMENT, 10 * (peer.noise ?? 0)))) process.exitCode = 1;
  const miss =
    difference <= AGREEMENT ? "" : `, missed (the reference from itself: ${peer.noise?.toExponential(0)})`;
  const goal = target ? `${target}×${ratio < target ? ", missed" : ""}` : "";
  const verdicts = `${goal} | ${difference.toExponential(0)}${miss}`;
  console.log(`| ${name} | ${cost(own)} | ${peer.by} | ${cost(peer)} | ${ratio.toFixed(1)}× | ${verdicts} |`);
  return ratio;
}

const version = execFileSync(node[0], ["--version"], { encoding: "utf8" }).trim();
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${version}\n`);
console.log("| Workload | radbas | Peak | Peer | Its time | Its peak | Ratio | Target | Answers differ by |");
console.log("|---|---|---|---|---|---|---|---|---|");
const python = process.env.PYTHON ?? "python3";
const againstPython = (w: { name: string; target?: number }) =>
  compare(w, ours(w), measure([python], "peers.py", JSON.stringify(w)));
const ratios = {
  "twelve workloads": chosen(workloads).map(againstPython),
  "other shapes": chosen(OTHER).map(againstPython),
};
for (const w of chosen(ONE_THREAD))
  compare(w, ours(w, { RADBAS_THREADS: "1" }), ours({ ...w, job: "plain" }));
for (const w of chosen(LARGE)) console.log(`| ${w.name} | ${cost(ours(w))} | | | | | | |`);
for (const [group, list] of Object.entries(ratios)) {
  const mean = Math.exp(list.reduce((sum, ratio) => sum + Math.log(ratio), 0) / list.length);
  if (list.length > 0) console.log(`\nGeometric mean against Python, ${group}: ${mean.toFixed(1)}×`);
}
