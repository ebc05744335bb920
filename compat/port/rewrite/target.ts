/** The part of TypeScript that a port is written in. `rewrite` builds it, and `print` lays it out. */
import type { Place } from "../syntax/source.ts";

/** The names under which code that is run at once is handed the library and the runner's hooks. */
export const LIBRARY: string = "$library";
export const HOOKS: string = "$hooks";

export type Infix =
  "??" | "||" | "&&" | "===" | "!==" | "<" | "<=" | ">" | ">=" | "+" | "-" | "*" | "/" | "**";

export type Expression =
  /** An identifier or a literal. */
  | { kind: "atom"; code: string }
  | { kind: "call"; callee: Expression; args: Expression[] }
  /** `access` is `.name` or `[0]`. */
  | { kind: "member"; object: Expression; access: string }
  | { kind: "prefix"; operator: "-" | "!" | "..."; operand: Expression }
  | { kind: "infix"; operator: Infix; left: Expression; right: Expression }
  | { kind: "template"; parts: (string | Expression)[] }
  | { kind: "array"; items: Expression[] }
  | { kind: "object"; entries: Entry[] }
  | { kind: "arrow"; parameters: Binding[]; body: Expression; returnsNothing?: boolean };

/** A property of an object. One with a place stands on a line of its own. One without a name is spread. */
export interface Entry {
  name?: string;
  value: Expression;
  place?: Place;
  above?: Statement[];
  beside?: string;
}

/** A variable or a parameter as it is declared. */
export interface Binding {
  name: string;
  type?: string;
  optional?: boolean;
  value?: Expression;
}

/** The left side of a destructuring assignment. A gap in an array discards a value. */
export interface Pattern {
  brackets: "[]" | "{}";
  items: string[];
  type?: string;
}

export type Statement = { place?: Place } & (
  | { kind: "comment"; text: string; trailing: boolean }
  | { kind: "blank" }
  | { kind: "expression" | "throw"; value: Expression }
  | { kind: "declare"; keyword: "const" | "let"; bindings: Binding[]; exported?: boolean }
  | { kind: "assign"; target: Expression; operator?: Infix; value: Expression }
  | { kind: "destructure"; keyword?: "const" | "let"; pattern: Pattern; value: Expression }
  | { kind: "if"; branches: { test?: Expression; body: Statement[]; place?: Place }[] }
  | { kind: "for"; bindings: Binding[]; test: Expression; update: string; body: Statement[] }
  | { kind: "forOf"; name: string; values: Expression; body: Statement[] }
  | { kind: "while"; test: Expression; body: Statement[] }
  | { kind: "try"; body: Statement[]; error?: string; handler: Statement[] }
  | { kind: "labelled"; label: string; body: Statement[] }
  | { kind: "jump"; code: string }
  | { kind: "return"; value?: Expression }
  /** A function or a method. `prefix` is all that stands before its name, and an abstract method has no body. */
  | {
      kind: "function";
      prefix: string;
      name: string;
      help: readonly string[];
      parameters: Binding[];
      result?: string;
      body?: Statement[];
    }
  | { kind: "field"; prefix: string; binding: Binding; help: readonly string[] }
  | { kind: "class"; prefix: string; name: string; base: string; help: readonly string[]; body: Statement[] }
  | { kind: "type"; name: string; fields: Binding[] }
);

export interface Import {
  /** The package, or the path of another module of the port. */
  source: string;
  name: string;
  identifier: string;
  isType: boolean;
}

export interface Module {
  imports: readonly Import[];
  body: Statement[];
}

export function atom(code: string | number): Expression {
  return { kind: "atom", code: String(code) };
}

export function call(callee: Expression | string, args: Expression[]): Expression {
  return { kind: "call", callee: typeof callee === "string" ? atom(callee) : callee, args };
}

export function member(object: Expression, name: string): Expression {
  return { kind: "member", object, access: `.${name}` };
}

export function prefix(operator: "-" | "!" | "...", operand: Expression): Expression {
  return { kind: "prefix", operator, operand };
}

export function infix(left: Expression, operator: Infix, right: Expression): Expression {
  return { kind: "infix", operator, left, right };
}

export function array(items: Expression[]): Expression {
  return { kind: "array", items };
}

export function arrow(parameters: (Binding | string)[], body: Expression): Expression & { kind: "arrow" } {
  return {
    kind: "arrow",
    parameters: parameters.map((name) => (typeof name === "string" ? { name } : name)),
    body,
  };
}

/** The text of an expression that TypeScript narrows: a variable, or a property of one. */
export function pathOf(expression: Expression): string | undefined {
  if (expression.kind === "atom") return expression.code;
  const object = expression.kind === "member" ? pathOf(expression.object) : undefined;
  return object !== undefined && expression.kind === "member" ? object + expression.access : undefined;
}
