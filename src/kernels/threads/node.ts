import type { Worker } from "node:worker_threads";
import type { Team } from "./team.ts";

/** Beyond this, memory bandwidth and each worker's start-up cost more than another core gives. */
const DEFAULT_LIMIT: number = 16;
const LIMIT: number = 256;

/** The whole worker. It is text, not a file, so that it survives bundling. */
const WORKER_SOURCE: string = `
const { workerData: { engine, memory, thread }, parentPort, receiveMessageOnPort } = require("node:worker_threads");
const load = (module) => new WebAssembly.Instance(module, { env: { memory }, host }).exports;
const host = { startWorkers() {}, abandon() {}, runLinkedTile(number, tile) {
  for (let next = loaded.length; next <= number; next++) {
    loaded[next] = load(receiveMessageOnPort(parentPort).message);
    loaded[next].attach(next, thread);
  }
  loaded[number].runTile(tile);
} };
const loaded = [load(engine)];
loaded[0].serve(thread);`;

/** A module runs on shared memory if one flag is set where it imports "memory", here spelled in hexadecimal. */
function toShared(binary: string): string {
  return binary.replace("066d656d6f72790201", "066d656d6f72790203");
}

/**
 * V8 copies to and from shared memory a word at a time, in case another thread is looking. None is, and filling a
 * `Buffer` with a pattern of its own length is a plain `memcpy`, which is two to four times as fast.
 */
function copy(source: Float64Array, target: Float64Array, offset: number): void {
  const pattern = new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  Buffer.from(target.buffer, target.byteOffset + 8 * offset, source.byteLength).fill(pattern);
}

function threadCount(): number {
  const setting = process.env.RADBAS_THREADS;
  if (!setting) return Math.min(process.getBuiltinModule("node:os").availableParallelism(), DEFAULT_LIMIT);
  const count = Number(setting);
  if (Number.isInteger(count) && count >= 1 && count <= LIMIT) return count;
  throw new RangeError(`RADBAS_THREADS must be a whole number from 1 to ${LIMIT}, but it is "${setting}".`);
}

/**
 * Even a team of one has its memory shared. Growing any other detaches a buffer, after which V8 checks every access to
 * every typed array in the process.
 */
export function formTeam(): Team | undefined {
  const size = threadCount();
  const workers: Worker[] = [];
  const linked: WebAssembly.Module[] = [];
  return {
    size,
    toShared,
    copy,
    start(engine: WebAssembly.Module, memory: WebAssembly.Memory): void {
      const { Worker } = process.getBuiltinModule("node:worker_threads");
      try {
        for (let thread = 1; thread < size; thread++) {
          const workerData = { engine, memory, thread };
          const worker = new Worker(WORKER_SOURCE, { eval: true, workerData, execArgv: [], env: {} });
          worker.on("error", () => {}).unref();
          for (const module of linked) worker.postMessage(module);
          workers.push(worker);
        }
      } catch {
        // Threads are forbidden or used up. Those that did start, if any, are enough.
      }
    },
    link(module: WebAssembly.Module): void {
      linked.push(module);
      for (const worker of workers) worker.postMessage(module);
    },
    stop(): void {
      for (const worker of workers) void worker.terminate();
    },
  };
}
