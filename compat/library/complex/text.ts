/** Complex numbers as text: `3+4i`. */
import type { ComplexArray } from "../../language/complex/complex-array.ts";

/** The elements of each row, with both parts written by `format`. */
export function complexRows(z: ComplexArray, format: (x: number) => string): string[][] {
  const { rows, columns } = z.re;
  return Array.from({ length: rows }, (_, i) =>
    Array.from({ length: columns }, (_, j) => {
      const { re, im } = z.at(i + j * rows);
      return `${format(re)}${im < 0 ? "-" : "+"}${format(Math.abs(im))}i`;
    }),
  );
}
