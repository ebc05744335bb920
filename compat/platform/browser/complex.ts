import { Complex } from "complex.js";

export function libraryComplex(re: number, im: number): Complex {
  return new Complex(re, im);
}
