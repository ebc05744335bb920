/** The syntax tree. It does not yet say which names are variables. */
import type { Place, Source } from "./source.ts";

export type Expression =
  | { kind: "number"; value: number; text: string }
  | { kind: "imaginary"; size: Expression }
  | { kind: "chars" | "string"; value: string }
  | { kind: "name"; name: string }
  | { kind: "colon" | "end" | "tilde" }
  /** The object that a method is called on, and the call of its superclass's constructor. The parser puts them in. */
  | { kind: "this" }
  | { kind: "super"; args: Expression[] }
  | { kind: "unary"; operator: string; operand: Expression }
  | { kind: "binary"; operator: string; left: Expression; right: Expression }
  | { kind: "range"; parts: Expression[] }
  | { kind: "group"; inner: Expression }
  | { kind: "matrix" | "cell"; rows: Expression[][] }
  | { kind: "handle"; name: string }
  | { kind: "anonymous"; parameters: string[]; body: Expression; text: string }
  | { kind: "unsupported"; what: string }
  /** A call of a library export that no script can name, which the parser puts in. */
  | { kind: "helper"; name: string; args: Expression[] }
  /** A JavaScript array of texts, for such a call. */
  | { kind: "texts"; texts: string[] }
  | Indexed;

/** One step of indexing. A field's only argument is its name. */
export interface Step {
  kind: "paren" | "brace" | "field";
  args: Expression[];
}

/** A name with at least one step after it: a call, or a part of a variable. */
interface Indexed {
  kind: "access";
  name: string;
  steps: Step[];
}

/** What an assignment writes to. The name `~` discards the value. */
export interface Target {
  name: string;
  steps: Step[];
}

/** A condition or a case, with what it guards. `else` and `otherwise` have no test. */
export interface Clause {
  place: Place;
  test?: Expression;
  body: Statement[];
}

export type Statement = { place: Place } & (
  | { kind: "comment"; text: string; trailing: boolean }
  | { kind: "blank" | "break" | "continue" | "return" }
  | { kind: "expression"; value: Expression; echo: boolean }
  | { kind: "assignment"; targets: Target[]; bracketed: boolean; value: Expression; echo: boolean }
  | { kind: "if"; clauses: Clause[] }
  | { kind: "switch"; subject: Expression; clauses: Clause[] }
  | { kind: "for"; name: string; values: Expression; body: Statement[] }
  | { kind: "while"; test: Expression; body: Statement[] }
  | { kind: "try"; body: Statement[]; name?: string; handler: Statement[] }
  | { kind: "global" | "persistent"; names: string[] }
  /** The statements of another script, put in place of the call to it. */
  | { kind: "script"; name: string; path: string; body: Statement[] }
);

export interface FunctionDefinition {
  place: Place;
  name: string;
  inputs: string[];
  /** How many of them its `arguments` block requires, if name-value pairs follow. */
  required?: number;
  outputs: string[];
  /** The comments above the `function` line. */
  heading: Statement[];
  body: Statement[];
  /** The function that this one is nested in. */
  parent?: FunctionDefinition;
  nested: FunctionDefinition[];
  /** Set if it only stands for a class among the routines. */
  classdef?: ClassDefinition;
  /** Set if it is a method of the class in its file. */
  role?: Role;
}

/** A line of an `arguments` or `properties` block. */
export interface Declaration {
  place: Place;
  name: string;
  /** The `Tol` of `options.Tol`. */
  field?: string;
  /** What is declared, as an expression. */
  subject: Expression;
  /** Such as `1,:`. Like the class, it is empty if any will do. */
  size: string;
  className: string;
  /** Calls that raise an error for a value that is not allowed. */
  validators: Expression[];
  initial?: Expression;
}

export type Access = "public" | "protected" | "private";

export interface Property extends Declaration {
  attributes: ReadonlyMap<string, string>;
  /** The comments above it, or beside it. */
  help: string[];
}

/**
 * What a function is to its class. A `method` is called on its first argument. An `unbound` one is found by its
 * arguments too, but takes them as they come, since the object may be a later one or an array.
 */
export type Role = "constructor" | "method" | "unbound" | "static" | "get" | "set";

export interface Method {
  role: Role;
  access: Access;
  isAbstract: boolean;
  /** That of `get.Area` is named `Area`. */
  definition: FunctionDefinition;
}

