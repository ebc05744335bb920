// Shares a job's tiles among the caller and any workers. Tiles write to separate places and their
// arithmetic does not depend on who runs them, so results are the same for any number of threads.
import { abandon, hire } from "./host";
import { becomeThread, POOL } from "./memory";

// The two counters have a cache line each.
const UNCLAIMED: usize = POOL;
const UNFINISHED: usize = POOL + 64;
const TILE_COUNT: usize = POOL + 128;
const TASK: usize = POOL + 136;

// Costs are rough nanoseconds on one core.
const WORTH_SHARING: f64 = 2e4;
const WORTH_HIRING: f64 = 2e7;
const PATIENCE: f64 = 2e9;
/** Polls before a thread sleeps: about 0.1 ms, which bridges the steps of a factorization. */
const SPINS: i32 = 200000;

type Task = (tile: i32) => void;

let shareableCost: f64 = 0;

function runTiles(): void {
  for (let left = atomic.load<i32>(UNCLAIMED); left > 0; left = atomic.load<i32>(UNCLAIMED)) {
    if (atomic.cmpxchg<i32>(UNCLAIMED, left, left - 1) !== left) continue;
    // The job cannot change while a claimed tile is unfinished, so it is safe to read only now.
    load<Task>(TASK)(load<i32>(TILE_COUNT) - left);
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
  if (shareableCost < WORTH_HIRING) {
    shareableCost += cost;
    if (shareableCost >= WORTH_HIRING) hire();
  }

  store<Task>(TASK, task);
  store<i32>(TILE_COUNT, count);
  atomic.store<i32>(UNFINISHED, count);
  atomic.store<i32>(UNCLAIMED, count);
  atomic.notify(UNCLAIMED, count - 1);
  runTiles();

  // A blocked thread hears nothing of a worker's death, so silence has to stand for it.
  const limit = <i64>(PATIENCE + (50 * cost) / count);
  for (let left = atomic.load<i32>(UNFINISHED); left > 0; left = atomic.load<i32>(UNFINISHED)) {
    if (!awaitChange(UNFINISHED, left, limit) && atomic.load<i32>(UNFINISHED) === left) abandon();
  }
}

/** A worker's whole life. `thread` counts from 1. */
export function serve(thread: i32): void {
  becomeThread(thread);
  while (awaitChange(UNCLAIMED, 0, -1)) runTiles();
}
