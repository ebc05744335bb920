/**
 * Element-wise operations on large arrays are deferred: the result holds an expression, which the next operation
 * extends. Reading the elements evaluates it in one pass, without the arrays in between. Sizes and classes are checked
 * at each step, so errors come where they would without it.
 */

import { repeatRun } from "../../../src/dense.ts";
import type { Operation } from "../../../src/kernels/elementwise.ts";
import {
  type Application,
  application,
  type Expression,
  evaluate,
  MOST_DEPTH,
  operationsIn,
} from "../../../src/kernels/expression.ts";
import type { MatrixClass } from "../values/classes.ts";
import { type Deferred, Matrix } from "../values/matrix.ts";
import { columnCount, elementCount, type Size } from "../values/size.ts";
import { type Loop, MOST_FOR_LOOP, type Numbers } from "./broadcast.ts";

/** A deferred result may keep operands alive that are this many times its size, and `SPARE_ELEMENTS` more. */
const MOST_RETAINED: number = 3;
const SPARE_ELEMENTS: number = 2 ** 18;

/**
 * The fingerprints of formulas that were wanted a second time, each in a slot that it decides. A loop makes the same
 * formula again, and that one is then computed for good at its first use. A wrong guess costs only time.
 */
const wantedTwice: Int32Array = /* @__PURE__ */ new Int32Array(256);

function mix(hash: number, feature: number): number {
  return Math.imul(Math.imul(hash, 31) ^ feature, 0x9e3779b1);
}

/** The value of an expression, not yet computed. */
export class Formula implements Deferred {
  readonly expression: Expression;
  readonly rows: number;
  readonly columns: number;
  /** Whether its operations are already part of another evaluation. */
  #isUsed: boolean = false;

  constructor(expression: Expression, size: Size) {
    this.expression = expression;
    this.rows = size[0];
    this.columns = columnCount(size);
  }

  evaluate(target: Float64Array): void {
    const { expression, rows, columns } = this;
    // What has no operation is written straight to its place.
    if (typeof expression === "number") target.fill(expression);
    else if (expression.kind === "column") {
      target.set(expression.data);
      repeatRun(target, 0, rows, target.length);
    } else if (expression.kind === "identity") {
      target.fill(0);
      for (let i = 0; i < rows && i < columns; i++) target[i + i * rows] = 1;
    } else evaluate(expression, this, target);
    if (this.#isUsed) wantedTwice[this.#fingerprint >>> 24] = this.#fingerprint;
  }

  get #fingerprint(): number {
    const { expression, rows, columns } = this;
    const { operation, operations, elements } = expression as Application;
    const size = mix(mix(rows, columns), elements);
    return mix(mix(mix(size, operations), operation.length), operation.charCodeAt(0));
  }

  /**
   * The formula of a matrix, for use in another evaluation. A matrix that is wanted a second time is a variable and not
   * a temporary, so then it gives none and is computed for good. No operation therefore runs more than twice.
   */
  static claim({ deferred }: Matrix): Formula | undefined {
    if (!(deferred instanceof Formula) || deferred.#isUsed) return undefined;
    if (operationsIn(deferred.expression) === 0) return deferred;
    const fingerprint = deferred.#fingerprint;
    if (wantedTwice[fingerprint >>> 24] === fingerprint) return undefined;
    deferred.#isUsed = true;
    return deferred;
  }
}

/** Whether an array of this many elements is better served by the kernels than by a loop in JavaScript. */
export function isLarge(count: number): boolean {
  return count > MOST_FOR_LOOP;
}

/** A matrix that stands for an expression whose operands will never change. */
export function deferred(expression: Expression, size: Size, elementClass: MatrixClass): Matrix {
  return Matrix.defer(size, new Formula(expression, size), elementClass);
}

/** Whether an operand expands to `size` as an expression can say: not at all, or from a number, a column or a row. */
function canExpand(operand: Numbers, size: Size): boolean {
  if (typeof operand === "number" || size.length === 2) return true;
  const count = elementCount(size);
  if (operand.count === 1 || operand.count === count || operand.columns === 1) return true;
  return operand.rows === 1 && operand.columns * size[0] === count;
}

/** An operand as part of an expression with `count` elements. One that is evaluated later must be `kept` as it is now. */
export function expressionOf(operand: Numbers, count: number, kept: boolean): Expression {
  if (typeof operand === "number") return operand;
  if (operand.count === 1) return operand.elements[0];
  const isWhole = operand.count === count;
  const formula = isWhole && Formula.claim(operand);
  if (formula) return formula.expression;
  const kind = isWhole ? "whole" : operand.columns === 1 ? "column" : "row";
  return { kind, data: kept ? operand.share() : operand.elements };
}

/** Whether keeping an operand for later would cost as much as computing the result now. */
function isCostlyToKeep(operand: Numbers, count: number): boolean {
  return typeof operand !== "number" && operand.isExposed && operand.count === count;
}

/** The result of an operation on operands that `canExpand` to `size`. */
export function fuse(
  operation: Operation,
  a: Numbers,
  b: Numbers,
  size: Size,
  resultClass: MatrixClass,
): Matrix {
  // One operand is then brought into the kernel, and not two.
  if (operation === "multiply" && a === b) return fuse("square", a, 0, size, resultClass);
  const count = elementCount(size);
  // A mask often goes on to pick elements of its own operand for writing, which would have to be copied if it were
  // kept. Logarithms and powers cost too much to risk computing them twice.
  const isWanted = resultClass === "logical" || operation === "log" || operation === "pow";
  const mayWait = !(isWanted || isCostlyToKeep(a, count) || isCostlyToKeep(b, count));
  const expression = application(operation, expressionOf(a, count, mayWait), expressionOf(b, count, mayWait));
  const formula = new Formula(expression, size);
  const isLight =
    expression.operations < MOST_DEPTH && expression.elements <= MOST_RETAINED * count + SPARE_ELEMENTS;
  if (mayWait && isLight) return Matrix.defer(size, formula, resultClass);
  const result = Matrix.unwritten(size, resultClass);
  formula.evaluate(result.writable());
  return result;
}

/**
 * A loop that leaves large arrays to the kernel which gives the same bits.
 * @__NO_SIDE_EFFECTS__
 */
export function vectorised(operation: Operation, loop: Loop): Loop {
  loop.fused = (a, b, size, resultClass) =>
    canExpand(a, size) && canExpand(b, size) ? fuse(operation, a, b, size, resultClass) : undefined;
  return loop;
}
