/** Round numbers along a scale. */
import { toText } from "../../language/values/convert.ts";
import { sprintf } from "../../library/text/sprintf.ts";
import type { Range } from "./limits.ts";

/** Rounding noise in a limit must not add a whole step. */
const SLACK: number = 1e-9;

/** The powers of ten that a double can hold. */
const LOWEST_POWER: number = -323;
const HIGHEST_POWER: number = 308;

/** The double that is nearest to a power of ten; past those that there are, the smallest or the largest. */
export function powerOfTen(power: number): number {
  return Math.min(Number.MAX_VALUE, Math.max(Number.MIN_VALUE, Number(`1e${power}`)));
}

/** A multiple of a round step, without the rounding error of a product: 3 × 0.1 is 0.3. */
function multipleOf(step: number, count: number): number {
  const [digit, power] = step.toExponential(0).split("e");
  return Number(`${count * Number(digit)}e${power}`) + 0;
}

/** The range, widened to multiples of `step`. */
export function roundOut([low, high]: Range, step: number): Range {
  const [from, to] = [Math.floor(low / step + SLACK), Math.ceil(high / step - SLACK)];
  const ends: Range = [multipleOf(step, from), multipleOf(step, to)];
  return ends.every(Number.isFinite) ? ends : [low, high];
}

/** The smallest step of 1, 2 or 5 times a power of ten that covers the range in at most `most` steps. */
export function tickStep([low, high]: Range, most: number, isRounded: boolean): number {
  // Doubles cannot tell apart the multiples of a step that is below their last digit.
  const least = Math.max(high / most - low / most, Number.EPSILON * Math.max(-low, high));
  for (let power = Math.max(LOWEST_POWER, Math.floor(Math.log10(least))); power < HIGHEST_POWER; power++) {
    for (const digit of [1, 2, 5]) {
      const step = Number(`${digit}e${power}`);
      const [from, to] = [low / step, high / step];
      const count = isRounded
        ? Math.ceil(to - SLACK) - Math.floor(from + SLACK)
        : Math.floor(to - from + SLACK);
      if (count <= most) return step;
    }
  }
  return powerOfTen(HIGHEST_POWER);
}

/** The multiples of `step` in a range. */
export function multiplesIn([low, high]: Range, step: number): number[] {
  const first = Math.ceil(low / step - SLACK);
  const length = Math.floor(high / step + SLACK) - first + 1;
  return [...new Set(Array.from({ length }, (_, k) => multipleOf(step, first + k)))];
}

/** Powers of ten in a range, skipping evenly so as to make at most `most` steps. */
export function decadesIn([low, high]: Range, most: number): number[] {
  const powers: Range = [Math.log10(low), Math.log10(high)];
  const step = Math.max(1, tickStep(powers, most, false));
  return multiplesIn(powers, step).map(powerOfTen);
}

/** The 2 to 9 times each power of ten in a range, unless they would crowd. */
export function minorLogTicks([low, high]: Range): number[] {
  const first = Math.floor(Math.log10(low));
  const decades = Math.ceil(Math.log10(high)) - first;
  const all = Array.from({ length: decades > 12 ? 0 : 9 * decades }, (_, k) =>
    Number(`${(k % 9) + 1}e${first + Math.floor(k / 9)}`),
  );
  return all.filter((tick) => tick >= low && tick <= high);
}

/** The power of ten that is written once beside a ruler instead of in each label. */
export function commonExponent(values: readonly number[]): number {
  const largest = Math.max(0, ...values.map(Math.abs));
  return largest >= 2e4 || (largest > 0 && largest < 0.01)
    ? Math.max(LOWEST_POWER, Math.floor(Math.log10(largest) + SLACK))
    : 0;
}

/** A number with as few digits as tell it from its neighbours, which are `step` away. */
export function shortNumber(value: number, step: number = Math.abs(value)): string {
  const decimals = Math.min(Math.max(4, 1 - Math.floor(Math.log10(step || 1))), 20);
  // A narrow logarithmic scale has no common power, so its smallest numbers keep their own.
  if (step > 0 && step < 1e-19) return String(value);
  return String(Number(value.toFixed(decimals)) + 0);
}

/** A tick in a format of `sprintf`'s, or in one that has a name. */
export function formatTick(format: string, tick: number): string {
  const named = new Map([
    ["percentage", "%g%%"],
    ["degrees", "%g°"],
    ["usd", "$%.2f"],
    ["auto", "%g"],
  ]);
  return toText(sprintf(named.get(format) ?? format.replace("%,", "%"), tick), "The tick label");
}

/** The numbers 1 to `count`. */
export function counting(count: number): Float64Array {
  const numbers = new Float64Array(count);
  for (let i = 0; i < count; i++) numbers[i] = i + 1;
  return numbers;
}
