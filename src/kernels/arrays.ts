/** The module of `assembly/arrays.ts`. */
import { arraysBinary, type Exports as Kernels } from "./arrays.generated.ts";
import { loadUnit, type Unit } from "./stretches.ts";

let loaded: Unit<Kernels> | undefined;

export function arraysUnit(): Unit<Kernels> {
  loaded ??= loadUnit<Kernels>(arraysBinary);
  return loaded;
}
