/**
 * Kernels over arrays in JavaScript memory. Copying a stretch into a small module, running its code there in the
 * cache and copying the result out is twice as fast as a JavaScript loop.
 */
import { compile } from "./compile.ts";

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
