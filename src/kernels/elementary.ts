/** `Math.exp`, `Math.log` and `**`, but faster and nearly always correctly rounded. */
import { elementaryBinary, type Exports as Kernels } from "./elementary.generated.ts";
import { loadUnit, passThrough, type Unit } from "./stretches.ts";

let loaded: Unit<Kernels> | undefined;

function unit(): Unit<Kernels> {
  loaded ??= loadUnit<Kernels>(elementaryBinary);
  return loaded;
}

export function exponential(x: number): number {
  return unit().kernels.exp(x);
}

export function logarithm(x: number): number {
  return unit().kernels.log(x);
}

export function raised(x: number, y: number): number {
  return unit().kernels.pow(x, y);
}

/** Fills `y`, which may be `x`, with the exponential of each element of `x`. */
export function exponentials(x: Float64Array, y: Float64Array): void {
  passThrough(unit(), unit().kernels.expEach, y, 0, x.length, x, 0, 1);
}

/** Fills `y` with the logarithm of each element of `x`. */
export function logarithms(x: Float64Array, y: Float64Array): void {
  passThrough(unit(), unit().kernels.logEach, y, 0, x.length, x, 0, 1);
}

/** Fills `y` with each element of `x` raised to one power. */
export function powers(x: Float64Array, exponent: number, y: Float64Array): void {
  passThrough(unit(), unit().kernels.powEach, y, 0, x.length, x, 0, 1, Float64Array.of(exponent));
}
