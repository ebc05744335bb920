// Shares a job's tiles among the caller and any workers. Tiles write to separate places and their
// arithmetic does not depend on who runs them, so results are the same for any number of threads.
//
// Workers wait in the engine's module. Modules that are linked to its memory post their jobs in the same place.
import { abandon, runLinkedTile, startWorkers } from "./host";
import { becomeThread, POOL } from "./memory";

// Handing a cache line to another core takes up to 200 ns. So all that describes a job lies in one, and the workers
// report in another.
const UNCLAIMED: usize = POOL;
/** The tile that a worker takes next. */
const WORKERS_NEXT: usize = POOL + 4;
const TASK: usize = POOL + 8;
/** The number of the module that the task is in. */
const MODULE: usize = POOL + 12;
/** The tiles that workers have finished, in all jobs so far. */
const FINISHED: usize = POOL + 128;
/** What that count will be once the workers have finished all that they have claimed. Only the caller uses it. */
const EXPECTED: usize = POOL + 264;
/** The threads that have stopped polling, and have to be woken. */
const SLEEPERS: usize = POOL + 384;
/** The cost of all the jobs so far that workers could have shared. */
const SHAREABLE_COST: usize = POOL + 256;

// Costs are rough nanoseconds on one core.
const WORTH_SHARING: f64 = 2e4;
const WORTH_STARTING: f64 = 1e7;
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

/** Claims a tile of the current job, if any is left. The job cannot change while a claimed tile is unfinished. */
function claimTile(): bool {
  for (let left = atomic.load<i32>(UNCLAIMED); left > 0; left = atomic.load<i32>(UNCLAIMED))
    if (atomic.cmpxchg<i32>(UNCLAIMED, left, left - 1) === left) return true;
  return false;
}

/** Waits for a counter to leave `value`, and tells whether it did in time. */
function awaitChange(counter: usize, value: i32, nanoseconds: i64): bool {
  for (let spin = 0; spin < SPINS; spin++) if (atomic.load<i32>(counter) !== value) return true;
  atomic.add<i32>(SLEEPERS, 1);
  const result = atomic.wait<i32>(counter, value, nanoseconds);
  atomic.sub<i32>(SLEEPERS, 1);
  return result !== AtomicWaitResult.TIMED_OUT;
}

function wake(counter: usize, threads: i32): void {
  if (atomic.load<i32>(SLEEPERS) > 0) atomic.notify(counter, threads);
}

/**
 * Runs `task` for each of `count` tiles, whose total cost is about `cost`. The caller takes tiles from the first on, and
 * workers from the last back. Over a run of like jobs, a part of a matrix then tends to stay in one core's cache.
 */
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
  store<i32>(WORKERS_NEXT, count - 1);
  atomic.store<i32>(UNCLAIMED, count - 1);
  wake(UNCLAIMED, count - 1);
  let own = 0;
  do task(own++);
  while (claimTile());

  const expected = load<i32>(EXPECTED) + count - own;
  store<i32>(EXPECTED, expected);
  // A blocked thread hears nothing of a worker's death, so silence has to stand for it.
  const limit = <i64>(LEAST_TIMEOUT + (50 * cost) / count);
  for (let done = atomic.load<i32>(FINISHED); done !== expected; done = atomic.load<i32>(FINISHED)) {
    if (!awaitChange(FINISHED, done, limit) && atomic.load<i32>(FINISHED) === done) abandon();
  }
}

/** A worker's whole life. Workers are numbered from 1. */
export function serve(number: i32): void {
  becomeThread(number);
  while (awaitChange(UNCLAIMED, 0, -1)) {
    while (claimTile()) {
      const tile = atomic.sub<i32>(WORKERS_NEXT, 1);
      const module = load<i32>(MODULE);
      if (module === moduleNumber) runTile(tile);
      else runLinkedTile(module, tile);
      atomic.add<i32>(FINISHED, 1);
      wake(FINISHED, 1);
    }
  }
}
