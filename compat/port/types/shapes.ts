/**
 * The sizes that a value may have, as far as they decide whether a result is one number. A length is 0, 1 or
 * "several", so there are nine sizes of two dimensions. Each rule is written for single sizes and applied to all.
 */

/** 2 stands for any length above 1. */
export type Length = 0 | 1 | 2;
type Shape = readonly [rows: Length, columns: Length];

/** A set of sizes. Only this module knows that it has a bit for each. */
export type Shapes = number;

export const LENGTHS: readonly Length[] = [0, 1, 2];
const ALL: readonly Shape[] = /* @__PURE__ */ LENGTHS.flatMap((rows) =>
  LENGTHS.map((columns): Shape => [rows, columns]),
);

function bitOf(shape: Shape): Shapes {
  return 1 << (3 * shape[0] + shape[1]);
}

function membersOf(shapes: Shapes): Shape[] {
  return ALL.filter((_, i) => shapes & (1 << i));
}

/** Every size with one of these numbers of rows and of columns. */
export function shapesOf(rows: readonly Length[], columns: readonly Length[]): Shapes {
  let shapes = 0;
  for (const m of rows) for (const n of columns) shapes |= bitOf([m, n]);
  return shapes;
}

const MORE_DIMENSIONS: Shapes = 1 << 9;
export const NO_SHAPE: Shapes = 0;
export const TWO_DIMENSIONS: Shapes = MORE_DIMENSIONS - 1;
export const ANY_SHAPE: Shapes = TWO_DIMENSIONS | MORE_DIMENSIONS;
export const SCALAR: Shapes = /* @__PURE__ */ shapesOf([1], [1]);
export const EMPTY: Shapes = /* @__PURE__ */ shapesOf([0], [0]);
export const ROW: Shapes = /* @__PURE__ */ shapesOf([1], LENGTHS);
export const FILLED: Shapes = /* @__PURE__ */ shapesOf([1, 2], [1, 2]);
export const UNFILLED: Shapes = TWO_DIMENSIONS & ~FILLED;

export function shapeOfSize(size: readonly number[]): Shapes {
  return size.length > 2 ? MORE_DIMENSIONS : bitOf([lengthOf(size[0]), lengthOf(size[1])]);
}

export function lengthOf(count: number): Length {
  return count < 1 ? 0 : count < 2 ? 1 : 2;
}

export function eitherShape(a: Shapes, b: Shapes): Shapes {
  return a | b;
}

export function apartFrom(shapes: Shapes, others: Shapes): Shapes {
  return shapes & ~others;
}

export function isAmong(shapes: Shapes, bound: Shapes): boolean {
  return (shapes & ~bound) === 0;
}

/** The lengths that an array may have along its rows (0) or columns (1). */
export function lengthsAlong(shapes: Shapes, axis: 0 | 1): readonly Length[] {
  return shapes & MORE_DIMENSIONS ? LENGTHS : membersOf(shapes).map((shape) => shape[axis]);
}

function countOf([rows, columns]: Shape): Length {
  return lengthOf(rows * columns);
}

/** The numbers of elements that an array may have. */
export function countsOf(shapes: Shapes): readonly Length[] {
  return shapes & MORE_DIMENSIONS ? LENGTHS : membersOf(shapes).map(countOf);
}

/** The sizes that `rule` gives for any of `shapes`. */
export function mapShapes(shapes: Shapes, rule: (rows: Length, columns: Length) => Shapes): Shapes {
  if (shapes & MORE_DIMENSIONS) return ANY_SHAPE;
  return membersOf(shapes).reduce((set, [rows, columns]) => set | rule(rows, columns), NO_SHAPE);
}

function mapPairs(a: Shapes, b: Shapes, rule: (a: Shape, b: Shape) => Shapes): Shapes {
  if ((a | b) & MORE_DIMENSIONS) return a === NO_SHAPE ? a : ANY_SHAPE;
  const seconds = membersOf(b);
  let shapes = NO_SHAPE;
  for (const first of membersOf(a)) for (const second of seconds) shapes |= rule(first, second);
  return shapes;
}

export function transposed(shapes: Shapes): Shapes {
  return mapShapes(shapes & TWO_DIMENSIONS, (rows, columns) => bitOf([columns, rows]));
}

/** Implicit expansion. Sizes that cannot be combined give no size, since that is an error. */
export function broadcast(a: Shapes, b: Shapes): Shapes {
  if (a === SCALAR || b === SCALAR) return a === SCALAR ? b : a;
  const expand = (x: Length, y: Length): Length[] => (x === 1 ? [y] : y === 1 || x === y ? [x] : []);
  return mapPairs(a, b, ([m, n], [p, q]) => shapesOf(expand(m, p), expand(n, q)));
}

/** `a * b`. */
export function product(a: Shapes, b: Shapes): Shapes {
  const scaled = (a & SCALAR ? b : NO_SHAPE) | (b & SCALAR ? a : NO_SHAPE);
  const matrices = (shapes: Shapes): Shapes => shapes & TWO_DIMENSIONS & ~SCALAR;
  return (
    scaled | mapPairs(matrices(a), matrices(b), ([m, n], [p, q]) => (n === p ? bitOf([m, q]) : NO_SHAPE))
  );
}

/** `a \ b`. */
export function solution(a: Shapes, b: Shapes): Shapes {
  const solved = mapPairs(a & TWO_DIMENSIONS & ~SCALAR, b & TWO_DIMENSIONS, ([m, n], [p, q]) =>
    m === p ? bitOf([n, q]) : NO_SHAPE,
  );
  return solved | (a & SCALAR ? b : NO_SHAPE);
}

/** `a / b`. */
export function quotient(a: Shapes, b: Shapes): Shapes {
  return transposed(solution(transposed(b), transposed(a))) | (b & SCALAR ? a : NO_SHAPE);
}

/** `[a, b]`. An empty array is left out. */
export function sideBySide(a: Shapes, b: Shapes): Shapes {
  return mapPairs(a, b, (left, right) => {
    if (bitOf(left) === EMPTY || bitOf(right) === EMPTY) return bitOf(bitOf(left) === EMPTY ? right : left);
    if (countOf(left) === 0) return countOf(right) === 0 ? UNFILLED : bitOf(right);
    return countOf(right) === 0 ? bitOf(left) : bitOf([left[0], 2]);
  });
}

/** `[a; b]`. */
export function stacked(a: Shapes, b: Shapes): Shapes {
  return (a | b) & MORE_DIMENSIONS ? ANY_SHAPE : transposed(sideBySide(transposed(a), transposed(b)));
}

/** `sum(x)`, or with an axis `sum(x, axis + 1)`. */
export function reduced(shapes: Shapes, axis?: 0 | 1): Shapes {
  return mapShapes(shapes, (rows, columns) => {
    if (axis !== undefined) return bitOf(axis === 0 ? [1, columns] : [rows, 1]);
    return rows === 1 || rows + columns === 0 ? SCALAR : bitOf([1, columns]);
  });
}

/** `x(k)` for numbers `k`. A vector that is indexed by a vector keeps its direction. */
export function picked(source: Shapes, subscript: Shapes): Shapes {
  if (subscript === SCALAR) return SCALAR;
  return mapPairs(source, subscript, (from, by) => {
    const isVector = ([rows, columns]: Shape): boolean => (rows === 1) !== (columns === 1);
    if (!isVector(from) || !isVector(by)) return bitOf(by);
    return bitOf(from[0] === 1 ? [1, countOf(by)] : [countOf(by), 1]);
  });
}
