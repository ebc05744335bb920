// AssemblyScript's library has the table methods of the C libraries: they are within 0.52 units in the last
// place, and two or three times as fast as a JavaScript engine's. The tables are large, so this is a module
// of its own, which a bundler can leave out.
import { AREAS, RESULT, SECOND } from "./stretches/areas";

export { AREAS, CAPACITY } from "./stretches/areas";

export function exp(x: f64): f64 {
  return Math.exp(x);
}

export function log(x: f64): f64 {
  return Math.log(x);
}

export function pow(x: f64, y: f64): f64 {
  return x ** y;
}

export function expEach(end: usize): void {
  for (let at: usize = 0; at < end; at += 8) store<f64>(at, exp(load<f64>(at, AREAS)), RESULT);
}

export function logEach(end: usize): void {
  for (let at: usize = 0; at < end; at += 8) store<f64>(at, log(load<f64>(at, AREAS)), RESULT);
}

export function powEach(end: usize): void {
  for (let at: usize = 0; at < end; at += 8)
    store<f64>(at, pow(load<f64>(at, AREAS), load<f64>(at, SECOND)), RESULT);
}
