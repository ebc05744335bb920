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

/** MATLAB would evaluate any code here. That is refused, since an empty result would pass for "not a number". */
class BeyondArithmetic extends MatlabError {
  constructor() {
    super("str2num: the text may hold only numbers, brackets, ranges and arithmetic; it is not run as code.");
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
      throw new MatlabError(`'${expression.name}' is not a number.`);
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

/**
 * The matrix that text spells with numbers, brackets, ranges and arithmetic, or `[]` if it spells none. The second
 * output says which. Calls of functions are not evaluated.
 */
export const str2num: Multiple<[text: Value], [x: Numeric, ok: boolean]> = multiple(
  "str2num",
  (_count: number, text: Value): [Numeric, boolean] => {
    const source = { path: "", text: `[${toTexts(text, "str2num: the text").join("\n")}\n]` };
    try {
      return [simplifyNumeric(toMatrix(evaluate(parseLoneExpression(source)), "str2num: the result")), true];
    } catch (error) {
      if (
        error instanceof BeyondArithmetic ||
        !(error instanceof ScriptError || error instanceof MatlabError)
      )
        throw error;
      return [new Matrix(0, 0), false];
    }
  },
);
