/** `Math.exp`, `Math.log` and `**`, but faster and nearly always correctly rounded. */
import { compile } from "./compile.ts";
import { elementaryBinary } from "./elementary.generated.ts";

type Exports = Pick<Math, "exp" | "log" | "pow">;

let loaded: Exports | undefined;

function load(): Exports {
  loaded = new WebAssembly.Instance(compile(elementaryBinary)).exports as Exports;
  return loaded;
}

export function exponential(x: number): number {
  return (loaded ?? load()).exp(x);
}

export function logarithm(x: number): number {
  return (loaded ?? load()).log(x);
}

export function raised(x: number, y: number): number {
  return (loaded ?? load()).pow(x, y);
}
