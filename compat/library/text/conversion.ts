import { formatExponential, formatFixed, formatGeneral } from "../../language/number-format.ts";

/** One `%` operator of a format. */
export interface Conversion {
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  readonly letter: string;
}

function justify(text: string, { flags, width }: Conversion): string {
  if (text.length >= width) return text;
  return flags.includes("-") ? text.padEnd(width) : text.padStart(width);
}

/** The digits of a whole number, or `undefined` if the conversion cannot hold `x`. */
function integerDigits(x: number, { flags, precision, letter }: Conversion): string | undefined {
  const magnitude = Math.abs(x);
  if (!Number.isInteger(x) || magnitude > 2 ** 64 || (x < 0 && letter !== "d" && letter !== "i")) return;
  const radix = letter === "o" ? 8 : letter === "x" || letter === "X" ? 16 : 10;
  const plain = (magnitude < 2 ** 53 ? magnitude : BigInt(magnitude)).toString(radix);
  const digits = precision === undefined ? plain : plain.padStart(precision, "0");
  if (radix === 10) return x < 0 ? `-${digits}` : digits;
  const prefix = x !== 0 && flags.includes("#") ? (radix === 8 ? "0" : "0x") : "";
  return prefix + digits;
}

function digitsOf(x: number, conversion: Conversion): string {
  const precision = conversion.precision ?? 6;
  switch (conversion.letter) {
    case "f":
      return formatFixed(x, precision);
    case "g":
    case "G":
      return formatGeneral(x, precision, conversion.flags.includes("#"));
    case "e":
    case "E":
    case "c":
    case "s":
      return formatExponential(x, precision);
    default:
      return integerDigits(x, conversion) ?? formatExponential(x, precision);
  }
}

/** Applies the flags that add a point, a sign or leading zeros. */
function decorate(digits: string, finite: boolean, { flags, width, letter }: Conversion): string {
  const pointed = finite && flags.includes("#") && "feEgG".includes(letter) && !digits.includes(".");
  const text = pointed ? digits.replace(/(?=e)|$/, ".") : digits;
  const negative = text[0] === "-";
  const sign = negative ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "";
  const body = negative ? text.slice(1) : text;
  const zeros = finite && flags.includes("0") && !flags.includes("-");
  return sign + (zeros ? body.padStart(width - sign.length, "0") : body);
}

/** Text in a conversion's field. */
export function convertText(text: string, conversion: Conversion): string {
  const { flags, width, precision, letter } = conversion;
  const cut = letter === "s" && precision !== undefined ? text.slice(0, precision) : text;
  return flags === "0" ? cut.padStart(width, "0") : justify(cut, conversion);
}

/** A number in a conversion's field. One that the conversion cannot hold is written with `%e`, as in MATLAB. */
export function convertNumber(x: number, conversion: Conversion): string {
  const { flags, letter } = conversion;
  if ((letter === "s" || letter === "c") && Number.isInteger(x) && x >= 0 && x <= 0x10ffff) {
    return convertText(String.fromCodePoint(x), conversion);
  }
  const finite = Number.isFinite(x);
  const digits = digitsOf(x, conversion);
  const text = flags === "" ? digits : decorate(digits, finite, conversion);
  const capital = finite && (letter === "E" || letter === "G" || letter === "X");
  return justify(capital ? text.toUpperCase() : text, conversion);
}
