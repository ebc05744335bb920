import { entryOf, resultOf } from "../library/catalogue.ts";
import { withClass } from "../library/doubles.ts";
import { namedType, type Type } from "../library/types.ts";
import type { Term, Variable } from "../program.ts";
import { type Code, call } from "./code.ts";

/** How tightly JavaScript's operators bind. */
export const PRECEDENCE = {
  arrow: 0,
  or: 1,
  and: 2,
  equality: 3,
  order: 4,
  sum: 5,
  product: 6,
  power: 7,
  unary: 8,
  atom: 9,
} as const;

/** A term as code, with the type that TypeScript gives that code, or a wider one. */
export interface Printed {
  readonly code: Code;
  readonly type: Type;
  /** An atom, if absent. */
  readonly precedence?: number;
  readonly spread?: boolean;
}

/** What printing a term depends on. */
export interface Context {
  /** Whether to print type annotations. */
  readonly typed: boolean;
  /** Imports an export of the library, and gives its identifier. */
  use(name: string, isType?: boolean): string;
  /** An identifier like `name` that hides nothing in this routine. */
  spare(name: string): string;
  /** Prints a term. Passing it here lets the parts of the printer call each other. */
  print(term: Term): Printed;
  /** The variables that TypeScript has narrowed to a literal, by a `===` that held or a `!==` that failed. */
  narrowed: { "===": Set<Variable>; "!==": Set<Variable> };
}

/** Code that can be an operand where `precedence` is needed. */
export function operand(printed: Printed, precedence: number): Code {
  return (printed.precedence ?? PRECEDENCE.atom) < precedence ? ["(", printed.code, ")"] : printed.code;
}

export function codesOf(args: readonly Printed[]): Code[] {
  return args.map(({ code }) => code);
}

export function callExport(context: Context, name: string, args: readonly Printed[]): Printed {
  const listAt = args.findIndex(({ spread }) => spread);
  const types = args.map(({ type }) => type);
  return {
    code: call(context.use(name), codesOf(args)),
    type: withClass(resultOf(entryOf(name), types, listAt < 0 ? Infinity : listAt), name, types),
  };
}

export function typeName(context: Context, type: Type): string {
  const [name] = namedType(type);
  return /^[a-z]/.test(name) ? name : context.use(name, true);
}

/** A variable's name as it is declared. */
export function annotated(context: Context, { identifier, type }: Variable): string {
  return context.typed ? `${identifier}: ${typeName(context, type)}` : identifier;
}

/** A rest parameter as it is declared. */
export function restParameter(context: Context, { identifier }: Variable): string {
  return context.typed ? `...${identifier}: ${context.use("Value", true)}[]` : `...${identifier}`;
}