export interface ClassDefinition {
  place: Place;
  name: string;
  help: string[];
  /** A class of the script's own, or one of MATLAB's such as `handle`, or none. */
  superclass?: string;
  isAbstract: boolean;
  properties: Property[];
  methods: Method[];
}

export interface ParsedFile {
  source: Source;
  /** The script; of a function file, only the comments after the last function. */
  body: Statement[];
  functions: FunctionDefinition[];
  isScript: boolean;
  /** The class that the file defines. Such a file counts as a script that does nothing. */
  classdef?: ClassDefinition;
}

export function blocksOf(statement: Statement): Statement[][] {
  if ("clauses" in statement) return statement.clauses.map((clause) => clause.body);
  if (statement.kind === "try") return [statement.body, statement.handler];
  return "body" in statement ? [statement.body] : [];
}

/** Visits the statements of a block and of all blocks inside it, in source order. */
export function eachStatement(block: readonly Statement[], visit: (statement: Statement) => void): void {
  for (const statement of block) {
    visit(statement);
    for (const inner of blocksOf(statement)) eachStatement(inner, visit);
  }
}

function partsOf(expression: Expression): Expression[] {
  switch (expression.kind) {
    case "unary":
      return [expression.operand];
    case "binary":
      return [expression.left, expression.right];
    case "range":
      return expression.parts;
    case "group":
      return [expression.inner];
    case "matrix":
    case "cell":
      return expression.rows.flat();
    case "anonymous":
      return [expression.body];
    case "helper":
    case "super":
      return expression.args;
    case "access":
      return expression.steps.flatMap((step) => step.args);
    default:
      return [];
  }
}

/** The expressions that a statement evaluates itself, apart from those in its blocks. */
export function expressionsOf(statement: Statement): Expression[] {
  switch (statement.kind) {
    case "expression":
      return [statement.value];
    case "assignment":
      return [
        statement.value,
        ...statement.targets.flatMap(({ steps }) => steps.flatMap(({ args }) => args)),
      ];
    case "if":
      return statement.clauses.flatMap((clause) => clause.test ?? []);
    case "switch":
      return [statement.subject, ...statement.clauses.flatMap((clause) => clause.test ?? [])];
    case "for":
      return [statement.values];
    case "while":
      return [statement.test];
    default:
      return [];
  }
}

/** Visits an expression and everything in it. */
export function eachPart(expression: Expression, visit: (expression: Expression) => void): void {
  visit(expression);
  for (const part of partsOf(expression)) eachPart(part, visit);
}

/** Visits every expression in a block, however deep. */
export function eachExpression(block: readonly Statement[], visit: (expression: Expression) => void): void {
  eachStatement(block, (statement) => {
    for (const expression of expressionsOf(statement)) eachPart(expression, visit);
  });
}

/** A name, with or without steps, in one form. */
export function asTarget(expression: Expression): Target | undefined {
  if (expression.kind === "name") return { name: expression.name, steps: [] };
  return expression.kind === "access" ? expression : undefined;
}

/** The name and arguments of what reads as a call: `f` or `f(a, b)`. */
export function asCall(expression: Expression): { name: string; args: Expression[] } | undefined {
  const target = asTarget(expression);
  if (!target || target.steps.length > 1 || target.steps.some((step) => step.kind !== "paren"))
    return undefined;
  return { name: target.name, args: target.steps[0]?.args ?? [] };
}

/** The pieces that `[a, b]`, `strcat(a, b)` or `a + b` would join if they were text. */
export function joinedParts(expression: Expression): Expression[] | undefined {
  if (expression.kind === "matrix") return expression.rows.length === 1 ? expression.rows[0] : undefined;
  if (expression.kind === "binary" && expression.operator === "+") return [expression.left, expression.right];
  const call = asCall(expression);
  return call?.name === "strcat" ? call.args : undefined;
}

/** The value of a text literal in either kind of quotes. */
export function literalText(expression: Expression | undefined): string | undefined {
  return expression?.kind === "chars" || expression?.kind === "string" ? expression.value : undefined;
}

export function chars(value: string): Expression {
  return { kind: "chars", value };
}

export function callOf(name: string, ...args: Expression[]): Expression {
  return { kind: "access", name, steps: [{ kind: "paren", args }] };
}

export function assignment(place: Place, target: Target, value: Expression): Statement {
  return { kind: "assignment", targets: [target], bracketed: false, value, echo: false, place };
}
