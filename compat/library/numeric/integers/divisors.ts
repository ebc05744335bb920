import type { Arithmetic } from "../../../language/operators/broadcast.ts";
import { mismatch, toInteger, toMatrix, toNumber } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Logical, Value } from "../../../language/values/value.ts";
import { binary } from "../elementwise/binary.ts";
import { numberClass } from "../result-class.ts";

const MAX_SIEVE: number = 2 ** 30;

export function commonDivisor(a: number, b: number): number {
  while (b !== 0) [a, b] = [b, a % b];
  return Math.abs(a);
}

/** The greatest common divisor of whole numbers. */
export const gcd: Arithmetic = binary("gcd", (a, b) =>
  commonDivisor(toInteger(a, "gcd: a"), toInteger(b, "gcd: b")),
);

/** The least common multiple of positive whole numbers. */
export const lcm: Arithmetic = binary(
  "lcm",
  (a, b) => a * (b / commonDivisor(toInteger(a, "lcm: a", 1), toInteger(b, "lcm: b", 1))),
);

/**
 * A row of the primes up to `n`, which is at most 2^30.
 * @gives same class
 */
export function primes(n: Value): Matrix {
  const limit = Math.floor(toNumber(n, "primes: n"));
  if (!(limit <= MAX_SIEVE)) throw mismatch("primes: n", "at most 2^30", n);
  const found = limit < 2 ? [] : [2];
  // Entry k stands for the odd number 2k + 1.
  const composite = new Uint8Array(Math.max(0, Math.ceil(limit / 2)));
  for (let k = 1; k < composite.length; k++) {
    if (composite[k]) continue;
    const prime = 2 * k + 1;
    found.push(prime);
    for (let j = 2 * k * (k + 1); j < composite.length; j += prime) composite[j] = 1;
  }
  return Matrix.row(found, numberClass(toMatrix(n, "primes: n")));
}

function toNatural(n: Value, subject: string): number {
  const whole = toInteger(n, subject, 0);
  if (whole > 2 ** 53) throw mismatch(subject, "at most flintmax", n);
  return whole;
}

function smallestFactor(n: number): number {
  if (n < 4) return n;
  if (n % 2 === 0) return 2;
  for (let divisor = 3; divisor * divisor <= n; divisor += 2) if (n % divisor === 0) return divisor;
  return n;
}

/** Which elements are prime. */
export function isprime(x: number): boolean;
export function isprime(x: Matrix): Matrix;
export function isprime(x: Value): Logical;
export function isprime(x: Value): Logical {
  if (typeof x === "number") return toNatural(x, "isprime: x") > 1 && smallestFactor(x) === x;
  const { size, data } = toMatrix(x, "isprime: x");
  return Matrix.of(
    size,
    data.map((n) => +isprime(n)),
    "logical",
  );
}

/** A row of the prime factors of `n`, in increasing order. */
export function factor(n: Value): Matrix {
  const factors: number[] = [];
  let rest = toNatural(n, "factor: n");
  do {
    factors.push(smallestFactor(rest));
    rest /= factors[factors.length - 1];
  } while (rest > 1);
  return Matrix.row(factors, numberClass(toMatrix(n, "factor: n")));
}
