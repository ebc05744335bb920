// Shares a job's tiles among the caller and any workers. Tiles write to separate places and their
// arithmetic does not depend on who runs them, so results are the same for any number of threads.
//
// Workers wait in the engine's module. Modules that are linked to its memory post their jobs in the same place.
import { abandon, runLinkedTile, startWorkers } from "./host";
import { becomeThread, POOL, thread } from "./memory";

// The counters have a cache line each.
const UNCLAIMED: usize = POOL;
const UNFINISHED: usize = POOL + 64;
const TASK: usize = POOL + 128;
/** The number of the module that the task is in. */
const MODULE: usize = POOL + 132;
/** The tile that a worker takes next. */
const WORKERS_NEXT: usize = POOL + 192;
/** The cost of all the jobs so far that workers could have shared. */
const SHAREABLE_COST: usize = POOL + 256;

// Costs are rough nanoseconds on one core.
const WORTH_SHARING: f64 = 2e4;
const WORTH_STARTING: f64 = 2e7;
const LEAST_TIMEOUT: f64 = 2e9;
/** Polls before a thread sleeps: about 0.1 ms, which bridges the steps of a factorization. */
const SPINS: i32 = 200000;

type Task = (tile: i32) => void;

/** The engine is module 0, and the others are numbered as they are linked. */
let moduleNumber: i32 = 0;

/** Tells an instance of a linked module its number, and which thread it is on. */
export function attach(module: i32, onThread: i32): void {
  moduleNumber = module;
  becomeThread(onThread);
}

/** Runs a tile of the current job, which must be this module's. */
export function runTile(tile: i32): void {
  load<Task>(TASK)(tile);
}

/**
 * The caller takes tiles from the first on, and workers from the last back. Over a run of like jobs, a part of a matrix
 * then tends to stay in one core's cache.
 */
function runTiles(): void {
  let callersNext = 0;
  for (let left = atomic.load<i32>(UNCLAIMED); left > 0; left = atomic.load<i32>(UNCLAIMED)) {
    if (atomic.cmpxchg<i32>(UNCLAIMED, left, left - 1) !== left) continue;
    // The job cannot change while a claimed tile is unfinished, so it is safe to read only now.
    const tile = thread === 0 ? callersNext++ : atomic.sub<i32>(WORKERS_NEXT, 1);
    const module = load<i32>(MODULE);
    if (module === moduleNumber) runTile(tile);
    else runLinkedTile(module, tile);
    if (atomic.sub<i32>(UNFINISHED, 1) === 1) atomic.notify(UNFINISHED, 1);
  }
}

/** Waits for a counter to leave `value`, and tells whether it did in time. */
function awaitChange(counter: usize, value: i32, nanoseconds: i64): bool {
  for (let spin = 0; spin < SPINS; spin++) if (atomic.load<i32>(counter) !== value) return true;
  return atomic.wait<i32>(counter, value, nanoseconds) !== AtomicWaitResult.TIMED_OUT;
}

/** Runs `task` for each of `count` tiles, whose total cost is about `cost`. */
export function forEachTile(task: Task, count: i32, cost: f64): void {
  if (count < 2 || cost < WORTH_SHARING) {
    for (let tile = 0; tile < count; tile++) task(tile);
    return;
  }
  const earlierCost = load<f64>(SHAREABLE_COST);
  store<f64>(SHAREABLE_COST, earlierCost + cost);
  if (earlierCost < WORTH_STARTING && earlierCost + cost >= WORTH_STARTING) startWorkers();

  store<Task>(TASK, task);
  store<i32>(MODULE, moduleNumber);
  atomic.store<i32>(WORKERS_NEXT, count - 1);
  atomic.store<i32>(UNFINISHED, count);
  atomic.store<i32>(UNCLAIMED, count);
  atomic.notify(UNCLAIMED, count - 1);
  runTiles();

  // A blocked thread hears nothing of a worker's death, so silence has to stand for it.
  const limit = <i64>(LEAST_TIMEOUT + (50 * cost) / count);
  for (let left = atomic.load<i32>(UNFINISHED); left > 0; left = atomic.load<i32>(UNFINISHED)) {
    if (!awaitChange(UNFINISHED, left, limit) && atomic.load<i32>(UNFINISHED) === left) abandon();
  }
}

/** A worker's whole life. Workers are numbered from 1. */
export function serve(number: i32): void {
  becomeThread(number);
  while (awaitChange(UNCLAIMED, 0, -1)) runTiles();
}
