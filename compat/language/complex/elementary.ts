/**
 * The elementary functions of a complex number. mathjs's inverse sines and cosines cancel to nothing far from the
 * origin, and its tangents overflow, so those follow W. Kahan, "Branch Cuts for Complex Elementary Functions" (1987).
 * On a branch cut each has the value that Octave gives.
 */
import { libraryComplex } from "#platform/complex";
import { roundHalfAway } from "../values/classes.ts";
import { type Complex, divide, magnitude, ONE, phase, scaled, squareRoot } from "./scalar.ts";

type ComplexFunction = (z: Complex) => Complex;

/** Beyond this real part, the hyperbolic tangent rounds to ±1. */
const SATURATED: number = 20;
const DEGREE: number = Math.PI / 180;

function timesI({ re, im }: Complex): Complex {
  return { re: -im, im: re };
}

function overI({ re, im }: Complex): Complex {
  return { re: im, im: -re };
}

function inverse(z: Complex): Complex {
  return divide(ONE, z);
}

function real(re: number): Complex {
  return { re, im: 0 };
}

/** @__NO_SIDE_EFFECTS__ */
function fromLibrary(name: "exp" | "expm1" | "log" | "sin" | "cos" | "sinh" | "cosh"): ComplexFunction {
  return ({ re, im }) => libraryComplex(re, im + 0)[name]();
}

/** @__NO_SIDE_EFFECTS__ */
function eachPart(f: (x: number) => number): ComplexFunction {
  return ({ re, im }) => ({ re: f(re), im: f(im) });
}

/** `sqrt(1 - z)` and `sqrt(1 + z)`. */
function roots({ re, im }: Complex): [Complex, Complex] {
  return [squareRoot({ re: 1 - re, im: -im }), squareRoot({ re: 1 + re, im })];
}

function asin(z: Complex): Complex {
  const [a, b] = roots(z);
  return { re: Math.atan2(z.re, a.re * b.re - a.im * b.im), im: Math.asinh(a.re * b.im - a.im * b.re) };
}

function acos(z: Complex): Complex {
  const [a, b] = roots(z);
  return { re: 2 * Math.atan2(a.re, b.re), im: Math.asinh(b.re * a.im - b.im * a.re) };
}

function acosh({ re, im }: Complex): Complex {
  const [a, b] = [squareRoot({ re: re - 1, im }), squareRoot({ re: re + 1, im })];
  return { re: Math.asinh(a.re * b.re + a.im * b.im), im: 2 * Math.atan2(a.im, b.re) };
}

function asinh(z: Complex): Complex {
  const { re, im } = overI(asin(timesI(z)));
  // On the imaginary axis the real part takes the sign of the argument.
  return { re: z.re === 0 ? Math.abs(re) * Math.sign(z.im) : re, im };
}

function atanh({ re, im }: Complex): Complex {
  // The formula is accurate in the right half plane, and the function is odd.
  const x = Math.abs(re);
  return {
    re: (Math.sign(re) * Math.log1p((4 * x) / ((1 - x) ** 2 + im * im))) / 4,
    im: Math.atan2(2 * im + 0, (1 - x) * (1 + x) - im * im) / 2,
  };
}

function atan(z: Complex): Complex {
  const { re, im } = overI(atanh(timesI(z)));
  return { re: z.re === 0 ? Math.abs(re) * Math.sign(z.im) : re, im };
}

function tanh({ re, im }: Complex): Complex {
  if (Math.abs(re) > SATURATED)
    return { re: Math.sign(re), im: 2 * Math.sin(2 * im) * Math.exp(-2 * Math.abs(re)) };
  const [t, s] = [Math.tan(im), Math.sinh(re)];
  const secantSquared = 1 + t * t;
  const denominator = 1 + secantSquared * s * s;
  return { re: (secantSquared * Math.cosh(re) * s) / denominator, im: t / denominator };
}

function tan(z: Complex): Complex {
  return overI(tanh(timesI(z)));
}

function log1p({ re, im }: Complex): Complex {
  const z = { re: 1 + re, im };
  const isSmall = Math.hypot(re, im) < 0.5;
  return { re: isSmall ? Math.log1p(re * (2 + re) + im * im) / 2 : Math.log(magnitude(z)), im: phase(z) };
}

const exp: ComplexFunction = fromLibrary("exp");
const expm1: ComplexFunction = fromLibrary("expm1");
const log: ComplexFunction = fromLibrary("log");
const sin: ComplexFunction = fromLibrary("sin");
const cos: ComplexFunction = fromLibrary("cos");
const sinh: ComplexFunction = fromLibrary("sinh");
const cosh: ComplexFunction = fromLibrary("cosh");

/** The element-wise functions that take complex numbers, by their MATLAB names. */
export const ELEMENTARY: Readonly<Record<string, ComplexFunction>> = {
  real: ({ re }) => real(re),
  imag: ({ im }) => real(im),
  abs: (z) => real(magnitude(z)),
  angle: (z) => real(phase(z)),
  conj: ({ re, im }) => ({ re, im: -im }),
  uplus: (z) => z,
  uminus: (z) => scaled(z, -1),
  sign: (z) => divide(z, real(magnitude(z) || 1)),
  floor: eachPart(Math.floor),
  ceil: eachPart(Math.ceil),
  fix: eachPart(Math.trunc),
  round: eachPart(roundHalfAway),
  sqrt: squareRoot,
  exp,
  expm1,
  log,
  log1p,
  log2: (z) => scaled(log(z), Math.LOG2E),
  log10: (z) => scaled(log(z), Math.LOG10E),
  sin,
  cos,
  tan,
  sinh,
  cosh,
  tanh,
  asin,
  acos,
  atan,
  asinh,
  acosh,
  atanh,
  sec: (z) => inverse(cos(z)),
  csc: (z) => inverse(sin(z)),
  cot: (z) => inverse(tan(z)),
  sech: (z) => inverse(cosh(z)),
  csch: (z) => inverse(sinh(z)),
  coth: (z) => inverse(tanh(z)),
  asec: (z) => acos(inverse(z)),
  acsc: (z) => asin(inverse(z)),
  acot: (z) => atan(inverse(z)),
  asech: (z) => acosh(inverse(z)),
  acsch: (z) => asinh(inverse(z)),
  acoth: (z) => atanh(inverse(z)),
  sind: (z) => sin(scaled(z, DEGREE)),
  cosd: (z) => cos(scaled(z, DEGREE)),
  tand: (z) => tan(scaled(z, DEGREE)),
  asind: (z) => divide(asin(z), real(DEGREE)),
  acosd: (z) => divide(acos(z), real(DEGREE)),
  atand: (z) => divide(atan(z), real(DEGREE)),
  asecd: (z) => divide(acos(inverse(z)), real(DEGREE)),
  acscd: (z) => divide(asin(inverse(z)), real(DEGREE)),
  deg2rad: (z) => scaled(z, DEGREE),
  rad2deg: (z) => divide(z, real(DEGREE)),
};
