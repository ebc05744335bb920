import type { Literal, Term } from "../program.ts";
import { asTarget, type Expression } from "../syntax/tree.ts";
import { constantOf, emptyTerm, library, listTerm, numberTerm, refer, textTerm } from "../terms.ts";
import { is } from "../types/type.ts";
import { lowerAccess } from "./access.ts";
import { lowerAnonymous, lowerHandle } from "./handles.ts";
import { isWrittenAsList, lowerEnd, lowerItem } from "./lists.ts";
import { BINARY, UNARY } from "./operator-names.ts";
import type { Scope } from "./scope.ts";

/** The most arguments in one call of a concatenation. Engines refuse calls with tens of thousands. */
const MAX_ARGUMENTS: number = 2000;

function concatenate(name: string, items: Term[]): Term {
  if (items.length <= MAX_ARGUMENTS) return { kind: "library", name, args: items };
  const parts = Array.from({ length: Math.ceil(items.length / MAX_ARGUMENTS) }, (_, i) =>
    concatenate(name, items.slice(i * MAX_ARGUMENTS, (i + 1) * MAX_ARGUMENTS)),
  );
  return concatenate(name, parts);
}

function isNumber(term: Term): term is Literal {
  return term.kind === "literal" && is(term.type, "number");
}

function lowerMatrix(rows: Term[][]): Term {
  if (rows.length === 0) return emptyTerm();
  const { length } = rows[0];
  const isTable = length > MAX_ARGUMENTS || rows.length > (length > 1 ? 1 : MAX_ARGUMENTS);
  if (isTable && rows.every((row): row is Literal[] => row.length === length && row.every(isNumber)))
    return { kind: "numbers", rows };
  const isWhole = (row: Term[]): boolean => row.length === 1 && row[0].kind !== "spread";
  const joined = rows.map((row) => (isWhole(row) ? row[0] : concatenate("horzcat", row)));
  return joined.length === 1 ? joined[0] : concatenate("vertcat", joined);
}

function lowerCells(rows: Term[][]): Term {
  if (rows.length <= MAX_ARGUMENTS) return { kind: "library", name: "cellOf", args: rows.map(listTerm) };
  const parts = Array.from({ length: Math.ceil(rows.length / MAX_ARGUMENTS) }, (_, i) =>
    lowerCells(rows.slice(i * MAX_ARGUMENTS, (i + 1) * MAX_ARGUMENTS)),
  );
  return concatenate("vertcat", parts);
}

/** `2 * x` may become `times(2, x)`, unless a class defines one of a pair like these and so tells them apart. */
function operation({ project }: Scope, name: string, args: Term[]): Term {
  const twin = /^(?:m(?:times|[lr]divide|power)|ctranspose)$/.exec(name)?.[0].slice(1);
  const isKept = twin !== undefined && (project.methods.has(name) || project.methods.has(twin));
  return { kind: isKept ? "library" : "operator", name, args };
}

function lowerUnary(scope: Scope, { operator, operand }: Expression & { kind: "unary" }): Term {
  const term = scope.term(operand);
  if (operand.kind === "number" && term.kind === "literal" && (operator === "-" || operator === "+")) {
    return operator === "+" ? term : numberTerm(-operand.value, `-${term.code}`);
  }
  return operation(scope, UNARY[operator], [term]);
}

function lowerBinary(scope: Scope, { operator, left, right }: Expression & { kind: "binary" }): Term {
  const first = scope.term(left);
  if (operator !== "&&" && operator !== "||") {
    return operation(scope, BINARY[operator], [first, scope.term(right)]);
  }
  return { kind: "logic", operator, args: [first, scope.conditionally(() => scope.term(right))] };
}

/** A number as it was written, without what JavaScript would misread or a formatter would remove. */
function numberCode(text: string): string {
  return text
    .toLowerCase()
    .replace(/^0+(?=\d)/, "")
    .replace(/^\./, "0.")
    .replace(/(\.\d*?)0+(?!\d)/, "$1")
    .replace(/\.(?!\d)/, "");
}

/** Resolves an expression that gives one value. */
export function lowerExpression(scope: Scope, expression: Expression): Term {
  switch (expression.kind) {
    case "number":
      return numberTerm(expression.value, numberCode(expression.text));
    case "imaginary":
      return library("complex", numberTerm(0), scope.term(expression.size));
    case "chars":
      return textTerm(expression.value);
    case "string":
      return library("string", textTerm(expression.value));
    case "colon":
      return textTerm(":");
    case "end":
      return lowerEnd(scope, scope.subscript);
    case "name":
      return lowerAccess(scope, { name: expression.name, steps: [] }, "value");
    case "access":
      return lowerAccess(scope, expression, "value");
    case "group":
      return scope.term(expression.inner);
    case "unary":
      return lowerUnary(scope, expression);
    case "binary":
      return lowerBinary(scope, expression);
    case "range":
      return library("colon", ...expression.parts.map((part) => scope.term(part)));
    case "matrix":
    case "cell": {
      const rows = expression.rows.map((row) => row.map((item) => lowerItem(scope, item, true)));
      return expression.kind === "matrix" ? lowerMatrix(rows) : lowerCells(rows);
    }
    case "helper":
      return library(expression.name, ...expression.args.map((argument) => scope.term(argument)));
    case "texts":
      return listTerm(expression.texts.map(textTerm));
    case "this":
      return scope.routine.self ? refer(scope.routine.self) : scope.refuse("There is no object here.");
    case "super":
      return { kind: "super", args: expression.args.map((argument) => lowerItem(scope, argument, false)) };
    case "handle":
      return lowerHandle(scope, expression.name);
    case "anonymous":
      return lowerAnonymous(scope, expression, (body) => {
        const target = isWrittenAsList(body) ? undefined : asTarget(body);
        return target ? lowerAccess(scope, target, "optional") : lowerItem(scope, body, false);
      });
    case "tilde":
      return scope.refuse("'~' can only stand for an output or an input that is not used.");
    case "unsupported":
      return scope.refuse(`The script uses ${expression.what}, which is not supported.`);
  }
}

/** Resolves the test of an `if` or a `while`, in which `|` and `&` short-circuit as well. */
export function lowerCondition(scope: Scope, expression: Expression): Term {
  if (expression.kind === "group") return lowerCondition(scope, expression.inner);
  if (expression.kind !== "binary" || (expression.operator !== "|" && expression.operator !== "&")) {
    return scope.term(expression);
  }
  const left = lowerCondition(scope, expression.left);
  const right = scope.conditionally(() => lowerCondition(scope, expression.right));
  return { kind: "logic", operator: expression.operator, args: [left, right] };
}

/** Whether a loop over `values` is sure to run. */
export function isNonEmptyRange(values: Term): boolean {
  if (values.kind !== "library" || values.name !== "colon") return false;
  const [first = Number.NaN, ...rest] = values.args.map(constantOf);
  const [last = Number.NaN, step = rest.length === 1 ? 1 : 0] = rest.reverse();
  return step > 0 ? first <= last : step < 0 && first >= last;
}
