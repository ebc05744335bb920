/** Checks what a caller passes, for those whom the types do not reach. An error names the sample and the input. */
import { type Dense, dense } from "../dense.ts";
import { DataError } from "../errors.ts";
import { TooLargeError } from "../kernels/workspace.ts";
import { listenToProgress } from "../progress.ts";

/** The inputs of one sample. A typed array serves too. */
export type Sample = ArrayLike<number>;

export interface Monitored {
  /** Hears, now and then during long work, the fraction that is done. It ends with 1. */
  readonly onProgress?: (fraction: number) => void;
}

export function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (isList(value)) return `an array of length ${value.length}`;
  return typeof value === "object" && value
    ? "an object"
    : typeof value === "function"
      ? "a function"
      : String(value);
}

export function mismatch(subject: string, expected: string, value: unknown): DataError {
  return new DataError(`${subject} must be ${expected}, but it is ${describe(value)}.`);
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** Arrays of `length` finite numbers as columns; by default, as long as the first. `role` says what an element is. */
export function toColumns(list: unknown, subject: string, role: string, length?: number): Dense {
  if (!isList(list)) throw mismatch(subject, "an array with an array of numbers for each sample", list);
  const first = list[0];
  const rows = length ?? (isList(first) ? first.length : 0);
  const result = dense(rows, list.length);
  const { data } = result;
  for (let j = 0, at = 0; j < list.length; j++) {
    const sample = list[j];
    if (!isList(sample) || sample.length !== rows || rows === 0) {
      const count = rows > 0 ? `${rows} ` : "";
      throw mismatch(
        `${subject}[${j}]`,
        `an array of the ${count}${role}${rows === 1 ? "" : "s"} of sample ${j}`,
        sample,
      );
    }
    for (let i = 0; i < rows; i++) {
      const x = sample[i];
      if (!Number.isFinite(x))
        throw mismatch(`${subject}[${j}][${i}], ${role} ${i} of sample ${j},`, "a finite number", x);
      data[at++] = x as number;
    }
  }
  return result;
}

/** A number for each sample as one row, or an array for each as columns. */
export function toNumbers(list: unknown, subject: string): Dense {
  if (!isList(list)) throw mismatch(subject, "an array with an entry for each sample", list);
  if (isList(list[0])) return toColumns(list, subject, "output");
  const data = Float64Array.from(list, (x, j) => {
    if (Number.isFinite(x)) return x as number;
    throw mismatch(`${subject}[${j}], of sample ${j},`, "a finite number", x);
  });
  return { rows: 1, columns: data.length, data };
}

export function toArrays({ rows, columns, data }: Dense): number[][] {
  const arrays: number[][] = [];
  for (let j = 0, at = 0; j < columns; j++) {
    const array = new Array<number>(rows);
    for (let i = 0; i < rows; i++) array[i] = data[at++];
    arrays.push(array);
  }
  return arrays;
}

/** Two lists that have an entry for each of one or more samples. */
export function checkPaired(names: [string, string], a: unknown, b: unknown): void {
  if (!isList(a) || a.length === 0)
    throw mismatch(names[0], "an array with an entry for each of one or more samples", a);
  if (!isList(b) || b.length !== a.length)
    throw mismatch(names[1], `an array of length ${a.length}, an entry for each sample`, b);
}

export function toPositive(value: unknown, subject: string): number {
  if (typeof value === "number" && value > 0 && value < Infinity) return value;
  throw mismatch(subject, "a finite positive number", value);
}

export function toInRange(
  value: unknown,
  subject: string,
  least: number,
  greatest: number = Number.MAX_VALUE,
): number {
  if (typeof value === "number" && value >= least && value <= greatest) return value;
  throw mismatch(
    subject,
    `a number from ${least}${greatest < Number.MAX_VALUE ? ` to ${greatest}` : " up"}`,
    value,
  );
}

export function toWhole(
  value: unknown,
  subject: string,
  least: number,
  greatest: number = 2 ** 32 - 1,
): number {
  if (Number.isInteger(value)) return toInRange(value, subject, least, greatest);
  throw mismatch(subject, "a whole number", value);
}

export function toChoice<const Choice extends string>(
  value: unknown,
  subject: string,
  choices: readonly Choice[],
): Choice {
  const found = choices.find((choice) => choice === value);
  if (found) return found;
  throw mismatch(subject, `one of ${choices.map(describe).join(", ")}`, value);
}

/** A misspelt option is an error, never ignored. */
export function checkOptions(options: unknown, names: readonly string[]): void {
  if (typeof options !== "object" || options === null || isList(options))
    throw mismatch("options", "an object", options);
  const [stray] =
    Object.entries(options).find(([name, value]) => value !== undefined && !names.includes(name)) ?? [];
  if (stray) throw new DataError(`there is no option "${stray}" here. The options are ${names.join(", ")}.`);
}

/** Runs `work` in the name of `caller`. The engine's stages each count from 0, so the listener hears only new highs. */
export function runAs<Result>(caller: string, work: () => Result, monitored?: Monitored): Result {
  const onProgress = monitored?.onProgress;
  let done = 0;
  const listener = (fraction: number): void => {
    if (!(fraction > done && fraction < 1)) return;
    done = fraction;
    listenToProgress(undefined, () => onProgress?.(fraction));
  };
  try {
    if (onProgress === undefined) return work();
    if (typeof onProgress !== "function") throw mismatch("onProgress", "a function", onProgress);
    const result = listenToProgress(listener, work);
    onProgress(1);
    return result;
  } catch (error) {
    if (!(error instanceof DataError || error instanceof TooLargeError)) throw error;
    throw new DataError(`${caller}: ${error.message}`);
  }
}
