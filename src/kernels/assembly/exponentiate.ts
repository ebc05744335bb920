// The library's exponential, nearly always correctly rounded, for the transfer functions.
import { bytes } from "./memory";

export function exp(x: f64): f64 {
  return Math.exp(x);
}

export function exponentiate(values: i32, count: i32): void {
  for (let at = bytes(values); at < bytes(values + count); at += 8) store<f64>(at, exp(load<f64>(at)));
}
