/** The module of `assembly/arrays.ts`. */
import { arraysBinary, type Exports } from "./arrays.generated.ts";
import { compile } from "./compile.ts";

/** The kernels, with the areas of `assembly/arrays/areas.ts`. */
export interface ArraysModule {
  readonly kernels: Exports;
  readonly first: Float64Array;
  readonly second: Float64Array;
  readonly result: Float64Array;
}

type Layout = Record<"AREAS" | "CAPACITY", WebAssembly.Global> & { memory: WebAssembly.Memory };

let loaded: ArraysModule | undefined;

function load(): ArraysModule {
  const kernels = new WebAssembly.Instance(compile(arraysBinary)).exports as unknown as Exports & Layout;
  const capacity: number = kernels.CAPACITY.value;
  const area = (k: number): Float64Array =>
    new Float64Array(kernels.memory.buffer, kernels.AREAS.value + 8 * k * capacity, capacity);
  return { kernels, first: area(0), second: area(1), result: area(2) };
}

export function arraysModule(): ArraysModule {
  loaded ??= load();
  return loaded;
}
