/**
 * Kernels over arrays in JavaScript memory. Copying a stretch into a small module, running its code there in the
 * cache and copying the result out is twice as fast as a JavaScript loop.
 */
import { compile } from "./compile.ts";

/** A loop over the first `bytes` of the areas. */
export type StretchLoop = (bytes: number) => void;

/** A module, with the areas of `assembly/stretches/areas.ts`. */
export interface Unit<Kernels = unknown> {
  readonly kernels: Kernels;
  readonly first: Float64Array;
  readonly second: Float64Array;
  readonly result: Float64Array;
}

interface Layout {
  readonly memory: WebAssembly.Memory;
  readonly AREAS: WebAssembly.Global;
  readonly CAPACITY: WebAssembly.Global;
}

/** From this length on, an array repays its way to a kernel and back. */
export const LONG_RUN: number = 256;

export function loadUnit<Kernels>(binary: string): Unit<Kernels> {
  const kernels = new WebAssembly.Instance(compile(binary)).exports as Kernels & Layout;
  const capacity: number = kernels.CAPACITY.value;
  const area = (k: number): Float64Array =>
    new Float64Array(kernels.memory.buffer, kernels.AREAS.value + 8 * k * capacity, capacity);
  return { kernels, first: area(0), second: area(1), result: area(2) };
}

/** The start of an area as `count` integers. */
export function integersIn({ buffer, byteOffset }: Float64Array, count: number): Int32Array {
  return new Int32Array(buffer, byteOffset, count);
}

/** Elements `start` up to `end`. A view costs as much as copying hundreds of them, so none is made in vain. */
export function stretch(data: Float64Array, start: number, end: number): Float64Array {
  return end - start === data.length ? data : data.subarray(start, end);
}

/**
 * Fills `out[k]` up to `out[stop - 1]` from `a[i]` and `b[j]`, which advance by `di` and `dj` (0 or 1).
 * `out` may be one of the operands.
 */
export function passThrough(
  { first, second, result }: Unit,
  loop: StretchLoop,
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
