/** Element-wise operations in SIMD code. */
import { elementwiseBinary, type Exports as Kernels } from "./elementwise.generated.ts";
import { LONG_RUN, loadUnit, passThrough, stretch, type Unit } from "./stretches.ts";

/** The loops of `assembly/elementwise.ts` that give 1 or 0. */
type Test =
  | ("equal" | "unequal" | "less" | "atMost" | "greater" | "atLeast" | "both" | "either" | "justOne")
  | ("notANumber" | "infinite" | "finite");

export type Operation =
  | Test
  | ("add" | "subtract" | "multiply" | "divide" | "square" | "cube" | "larger" | "smaller")
  | ("abs" | "sqrt" | "floor" | "ceil" | "trunc");

let loaded: Unit<Kernels> | undefined;

export function elementwiseUnit(): Unit<Kernels> {
  loaded ??= loadUnit<Kernels>(elementwiseBinary);
  return loaded;
}

/** Fills `y`, which may be `x`, with an operation on each element of `x`. */
export function applyToEach(operation: Operation, x: Float64Array, y: Float64Array): void {
  const unit = elementwiseUnit();
  passThrough(unit, unit.kernels[operation], y, 0, x.length, x, 0, 1);
}

export function hasNaN(x: Float64Array): boolean {
  if (x.length >= LONG_RUN) return holdsForAny("notANumber", x);
  for (let i = 0; i < x.length; i++) if (Number.isNaN(x[i])) return true;
  return false;
}

/** Whether a test holds for some element of `x`, with `other` as its second operand. */
export function holdsForAny(test: Test, x: Float64Array, other: number = 0): boolean {
  const { kernels, first, second } = elementwiseUnit();
  second.fill(other, 0, x.length);
  for (let start = 0; start < x.length; start += first.length) {
    const part = stretch(x, start, Math.min(start + first.length, x.length));
    first.set(part);
    kernels[test](part.byteLength);
    if (kernels.anyFlag(part.byteLength)) return true;
  }
  return false;
}
