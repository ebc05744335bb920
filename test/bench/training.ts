/**
 * Training beside the same methods in NumPy, each side in a process of its own.
 *
 *   npm run bench:training [-- PREFIX ...]
 *
 * PYTHON names an interpreter that has numpy and scipy. It runs on one thread and on all, and its better time counts.
 */
import { execFileSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { relativeGap } from "../support/gap.ts";

/** Rounding grows from epoch to epoch, so only this many are compared. */
const COMPARED_EPOCHS = 10;
const AGREEMENT = 1e-6;

const small = { R: 4, Q: 500, hidden: 10, runs: 20 };
const WORKLOADS = [
  { name: "small/trainlm", method: "trainlm", ...small, epochs: 200, target: 2 },
  { name: "small/traingdx", method: "traingdx", ...small, epochs: 1000, target: 3 },
  { name: "small/trainscg", method: "trainscg", ...small, epochs: 1000, target: 3 },
  { name: "large/trainlm", method: "trainlm", R: 8, Q: 5000, hidden: 50, runs: 3, epochs: 20, target: 0.8 },
  { name: "other/trainlm-1d", method: "trainlm", R: 1, Q: 100, hidden: 8, runs: 20, epochs: 200 },
  { name: "other/trainlm-13d", method: "trainlm", R: 13, Q: 500, hidden: 10, runs: 20, epochs: 100 },
  { name: "other/trainlm-2d", method: "trainlm", R: 2, Q: 5000, hidden: 50, runs: 3, epochs: 20 },
  { name: "other/traingdx-13d", method: "traingdx", R: 13, Q: 500, hidden: 10, runs: 20, epochs: 1000 },
  { name: "other/trainscg-wide", method: "trainscg", R: 200, Q: 4000, hidden: 60, runs: 3, epochs: 20 },
];

function measure(command, script, args, options = {}) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  return JSON.parse(execFileSync(command, [path, ...args], { encoding: "utf8", ...options }));
}

const names = process.argv.slice(2);
const milliseconds = (seconds) => `${(1000 * seconds).toFixed(1)} ms`;
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}\n`);
console.log(
  "| Workload | Inputs, hidden, samples, epochs | radbas | Its first run | NumPy | Ratio | Target | Errors differ by |",
);
console.log("|---|---|---|---|---|---|---|---|");
for (const w of WORKLOADS.filter(
  ({ name }) => names.length === 0 || names.some((prefix) => name.startsWith(prefix)),
)) {
  const own = measure(process.execPath, "training.mjs", [JSON.stringify(w)]);
  const input = JSON.stringify({ ...w, start: own.start });
  const peers = [1, availableParallelism()].map((threads) =>
    measure(process.env.PYTHON ?? "python3", "training.py", [], {
      input,
      env: { ...process.env, OPENBLAS_NUM_THREADS: `${threads}` },
    }),
  );
  const peerSeconds = Math.min(...peers.map(({ seconds }) => seconds));
  const ratio = peerSeconds / own.seconds;
  const difference = relativeGap(own.perf.slice(0, COMPARED_EPOCHS), peers[0].perf.slice(0, COMPARED_EPOCHS));
  if (!(difference <= AGREEMENT && own.perf.length === w.epochs)) process.exitCode = 1;
  const target = w.target ? `${w.target}×${ratio < w.target ? ", missed" : ""}` : "";
  const times = [own.seconds, own.first, peerSeconds].map(milliseconds).join(" | ");
  console.log(
    `| ${w.name} | ${w.R}, ${w.hidden}, ${w.Q}, ${w.epochs} | ${times} | ${ratio.toFixed(1)}× | ${target} | ${difference.toExponential(0)} |`,
  );
}
