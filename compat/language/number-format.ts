/**
 * C's `%f`, `%e` and `%g` of one double, digit for digit. JavaScript's conversions agree with C's except on
 * exact ties, past 100 digits and, for `toFixed`, from 1e21 up; those cases are worked out in integers.
 * Numbers that are not finite are spelled as in MATLAB.
 */

const MOST_NATIVE_DIGITS: number = 100;

/** Whether rounding to `decimals` places could be an exact tie: the last set bit is then worth 2^-(decimals+1). */
function mayTie(magnitude: number, decimals: number): boolean {
  const scaled = magnitude * 2 ** (decimals + 1);
  return Number.isInteger(scaled) && !Number.isInteger(scaled / 2);
}

/** The digits of `magnitude` × 10^`decimals`, rounded half to even. */
function exactDigits(magnitude: number, decimals: number): string {
  let whole = magnitude;
  let halvings = 0n;
  for (; !Number.isInteger(whole); halvings++) whole *= 2;
  const numerator = BigInt(whole) * 10n ** BigInt(Math.max(decimals, 0));
  const denominator = (10n ** BigInt(Math.max(-decimals, 0))) << halvings;
  const quotient = numerator / denominator;
  const excess = 2n * (numerator % denominator) - denominator;
  return String(excess > 0n || (excess === 0n && quotient % 2n === 1n) ? quotient + 1n : quotient);
}

function withPoint(digits: string, decimals: number): string {
  if (decimals === 0) return digits;
  const padded = digits.padStart(decimals + 1, "0");
  return `${padded.slice(0, -decimals)}.${padded.slice(-decimals)}`;
}

function signOf(x: number): string {
  return x < 0 || Object.is(x, -0) ? "-" : "";
}

function formatNonFinite(x: number): string {
  return Number.isNaN(x) ? "NaN" : `${signOf(x)}Inf`;
}

function formatExponent(exponent: number): string {
  const magnitude = Math.abs(exponent);
  return `${exponent < 0 ? "e-" : "e+"}${magnitude < 10 ? "0" : ""}${magnitude}`;
}

/** A magnitude as `d.ddd` with the given number of decimals, and its power of ten. */
function scientific(magnitude: number, decimals: number): [mantissa: string, exponent: number] {
  const text = magnitude.toExponential(Math.min(decimals, MOST_NATIVE_DIGITS));
  const mark = text.lastIndexOf("e");
  const exponent = Number(text.slice(mark + 1));
  if (decimals <= MOST_NATIVE_DIGITS && !mayTie(magnitude, decimals - exponent)) {
    return [text.slice(0, mark), exponent];
  }
  return [withPoint(exactDigits(magnitude, decimals - exponent), decimals), exponent];
}

function withoutTrailingZeros(text: string): string {
  if (!text.includes(".")) return text;
  let end = text.length;
  while (text[end - 1] === "0") end--;
  return text.slice(0, text[end - 1] === "." ? end - 1 : end);
}

/** `%f`: `precision` digits after the point. */
export function formatFixed(x: number, precision: number): string {
  if (!Number.isFinite(x)) return formatNonFinite(x);
  const magnitude = Math.abs(x);
  const native = magnitude < 1e21 && precision <= MOST_NATIVE_DIGITS && !mayTie(magnitude, precision);
  return (
    signOf(x) +
    (native ? magnitude.toFixed(precision) : withPoint(exactDigits(magnitude, precision), precision))
  );
}

/** `%e`: one digit before the point, `precision` after it, and an exponent of at least two digits. */
export function formatExponential(x: number, precision: number): string {
  if (!Number.isFinite(x)) return formatNonFinite(x);
  const [mantissa, exponent] = scientific(Math.abs(x), precision);
  return signOf(x) + mantissa + formatExponent(exponent);
}

/** `%g`: `precision` significant digits, less trailing zeros unless `keepZeros` (C's `#` flag) is set. */
export function formatGeneral(x: number, precision: number, keepZeros: boolean = false): string {
  if (!Number.isFinite(x)) return formatNonFinite(x);
  const decimals = Math.max(precision - 1, 0);
  const [mantissa, exponent] = scientific(Math.abs(x), decimals);
  const plain = exponent >= -4 && exponent <= decimals;
  const digits = plain ? withPoint(mantissa.replace(".", ""), decimals - exponent) : mantissa;
  return (
    signOf(x) + (keepZeros ? digits : withoutTrailingZeros(digits)) + (plain ? "" : formatExponent(exponent))
  );
}

/** How many digits stand before the point. */
export function wholeDigits(magnitude: number): number {
  return magnitude < 10 ? 1 : Math.floor(Math.log10(magnitude)) + 1;
}

/** The significant digits that `num2str` keeps: enough for four decimals. */
export function defaultDigits(magnitude: number): number {
  return Math.min(wholeDigits(magnitude) + 4, 16);
}

/** One number as `num2str` writes it: in full if it is whole, else to the default digits. */
export function formatDefault(x: number): string {
  const magnitude = Math.abs(x);
  return Number.isInteger(x) && magnitude <= 2 ** 53 ? String(x) : formatGeneral(x, defaultDigits(magnitude));
}
