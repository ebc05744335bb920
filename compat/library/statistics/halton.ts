/** Halton's points, which fill the unit cube evenly. They are the usual centres of meshless interpolation. */

import { propertyListing } from "../../language/display/containers.ts";
import { MatlabError } from "../../language/errors.ts";
import { unknownField } from "../../language/indexing/contents.ts";
import { index } from "../../language/indexing/read.ts";
import { colon } from "../../language/operators/colon.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { Collection } from "../../language/values/collection.ts";
import { mismatch, simplifyNumeric, toInteger, toMatrix } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Size } from "../../language/values/size.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { FunctionHandle, Numeric, Value } from "../../language/values/value.ts";
import { primes } from "../numeric/integers/divisors.ts";
import { columnOf } from "../numeric/shapes.ts";

/** Kocis and Whiten's (1997) permutation of a base's digits: the numbers in the order of their reversed bits. */
function reverseRadix(base: number): number[] {
  let digits = [0];
  while (digits.length < base) digits = [...digits.map((d) => 2 * d), ...digits.map((d) => 2 * d + 1)];
  return digits.filter((digit) => digit < base);
}

/** The digits of `n`, mirrored about the point. */
function radicalInverse(n: number, base: number, digits: readonly number[] | undefined): number {
  let sum = 0;
  for (let unit = 1 / base; n > 0; n = Math.floor(n / base), unit /= base)
    sum += unit * (digits ? digits[n % base] : n % base);
  return sum;
}

/** The points of `haltonset`, a row each, which are computed as they are read. */
export class HaltonSet extends Collection {
  #settings: Readonly<{ Skip: number; Leap: number }> = { Skip: 0, Leap: 0 };
  readonly #dimensions: number;
  readonly #isScrambled: boolean;

  constructor(dimensions: number, isScrambled: boolean) {
    super();
    [this.#dimensions, this.#isScrambled] = [dimensions, isScrambled];
  }

  override get className(): string {
    return "haltonset";
  }

  override get size(): Size {
    return [Math.ceil((2 ** 53 - this.#settings.Skip) / (this.#settings.Leap + 1)), this.#dimensions];
  }

  override read(subscripts: readonly Value[]): Numeric {
    const [rows, columns] = subscripts;
    if (subscripts.length !== 2 || isText(rows))
      throw new MatlabError("haltonset: read its points as p(1:n, :) or net(p, n).");
    const { Skip, Leap } = this.#settings;
    const places = toMatrix(rows, "haltonset: the rows").data.map(
      (row) => Skip + (toInteger(row, "haltonset: each row", 1) - 1) * (Leap + 1),
    );
    const points = new Matrix(places.length, this.#dimensions);
    // The d-th prime is below this bound.
    const bases = toMatrix(primes(12 + 2 * points.columns * Math.log(points.columns)), "haltonset").data;
    for (let j = 0; j < points.columns; j++) {
      const digits = this.#isScrambled ? reverseRadix(bases[j]) : undefined;
      columnOf(points, j).set(places.map((n) => radicalInverse(n, bases[j], digits)));
    }
    return simplifyNumeric(index(points, ":", columns));
  }

  override write(): never {
    throw new MatlabError("haltonset: its points can only be read.");
  }

  override getMethod(name: string): FunctionHandle | undefined {
    if (name === "net") return (n) => this.read([colon(1, toInteger(n, "net: n", 0)), ":"]);
    if (name === "scramble")
      return (method) => this.#with(toChoice(method, "scramble: the method", ["RR2", "clear"]) === "RR2");
    return undefined;
  }

  override overload(name: string): FunctionHandle | undefined {
    const method = this.getMethod(name);
    return method && ((_, argument) => method(argument));
  }

  override fieldNames(): readonly string[] {
    return Object.keys(this.toStruct());
  }

  override getField(name: string): Value {
    if (this.fieldNames().includes(name)) return this.toStruct()[name];
    throw unknownField(name, this.fieldNames());
  }

  override setField(name: string, value: Value): void {
    if (!Object.hasOwn(this.#settings, name))
      throw mismatch("haltonset: a property to set", "Skip or Leap", name);
    this.#settings = { ...this.#settings, [name]: toInteger(value, `haltonset: ${name}`, 0) };
  }

  #with(isScrambled: boolean): HaltonSet {
    const twin = new HaltonSet(this.#dimensions, isScrambled);
    twin.#settings = this.#settings;
    return twin;
  }

  override copy(): HaltonSet {
    return this.#with(this.#isScrambled);
  }

  override toStruct(): Struct {
    const ScrambleMethod = this.#isScrambled ? "RR2" : "none";
    return { ...this.#settings, ScrambleMethod, Type: "Halton", Dimensions: this.#dimensions };
  }

  override toString(): string {
    return propertyListing(this.className, this.toStruct());
  }
}

/**
 * `p = haltonset(d, 'Skip', s, 'Leap', l)`: Halton's points in `d` dimensions, from the origin on. `net(p, n)` or
 * `p(1:n, :)` gives the first `n`, and `scramble(p, 'RR2')` permutes their digits.
 */
export function haltonset(d: Value, ...options: Value[]): HaltonSet {
  const points = new HaltonSet(toInteger(d, "haltonset: d", 1), false);
  for (const [name, value] of Object.entries(parseOptions("haltonset", options, ["Skip", "Leap"])))
    points.setField(name, value);
  return points;
}
