export type IntegerClass = "int8" | "uint8" | "int16" | "uint16" | "int32" | "uint32" | "int64" | "uint64";

/** What a `Matrix` holds. Every class is stored in doubles, so 64-bit integers are exact up to 2^53. */
export type MatrixClass = "double" | "single" | "logical" | "char" | IntegerClass;

/** The smallest and largest value of each integer class. */
export const INTEGER_RANGES: Readonly<Record<IntegerClass, readonly [number, number]>> = {
  int8: [-128, 127],
  uint8: [0, 255],
  int16: [-32768, 32767],
  uint16: [0, 65535],
  int32: [-2147483648, 2147483647],
  uint32: [0, 4294967295],
  int64: [-(2 ** 63), 2 ** 63],
  uint64: [0, 2 ** 64],
};

export function isIntegerClass(name: string): name is IntegerClass {
  return Object.hasOwn(INTEGER_RANGES, name);
}

export function isMatrixClass(name: string): name is MatrixClass {
  return (
    name === "double" || name === "single" || name === "logical" || name === "char" || isIntegerClass(name)
  );
}

/** MATLAB's `round`: halves go away from zero. */
export function roundHalfAway(x: number): number {
  // Adding the double just below one half needs no branch on the sign, which random data would mispredict.
  return Math.trunc(x - (+(x < 0) - +(x > 0)) * 0.49999999999999994);
}

/** Rounds and saturates `data` in place to the values that a class can hold, and returns it. */
export function fitToClass(data: Float64Array, target: MatrixClass): Float64Array {
  if (target === "double") return data;
  if (target === "single") {
    for (let i = 0; i < data.length; i++) data[i] = Math.fround(data[i]);
  } else if (target === "logical") {
    for (let i = 0; i < data.length; i++) data[i] = +(data[i] !== 0);
  } else {
    const [low, high] = INTEGER_RANGES[target === "char" ? "uint16" : target];
    for (let i = 0; i < data.length; i++) {
      // Adding 0 turns -0 into 0.
      const whole = roundHalfAway(data[i]) + 0;
      data[i] = whole < low ? low : whole > high ? high : Number.isNaN(whole) ? 0 : whole;
    }
  }
  return data;
}
