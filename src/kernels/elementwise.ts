/**
 * Element-wise operations over arrays in JavaScript memory. Copying a stretch in, running SIMD code over it
 * in the cache and copying it out is twice as fast as a JavaScript loop.
 */
import { compile } from "./compile.ts";
import { elementwiseBinary } from "./elementwise.generated.ts";

/** The loops of `assembly/elementwise.ts`. */
export type Operation =
  | ("add" | "subtract" | "multiply" | "divide" | "square" | "cube" | "larger" | "smaller")
  | ("equal" | "unequal" | "less" | "atMost" | "greater" | "atLeast" | "both" | "either" | "justOne")
  | ("abs" | "sqrt" | "floor" | "ceil" | "trunc" | "notANumber" | "infinite" | "finite");

interface Exports extends Record<Operation, (bytes: number) => void> {
  readonly memory: WebAssembly.Memory;
  readonly AREAS: WebAssembly.Global;
  readonly CAPACITY: WebAssembly.Global;
}

interface Unit {
  readonly kernels: Exports;
  readonly first: Float64Array;
  readonly second: Float64Array;
  readonly result: Float64Array;
}

let loaded: Unit | undefined;

function load(): Unit {
  const kernels = new WebAssembly.Instance(compile(elementwiseBinary)).exports as unknown as Exports;
  const capacity: number = kernels.CAPACITY.value;
  const area = (k: number): Float64Array =>
    new Float64Array(kernels.memory.buffer, kernels.AREAS.value + 8 * k * capacity, capacity);
  loaded = { kernels, first: area(0), second: area(1), result: area(2) };
  return loaded;
}

/** Elements `start` up to `end`. A view costs as much as copying hundreds of them, so none is made in vain. */
function stretch(data: Float64Array, start: number, end: number): Float64Array {
  return end - start === data.length ? data : data.subarray(start, end);
}

/**
 * Fills `out[k]` up to `out[stop - 1]` from `a[i]` and `b[j]`, which advance by `di` and `dj` (0 or 1).
 * `out` may be one of the operands.
 */
export function combine(
  operation: Operation,
  out: Float64Array,
  k: number,
  stop: number,
  a: Float64Array,
  i: number,
  di: number,
  b?: Float64Array,
  j: number = 0,
  dj: number = 0,
): void {
  const { kernels, first, second, result } = loaded ?? load();
  const loop = kernels[operation];
  const total = stop - k;
  if (di === 0) first.fill(a[i], 0, total);
  if (b && dj === 0) second.fill(b[j], 0, total);
  for (let done = 0; done < total; done += result.length) {
    const end = Math.min(done + result.length, total);
    if (di !== 0) first.set(stretch(a, i + done, i + end));
    if (b && dj !== 0) second.set(stretch(b, j + done, j + end));
    loop(8 * (end - done));
    out.set(stretch(result, 0, end - done), k + done);
  }
}

/** Fills `y`, which may be `x`, with an operation on each element of `x`. */
export function applyToEach(operation: Operation, x: Float64Array, y: Float64Array): void {
  combine(operation, y, 0, x.length, x, 0, 1);
}
