/**
 * The networks beside the fastest Python for each workload, each side in a process of its own on every core.
 *
 *   npm run bench [-- NAME ...]
 *
 * PYTHON names an interpreter that has numpy, scipy, scikit-learn and numba.
 */
import { execFileSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { relativeGap } from "../support/gap.ts";
import workloads from "./workloads.json" with { type: "json" };

const AGREEMENT = 1e-9;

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

function measure(command: string, script: string, argument: string, env = {}) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  const options = { encoding: "utf8", maxBuffer: 2 ** 28, env: { ...process.env, ...env } } as const;
  return JSON.parse(execFileSync(command, [path, argument], options));
}

const ours = (workload: object, env = {}) =>
  measure(process.execPath, "workload.mjs", JSON.stringify(workload), env);
const cost = ({ seconds, bytes }: { seconds: number; bytes: number }) =>
  `${seconds.toFixed(3)} s | ${Math.round(bytes / 1e6)} MB`;
const names = process.argv.slice(2);
const chosen = <W extends { name: string }>(list: W[]) =>
  list.filter(({ name }) => names.length === 0 || names.includes(name));

function compare(
  { name, target }: { name: string; target: number },
  own: ReturnType<typeof ours>,
  peer: typeof own,
) {
  const ratio = peer.seconds / own.seconds;
  const difference = relativeGap(own.answers, peer.answers);
  // Where the reference cannot agree that well with itself, the miss is shown but does not fail the run.
  if (!(difference <= Math.max(AGREEMENT, 10 * (peer.noise ?? 0)))) process.exitCode = 1;
  const miss =
    difference <= AGREEMENT ? "" : `, missed (the reference from itself: ${peer.noise?.toExponential(0)})`;
  const verdicts = `${target}×${ratio < target ? ", missed" : ""} | ${difference.toExponential(0)}${miss}`;
  console.log(`| ${name} | ${cost(own)} | ${peer.by} | ${cost(peer)} | ${ratio.toFixed(1)}× | ${verdicts} |`);
  return ratio;
}

console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}\n`);
console.log("| Workload | radbas | Peak | Peer | Its time | Its peak | Ratio | Target | Answers differ by |");
console.log("|---|---|---|---|---|---|---|---|---|");
const python = process.env.PYTHON ?? "python3";
const ratios = chosen(workloads).map((w) => compare(w, ours(w), measure(python, "peers.py", w.name)));
for (const w of chosen(ONE_THREAD))
  compare(w, ours(w, { RADBAS_THREADS: "1" }), ours({ ...w, job: "plain" }));
for (const w of chosen(LARGE)) console.log(`| ${w.name} | ${cost(ours(w))} | | | | | | |`);
if (ratios.length > 0) {
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  console.log(`\nGeometric mean against Python: ${mean.toFixed(1)}×`);
}
