// Element-wise operations on tiles, as a small module of its own. ../expression.ts strings them together.

import { held, isConstant } from "./elementwise/tiles";

export { exp, expOf, prepareExp, tanh, tanhOf } from "./elementwise/exponential";
export { cos, sin, sineOf } from "./elementwise/sine";
export {
  addColumns,
  addQuarters,
  anyNonzero,
  CONSTANTS,
  repeatColumn,
  spreadRow,
  sumShortColumns,
  TILE,
  TILES,
} from "./elementwise/tiles";

/** Those of two operands come before `Square`, and those that have vector instructions before `Log`. */
enum Operation {
  Add,
  Subtract,
  Multiply,
  Divide,
  Larger,
  Smaller,
  Equal,
  Unequal,
  Less,
  AtMost,
  Greater,
  AtLeast,
  Both,
  Either,
  JustOne,
  Square,
  Cube,
  Reciprocal,
  InverseSquare,
  Sqrt,
  Abs,
  Floor,
  Ceil,
  Trunc,
  Infinite,
  Finite,
  NotANumber,
  Log,
  Pow,
}

function low(x: v128): f64 {
  return f64x2.extract_lane(x, 0);
}

function high(x: v128): f64 {
  return f64x2.extract_lane(x, 1);
}

function nonzero(x: v128): v128 {
  return f64x2.ne(x, f64x2.splat(0));
}

/** `x` where it wins or `y` is NaN; else `y`. */
function winner(x: v128, y: v128, xWins: v128): v128 {
  return v128.bitselect(x, y, v128.or(xWins, f64x2.ne(y, y)));
}

/** An operation on two elements at once. It is always inlined, so only one branch remains. */
function combine(operation: Operation, x: v128, y: v128, one: v128): v128 {
  if (operation === Operation.Add) return f64x2.add(x, y);
  if (operation === Operation.Subtract) return f64x2.sub(x, y);
  if (operation === Operation.Multiply) return f64x2.mul(x, y);
  if (operation === Operation.Divide) return f64x2.div(x, y);
  if (operation === Operation.Square) return f64x2.mul(x, x);
  if (operation === Operation.Cube) return f64x2.mul(f64x2.mul(x, x), x);
  if (operation === Operation.Reciprocal) return f64x2.div(one, x);
  if (operation === Operation.InverseSquare) return f64x2.div(one, f64x2.mul(x, x));
  if (operation === Operation.Larger) return winner(x, y, f64x2.ge(x, y));
  if (operation === Operation.Smaller) return winner(x, y, f64x2.le(x, y));
  if (operation === Operation.Abs) return f64x2.abs(x);
  if (operation === Operation.Sqrt) return f64x2.sqrt(x);
  if (operation === Operation.Floor) return f64x2.floor(x);
  if (operation === Operation.Ceil) return f64x2.ceil(x);
  if (operation === Operation.Trunc) return f64x2.trunc(x);
  if (operation === Operation.Log) return f64x2(Math.log(low(x)), Math.log(high(x)));
  if (operation === Operation.Pow) return f64x2(low(x) ** low(y), high(x) ** high(y));
  return v128.and(one, inline.always(test(operation, x, y)));
}

/** All bits set where a test holds. */
function test(operation: Operation, x: v128, y: v128): v128 {
  if (operation === Operation.Equal) return f64x2.eq(x, y);
  if (operation === Operation.Unequal) return f64x2.ne(x, y);
  if (operation === Operation.Less) return f64x2.lt(x, y);
  if (operation === Operation.AtMost) return f64x2.le(x, y);
  if (operation === Operation.Greater) return f64x2.gt(x, y);
  if (operation === Operation.AtLeast) return f64x2.ge(x, y);
  if (operation === Operation.Both) return v128.and(nonzero(x), nonzero(y));
  if (operation === Operation.Either) return v128.or(nonzero(x), nonzero(y));
  if (operation === Operation.JustOne) return v128.xor(nonzero(x), nonzero(y));
  if (operation === Operation.Infinite) return f64x2.eq(f64x2.abs(x), f64x2.splat(Infinity));
  if (operation === Operation.Finite) return f64x2.lt(f64x2.abs(x), f64x2.splat(Infinity));
  return f64x2.ne(x, x);
}

