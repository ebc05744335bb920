import { type Elementwise, unary } from "./unary.ts";

export function toDegrees(radians: number): number {
  return (180 / Math.PI) * radians;
}

function toRadians(degrees: number): number {
  return (Math.PI / 180) * degrees;
}

/** The sine of `degrees + 90 * shift`. Whole right angles are taken off first, so that they give exact results. */
function sine(degrees: number, shift: number = 0): number {
  const turn = degrees % 360;
  const quarters = Math.round(turn / 90);
  const rest = toRadians(turn - 90 * quarters);
  const quadrant = (quarters + shift) & 3;
  const value = quadrant % 2 === 0 ? Math.sin(rest) : Math.cos(rest);
  return quadrant < 2 ? value : 0 - value;
}

function tangent(degrees: number): number {
  const ratio = sine(degrees) / sine(degrees, 1);
  return Math.abs(degrees % 90) === 45 ? Math.sign(ratio) : ratio + 0;
}

/** Degrees as radians. */
export const deg2rad: Elementwise = unary("deg2rad", toRadians);

/** Radians as degrees. */
export const rad2deg: Elementwise = unary("rad2deg", toDegrees);

/** The sine of an angle in degrees. */
export const sind: Elementwise = unary("sind", sine);

/** The cosine of an angle in degrees. */
export const cosd: Elementwise = unary("cosd", (x) => sine(x, 1));

/** The tangent of an angle in degrees. */
export const tand: Elementwise = unary("tand", tangent);

/** The secant of an angle in degrees. */
export const secd: Elementwise = unary("secd", (x) => 1 / sine(x, 1));

/** The cosecant of an angle in degrees. */
export const cscd: Elementwise = unary("cscd", (x) => 1 / sine(x));

/** The cotangent of an angle in degrees. */
export const cotd: Elementwise = unary("cotd", (x) => 1 / tangent(x));

/**
 * The inverse sine, in degrees.
 * @gives complex beyond one
 */
export const asind: Elementwise = unary("asind", (x) => toDegrees(Math.asin(x)), {
  domain: "between -1 and 1",
});

/**
 * The inverse cosine, in degrees.
 * @gives complex beyond one
 */
export const acosd: Elementwise = unary("acosd", (x) => toDegrees(Math.acos(x)), {
  domain: "between -1 and 1",
});

/** The inverse tangent, in degrees. */
export const atand: Elementwise = unary("atand", (x) => toDegrees(Math.atan(x)));

/**
 * The inverse secant, in degrees.
 * @gives complex
 */
export const asecd: Elementwise = unary("asecd", (x) => toDegrees(Math.acos(1 / x)), {
  domain: "at least 1 in magnitude",
});

/**
 * The inverse cosecant, in degrees.
 * @gives complex
 */
export const acscd: Elementwise = unary("acscd", (x) => toDegrees(Math.asin(1 / x)), {
  domain: "at least 1 in magnitude",
});

/** The inverse cotangent, in degrees. */
export const acotd: Elementwise = unary("acotd", (x) => toDegrees(Math.atan(1 / x)));

/** `sin(pi * x)`, exact at multiples of one half. */
export const sinpi: Elementwise = unary("sinpi", (x) => sine(180 * (x % 2)));

/** `cos(pi * x)`, exact at multiples of one half. */
export const cospi: Elementwise = unary("cospi", (x) => sine(180 * (x % 2), 1));
