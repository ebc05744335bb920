/** Operators: JavaScript's own on known numbers, the library's functions on anything else. */

import { declaredResult, listOf } from "../infer/library.ts";
import { simplest } from "../infer/operators.ts";
import { arityOf, entryOf } from "../library/catalogue.ts";
import type { Term } from "../program.ts";
import { constantOf, numberTerm } from "../terms.ts";
import { has, is, isNumber } from "../types/type.ts";
import type { Context } from "./context.ts";
import { rewriteOperands } from "./operands.ts";
import { arrow, atom, type Expression, type Infix, infix, pathOf, prefix } from "./target.ts";

type Operator = Term & { kind: "operator" };

const NATIVE: Readonly<Record<string, Infix>> = {
  plus: "+",
  minus: "-",
  times: "*",
  rdivide: "/",
  lt: "<",
  le: "<=",
  gt: ">",
  ge: ">=",
};

/** `a === b` or `a !== b`, unless TypeScript would refuse that because it takes both for literals. */
export function compare(
  context: Context,
  operator: "===" | "!==",
  terms: readonly Term[],
  [left, right]: Expression[],
): Expression | undefined {
  const { narrowed } = context;
  const literals = terms.flatMap((term) => (term.kind === "literal" ? term.code : []));
  const paths = [left, right].flatMap((side, i) => (terms[i].kind === "literal" ? [] : (pathOf(side) ?? [])));
  const differs = (known: string | undefined): boolean => known !== undefined && known !== literals[0];
  if (
    literals.length === 2 ||
    paths.some((path) => differs(narrowed["==="].get(path)) || differs(narrowed["!=="].get(path)))
  )
    return undefined;
  for (const path of literals.length > 0 ? paths : []) narrowed[operator].set(path, literals[0]);
  return infix(left, operator, right);
}

function negate({ narrowed }: Context, test: Expression): Expression {
  for (const [path, literal] of narrowed["==="]) narrowed["!=="].set(path, literal);
  if (test.kind !== "infix" || (test.operator !== "===" && test.operator !== "!==")) return prefix("!", test);
  return { ...test, operator: test.operator === "===" ? "!==" : "===" };
}

/** Whether a number is true or false without `isTrue`, which is there to refuse NaN. */
function isFlag(context: Context, term: Term): boolean {
  const type = context.types.of(term);
  return isNumber(type) && has(type, "finite");
}

function compareWithZero(
  context: Context,
  operator: "===" | "!==",
  term: Term,
  value: Expression,
): Expression {
  const operands = [value, atom(0)];
  return (
    compare(context, operator, [term, numberTerm(0)], operands) ??
    context.callExport(operator === "===" ? "eq" : "ne", operands)
  );
}

function rewriteUnary(context: Context, operator: Operator): Expression {
  const [name, [term]] = [nameOf(context, operator), operator.args];
  const type = context.types.of(term);
  const value = context.term(term);
  if (name !== "not")
    return !isNumber(type)
      ? context.callExport(name, [value])
      : name === "uminus"
        ? prefix("-", value)
        : value;
  if (is(type, "boolean")) return negate(context, value);
  return isFlag(context, term)
    ? compareWithZero(context, "===", term, value)
    : context.callExport(name, [value]);
}

function nameOf({ types }: Context, { name, args }: Operator): string {
  return simplest(
    name,
    args.map((operand) => types.of(operand)),
  );
}

function isNative({ types }: Context, { args }: Operator): boolean {
  return args.every((operand) => isNumber(types.of(operand)));
}

/** The operands of `a + b + c`, as far as the library's function takes them in one call and gives the same type. */
function chainOf(context: Context, term: Operator, name: string): Term[] {
  const { types } = context;
  let operands = term.args;
  while (arityOf(entryOf(name))[1] === Infinity) {
    const [first, ...others] = operands;
    const isLink =
      first.kind === "operator" &&
      nameOf(context, first) === name &&
      !isNative(context, first) &&
      !types.converted.has(first);
    if (!isLink) break;
    const longer = [...first.args, ...others];
    const result = declaredResult(name, listOf(...longer.map((operand) => types.of(operand))));
    if (!is(result, ...declaredResult(name, listOf(...term.args.map((operand) => types.of(operand)))).forms))
      break;
    operands = longer;
  }
  return operands;
}

export function rewriteOperator(context: Context, term: Operator): Expression {
  if (term.args.length === 1) return rewriteUnary(context, term);
  const name = nameOf(context, term);
  if (!isNative(context, term))
    return context.callExport(name, rewriteOperands(context, term, chainOf(context, term, name)));
  const operands = term.args.map((operand) => context.term(operand));
  const [left, right] = operands;
  // Other powers may round otherwise than the library's.
  if (name === "power" && constantOf(term.args[1]) === 2) return infix(left, "**", right);
  if (Object.hasOwn(NATIVE, name)) return infix(left, NATIVE[name], right);
  const comparison =
    name === "eq" || name === "ne"
      ? compare(context, name === "eq" ? "===" : "!==", term.args, operands)
      : undefined;
  return comparison ?? context.callExport(name, operands);
}

/** A term as a JavaScript boolean. `convert` names the function that tests a value of any other type. */
export function rewriteTest(
  context: Context,
  term: Term,
  convert: "isTrue" | "truthOf" = "isTrue",
): Expression {
  const constant = constantOf(term);
  if (constant !== undefined) return atom(String(constant !== 0));
  const value = context.term(term);
  if (is(context.types.of(term), "boolean")) return value;
  return isFlag(context, term)
    ? compareWithZero(context, "!==", term, value)
    : context.callExport(convert, [value]);
}

export function rewriteLogic(context: Context, term: Term & { kind: "logic" }): Expression {
  const { operator, args } = term;
  const isOr = operator.startsWith("|");
  if (context.types.deferred.has(term)) {
    const [left, right] = rewriteOperands(context, term, args);
    return context.callExport(isOr ? "either" : "both", [left, arrow([], right)]);
  }
  const held = new Map(context.narrowed["==="]);
  const convert = operator.length === 2 ? "truthOf" : "isTrue";
  const left = rewriteTest(context, args[0], convert);
  // Within one side of `||` the other's comparisons have failed, but after it either may hold.
  if (isOr) context.narrowed["==="] = held;
  return infix(left, isOr ? "||" : "&&", rewriteTest(context, args[1], convert));
}
