/** The module of `assembly/elementwise.ts`, and the functions of one number that give the same bits as its loops. */
import { compile } from "./compile.ts";
import { type Exports, elementwiseBinary } from "./elementwise.generated.ts";

/** The loops that give 1 or 0. */
export type Test =
  | ("equal" | "unequal" | "less" | "atMost" | "greater" | "atLeast" | "both" | "either" | "justOne")
  | ("notANumber" | "infinite" | "finite");

export type Operation =
  | Test
  | ("add" | "subtract" | "multiply" | "divide" | "square" | "cube" | "reciprocal" | "inverseSquare")
  | ("larger" | "smaller")
  | ("abs" | "sqrt" | "floor" | "ceil" | "trunc" | "exp" | "tanh" | "sin" | "cos" | "log" | "pow");

/** The module, with the layout of `assembly/elementwise/tiles.ts`. Places are indices into `heap`. */
export interface ElementwiseModule {
  readonly kernels: Exports;
  readonly heap: Float64Array;
  readonly constants: number;
  readonly tiles: number;
  readonly tileLength: number;
}

type Layout = Record<"CONSTANTS" | "TILES" | "TILE", WebAssembly.Global> & { memory: WebAssembly.Memory };

let loaded: ElementwiseModule | undefined;

function load(): ElementwiseModule {
  const trigonometry = { sin: Math.sin, cos: Math.cos };
  const kernels = new WebAssembly.Instance(compile(elementwiseBinary), { trigonometry })
    .exports as unknown as Exports & Layout;
  kernels.prepareExp();
  return {
    kernels,
    heap: new Float64Array(kernels.memory.buffer),
    constants: kernels.CONSTANTS.value / 8,
    tiles: kernels.TILES.value / 8,
    tileLength: kernels.TILE.value,
  };
}

export function elementwiseModule(): ElementwiseModule {
  loaded ??= load();
  return loaded;
}

/** `Math.exp`, but faster and nearly always correctly rounded. So are `logarithm` and `raised`. */
export function exponential(x: number): number {
  return elementwiseModule().kernels.expOf(x);
}

export function logarithm(x: number): number {
  return elementwiseModule().kernels.logOf(x);
}

export function raised(x: number, y: number): number {
  return elementwiseModule().kernels.powOf(x, y);
}

export function hyperbolicTangent(x: number): number {
  return elementwiseModule().kernels.tanhOf(x);
}

export function sine(x: number): number {
  return elementwiseModule().kernels.sineOf(x, false);
}

export function cosine(x: number): number {
  return elementwiseModule().kernels.sineOf(x, true);
}
