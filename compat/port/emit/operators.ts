/** Operators: JavaScript's own on known numbers, the library's functions on anything else. */
import { BOOLEAN, CALLABLE, isWithin, NOTHING, NUMBER, type Type, VALUE, WHOLE } from "../library/types.ts";
import type { Term } from "../program.ts";
import { constantOf } from "../terms.ts";
import { call } from "./code.ts";
import { type Context, callExport, operand, PRECEDENCE, type Printed } from "./context.ts";

/** The symbol, its precedence, and its result for two whole numbers. */
const NATIVE: Readonly<Record<string, readonly [string, number, Type]>> = {
  plus: ["+", PRECEDENCE.sum, WHOLE],
  minus: ["-", PRECEDENCE.sum, WHOLE],
  times: ["*", PRECEDENCE.product, WHOLE],
  rdivide: ["/", PRECEDENCE.product, NUMBER],
  lt: ["<", PRECEDENCE.order, BOOLEAN],
  le: ["<=", PRECEDENCE.order, BOOLEAN],
  gt: [">", PRECEDENCE.order, BOOLEAN],
  ge: [">=", PRECEDENCE.order, BOOLEAN],
  eq: ["===", PRECEDENCE.equality, BOOLEAN],
  ne: ["!==", PRECEDENCE.equality, BOOLEAN],
};

function isNumber({ type }: Printed): boolean {
  return isWithin(type, NUMBER);
}

function isScalar({ type }: Printed): boolean {
  return isWithin(type, NUMBER | BOOLEAN);
}

function infix(left: Printed, symbol: string, right: Printed, precedence: number, type: Type): Printed {
  return {
    code: [operand(left, precedence), ` ${symbol} `, operand(right, precedence + 1)],
    type,
    precedence,
  };
}

/** With a scalar, a matrix operator is the element-wise one. */
function simplest(name: string, left: Printed, right: Printed): string {
  if (name === "mtimes" && (isScalar(left) || isScalar(right))) return "times";
  if (name === "mrdivide" && isScalar(right)) return "rdivide";
  return name === "mpower" && isScalar(left) && isScalar(right) ? "power" : name;
}

/** Whether TypeScript accepts `===` or `!==` here, which it does not between two literal types. */
function mayCompare({ narrowed }: Context, symbol: "===" | "!==", operands: readonly Term[]): boolean {
  const variables = operands.flatMap((term) => (term.kind === "variable" ? term.variable : []));
  if (variables.some((variable) => narrowed["==="].has(variable) || narrowed["!=="].has(variable)))
    return false;
  const literals = operands.filter((term) => term.kind === "literal").length;
  for (const variable of variables) {
    variable.compared = true;
    if (literals > 0) narrowed[symbol].add(variable);
  }
  return literals < 2;
}

function printUnary(context: Context, name: string, value: Printed): Printed {
  const { unary } = PRECEDENCE;
  if (name === "uminus" && isNumber(value))
    return { code: ["-", operand(value, unary + 1)], type: value.type, precedence: unary };
  if (name === "not" && value.type === BOOLEAN) {
    for (const variable of context.narrowed["==="]) context.narrowed["!=="].add(variable);
    return { code: ["!", operand(value, unary)], type: BOOLEAN, precedence: unary };
  }
  if (name !== "not" && isNumber(value)) return value;
  const { code, type } = callExport(context, name, [value]);
  return { code, type: type & ~CALLABLE };
}

export function printOperator(
  context: Context,
  { name: written, args }: Term & { kind: "operator" },
): Printed {
  const [left, right] = args.map(context.print);
  if (!right) return printUnary(context, written, left);
  const name = simplest(written, left, right);
  if (left.type === NOTHING || right.type === NOTHING || !isNumber(left) || !isNumber(right)) {
    return callExport(context, name, [left, right]);
  }
  // Other powers may be complex, or round otherwise than the library's.
  if (name === "power" && constantOf(args[1]) === 2) {
    return {
      code: [operand(left, PRECEDENCE.atom), " ** ", right.code],
      type: NUMBER,
      precedence: PRECEDENCE.power,
    };
  }
  if (!Object.hasOwn(NATIVE, name)) return callExport(context, name, [left, right]);
  const [symbol, precedence, whole] = NATIVE[name];
  if ((symbol === "===" || symbol === "!==") && !mayCompare(context, symbol, args))
    return callExport(context, name, [left, right]);
  return infix(left, symbol, right, precedence, whole === WHOLE ? left.type | right.type : whole);
}

/** A term as a JavaScript boolean. `convert` names the function that tests any other value. */
export function printTest(context: Context, term: Term, convert: string = "isTrue"): Printed {
  const constant = constantOf(term);
  if (constant !== undefined) return { code: String(constant !== 0), type: BOOLEAN };
  // `a & b` holds only if both hold throughout.
  if (term.kind === "logic" && term.operator === "&" && convert === "isTrue") {
    const [left, right] = term.args.map((argument) => printTest(context, argument));
    return infix(left, "&&", right, PRECEDENCE.and, BOOLEAN);
  }
  return asBoolean(context, context.print(term), convert);
}

function asBoolean(context: Context, value: Printed, convert: string): Printed {
  return value.type === BOOLEAN ? value : { code: call(context.use(convert), [value.code]), type: BOOLEAN };
}

export function printLogic(context: Context, { operator, args }: Term & { kind: "logic" }): Printed {
  const [symbol, precedence] = operator.startsWith("|") ? ["||", PRECEDENCE.or] : ["&&", PRECEDENCE.and];
  const held = new Set(context.narrowed["==="]);
  const [left, right] = args.map((argument) => {
    const printed = operator === symbol ? printTest(context, argument, "truthOf") : context.print(argument);
    // Within one side of `||` the other's comparisons have failed, but after it either may hold.
    if (symbol === "||" && argument === args[0]) context.narrowed["==="] = held;
    return printed;
  });
  if (isScalar(left) && isScalar(right)) {
    return infix(
      asBoolean(context, left, "isTrue"),
      symbol,
      asBoolean(context, right, "isTrue"),
      precedence,
      BOOLEAN,
    );
  }
  return callExport(context, symbol === "||" ? "either" : "both", [
    left,
    { code: ["() => ", right.code], type: VALUE },
  ]);
}
