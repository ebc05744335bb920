import type { Worker } from "node:worker_threads";
import { toShared } from "../shared.generated.ts";
import type { Team } from "./team.ts";

/** Beyond this, memory bandwidth and each worker's start-up cost more than another core gives. */
const DEFAULT_LIMIT: number = 16;
const LIMIT: number = 256;

/** The whole worker. It is text, not a file, so that it survives bundling. */
const WORKER_SOURCE: string = `
const { module: kernels, memory, thread } = require("node:worker_threads").workerData;
const host = { hire() {}, abandon() {} };
new WebAssembly.Instance(kernels, { env: { memory }, host }).exports.serve(thread);`;

function threadCount(): number {
  const setting = process.env.RADBAS_THREADS;
  if (!setting) return Math.min(process.getBuiltinModule("node:os").availableParallelism(), DEFAULT_LIMIT);
  const count = Number(setting);
  if (Number.isInteger(count) && count >= 1 && count <= LIMIT) return count;
  throw new RangeError(`RADBAS_THREADS must be a whole number from 1 to ${LIMIT}, but it is "${setting}".`);
}

export function formTeam(): Team | undefined {
  const size = threadCount();
  if (size === 1) return undefined;
  const workers: Worker[] = [];
  return {
    size,
    toShared,
    start(module: WebAssembly.Module, memory: WebAssembly.Memory): void {
      const { Worker } = process.getBuiltinModule("node:worker_threads");
      try {
        for (let thread = 1; thread < size; thread++) {
          const workerData = { module, memory, thread };
          const worker = new Worker(WORKER_SOURCE, { eval: true, workerData, execArgv: [], env: {} });
          worker.on("error", () => {}).unref();
          workers.push(worker);
        }
      } catch {
        // Threads are forbidden or used up. Those that did start, if any, are enough.
      }
    },
    stop(): void {
      for (const worker of workers) void worker.terminate();
    },
  };
}
