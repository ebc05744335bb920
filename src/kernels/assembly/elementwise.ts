// Element-wise operations, as a small module of its own.
import { ones, put, RESULT, x, y } from "./stretches/areas";

export { AREAS, CAPACITY } from "./stretches/areas";

/** 1 where a comparison holds, and 0 elsewhere. */
function flags(mask: v128): v128 {
  return v128.and(mask, ones());
}

function nonzero(value: v128): v128 {
  return f64x2.ne(value, f64x2.splat(0));
}

/** The first operand where it wins or the second is NaN; else the second. */
function winner(at: usize, firstWins: v128): v128 {
  return v128.bitselect(x(at), y(at), v128.or(firstWins, f64x2.ne(y(at), y(at))));
}

export function add(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, f64x2.add(x(at), y(at)));
}

export function subtract(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, f64x2.sub(x(at), y(at)));
}

export function multiply(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, f64x2.mul(x(at), y(at)));
}

export function divide(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, f64x2.div(x(at), y(at)));
}

export function square(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, f64x2.mul(x(at), x(at)));
}

export function cube(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, f64x2.mul(f64x2.mul(x(at), x(at)), x(at)));
}

export function equal(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, flags(f64x2.eq(x(at), y(at))));
}

export function unequal(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, flags(f64x2.ne(x(at), y(at))));
}

export function less(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, flags(f64x2.lt(x(at), y(at))));
}

export function atMost(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, flags(f64x2.le(x(at), y(at))));
}

export function greater(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, flags(f64x2.gt(x(at), y(at))));
}

export function atLeast(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, flags(f64x2.ge(x(at), y(at))));
}

export function both(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, flags(v128.and(nonzero(x(at)), nonzero(y(at)))));
}

export function either(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, flags(v128.or(nonzero(x(at)), nonzero(y(at)))));
}

export function justOne(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, flags(v128.xor(nonzero(x(at)), nonzero(y(at)))));
}

export function larger(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, winner(at, f64x2.ge(x(at), y(at))));
}

export function smaller(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, winner(at, f64x2.le(x(at), y(at))));
}

export function abs(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, f64x2.abs(x(at)));
}

export function sqrt(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, f64x2.sqrt(x(at)));
}

export function floor(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, f64x2.floor(x(at)));
}

export function ceil(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, f64x2.ceil(x(at)));
}

export function trunc(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, f64x2.trunc(x(at)));
}

export function infinite(end: usize): void {
  for (let at: usize = 0; at < end; at += 16)
    put(at, flags(f64x2.eq(f64x2.abs(x(at)), f64x2.splat(Infinity))));
}

export function finite(end: usize): void {
  for (let at: usize = 0; at < end; at += 16)
    put(at, flags(f64x2.lt(f64x2.abs(x(at)), f64x2.splat(Infinity))));
}

export function notANumber(end: usize): void {
  for (let at: usize = 0; at < end; at += 16) put(at, flags(f64x2.ne(x(at), x(at))));
}

/** Whether the result holds anything but +0. */
export function anyFlag(end: usize): bool {
  let seen = i64x2.splat(load<i64>(end - 8, RESULT));
  for (let at: usize = 0; at + 8 < end; at += 16) seen = v128.or(seen, v128.load(at, RESULT));
  return v128.any_true(seen);
}