/** Both results are found before either is stored, so that a revectorizing engine can join them. */
function combineFour(operation: Operation, to: usize, x: usize, y: usize, offset: usize, one: v128): void {
  // A load may trap, so the compilers keep one even if its value is not used.
  const takesTwo = operation < Operation.Square;
  const first = inline.always(
    combine(operation, v128.load(x + offset), takesTwo ? v128.load(y + offset) : one, one),
  );
  const second = inline.always(
    combine(operation, v128.load(x + offset, 16), takesTwo ? v128.load(y + offset, 16) : one, one),
  );
  v128.store(to + offset, first);
  v128.store(to + offset, second, 16);
}

/** Fills `bytes` from `to` on. Each operand is a tile or a constant, and `to` may be one of them. */
function each(operation: Operation, to: usize, x: usize, y: usize, bytes: usize): void {
  const one = held(1);
  const turn: usize = operation < Operation.Log ? 64 : 16;
  const xStep = isConstant(x) ? 0 : turn;
  const yStep = isConstant(y) ? 0 : turn;
  const end = to + bytes;
  for (; to < end; to += turn, x += xStep, y += yStep) {
    if (operation >= Operation.Log)
      v128.store(to, inline.always(combine(operation, v128.load(x), v128.load(y), one)));
    else {
      // The loop's own instructions would otherwise take as long as the work.
      inline.always(combineFour(operation, to, x, y, 0, one));
      inline.always(combineFour(operation, to, x, y, 32, one));
    }
  }
}

export function add(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Add, to, x, y, bytes));
}

export function subtract(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Subtract, to, x, y, bytes));
}

export function multiply(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Multiply, to, x, y, bytes));
}

export function divide(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Divide, to, x, y, bytes));
}

export function square(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Square, to, x, y, bytes));
}

export function cube(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Cube, to, x, y, bytes));
}

export function reciprocal(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Reciprocal, to, x, y, bytes));
}

export function inverseSquare(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.InverseSquare, to, x, y, bytes));
}

export function larger(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Larger, to, x, y, bytes));
}

export function smaller(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Smaller, to, x, y, bytes));
}

export function abs(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Abs, to, x, y, bytes));
}

export function sqrt(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Sqrt, to, x, y, bytes));
}

export function floor(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Floor, to, x, y, bytes));
}

export function ceil(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Ceil, to, x, y, bytes));
}

export function trunc(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Trunc, to, x, y, bytes));
}

export function log(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Log, to, x, y, bytes));
}

export function pow(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Pow, to, x, y, bytes));
}

export function equal(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Equal, to, x, y, bytes));
}

export function unequal(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Unequal, to, x, y, bytes));
}

export function less(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Less, to, x, y, bytes));
}

export function atMost(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.AtMost, to, x, y, bytes));
}

export function greater(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Greater, to, x, y, bytes));
}

export function atLeast(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.AtLeast, to, x, y, bytes));
}

export function both(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Both, to, x, y, bytes));
}

export function either(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Either, to, x, y, bytes));
}

export function justOne(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.JustOne, to, x, y, bytes));
}

export function infinite(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Infinite, to, x, y, bytes));
}

export function finite(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.Finite, to, x, y, bytes));
}

export function notANumber(to: usize, x: usize, y: usize, bytes: usize): void {
  inline.always(each(Operation.NotANumber, to, x, y, bytes));
}

// AssemblyScript's library has the table methods of the C libraries: they are within 0.52 units in the last place,
// and two or three times as fast as a JavaScript engine's.

export function logOf(x: f64): f64 {
  return Math.log(x);
}

export function powOf(x: f64, y: f64): f64 {
  return x ** y;
}
