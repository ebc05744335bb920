/** Text that holds only numbers and arithmetic, as data files do. Reading it needs no translation. */
import { MatlabError } from "../language/errors.ts";
import {
  colon,
  horzcat,
  minus,
  plus,
  power,
  rdivide,
  times,
  transpose,
  uminus,
  uplus,
  vertcat,
} from "../language/operators/index.ts";
import { type Multiple, multiple } from "../language/outputs.ts";
import { simplifyNumeric, toMatrix, toTexts } from "../language/values/convert.ts";
import { Matrix } from "../language/values/matrix.ts";
import type { Numeric, Value } from "../language/values/value.ts";
import { mldivide, mpower, mrdivide, mtimes } from "../library/linear/index.ts";
import { parseLoneExpression } from "./syntax/expressions.ts";
import { ScriptError } from "./syntax/source.ts";
import type { Expression } from "./syntax/tree.ts";

type Operator = (...operands: Value[]) => Value;

const UNARY: Readonly<Record<string, Operator>> = {
  "-": uminus,
  "+": uplus,
  "'": transpose,
  ".'": transpose,
};
const BINARY: Readonly<Record<string, Operator>> = {
  "+": plus,
  "-": minus,
  "*": mtimes,
  "/": mrdivide,
  "\\": mldivide,
  "^": mpower,
  ".*": times,
  "./": rdivide,
  ".^": power,
};
const CONSTANTS: Readonly<Record<string, Value>> = {
  pi: Math.PI,
  eps: Number.EPSILON,
  Inf: Infinity,
  inf: Infinity,
  NaN: Number.NaN,
  nan: Number.NaN,
  true: true,
  false: false,
};

/** The text is code that only the translator can run. `unknown` is the name that it stopped at, if that stood alone. */
class BeyondArithmetic extends MatlabError {
  readonly unknown?: string;

  constructor(unknown?: string) {
    super(
      'str2num: the text holds more than arithmetic. Import str2num from "radbas/port", which runs it as code.',
    );
    this.unknown = unknown;
  }
}

function operate(operator: Operator | undefined, operands: Expression[]): Value {
  if (!operator) throw new BeyondArithmetic();
  return operator(...operands.map(evaluate));
}

function evaluate(expression: Expression): Value {
  switch (expression.kind) {
    case "number":
      return expression.value;
    case "name":
      if (Object.hasOwn(CONSTANTS, expression.name)) return CONSTANTS[expression.name];
      throw new BeyondArithmetic(expression.name);
    case "group":
      return evaluate(expression.inner);
    case "unary":
      return operate(UNARY[expression.operator], [expression.operand]);
    case "binary":
      return operate(BINARY[expression.operator], [expression.left, expression.right]);
    case "range":
      return operate(colon, expression.parts);
    case "matrix":
      return vertcat(...expression.rows.map((row) => horzcat(...row.map(evaluate))));
    default:
      throw new BeyondArithmetic();
  }
}

/** Rows of text as one expression. */
export function bracketed(rows: readonly string[]): string {
  return `[${rows.join("\n")}\n]`;
}

function valueIn(code: string): Numeric {
  return simplifyNumeric(
    toMatrix(evaluate(parseLoneExpression({ path: "", text: code })), "str2num: the result"),
  );
}

/** The value of an expression, if arithmetic alone gives one. */
export function arithmeticIn(code: string): Numeric | undefined {
  try {
    return valueIn(code);
  } catch (error) {
    if (error instanceof ScriptError || error instanceof MatlabError) return undefined;
    throw error;
  }
}

/**
 * The matrix that text spells with numbers, brackets, ranges and arithmetic, or `[]` if it spells none. The second
 * output says which. Scripts get the `str2num` of "radbas/port", which also calls functions.
 */
export const str2num: Multiple<[text: Value], [x: Numeric, ok: boolean]> = multiple(
  "str2num",
  (_count: number, text: Value): [Numeric, boolean] => {
    const code = bracketed(toTexts(text, "str2num: the text"));
    try {
      return [valueIn(code), true];
    } catch (error) {
      // An empty result would pass for "not a number".
      const isCode = error instanceof BeyondArithmetic && error.unknown === undefined;
      if (isCode || !(error instanceof ScriptError || error instanceof MatlabError)) throw error;
      return [new Matrix(0, 0), false];
    }
  },
);
