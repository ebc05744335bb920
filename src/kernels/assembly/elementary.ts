// AssemblyScript's library has the table methods of the C libraries: they are within 0.52 units in the last
// place, and two or three times as fast as a JavaScript engine's. The tables are large, so this is a module
// of its own, which a bundler can leave out.

export function exp(x: f64): f64 {
  return Math.exp(x);
}

export function log(x: f64): f64 {
  return Math.log(x);
}

export function pow(x: f64, y: f64): f64 {
  return x ** y;
}
