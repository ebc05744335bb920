import {
  BOOLEAN,
  CELL,
  isWithin,
  MATRIX,
  NOTHING,
  NUMBER,
  STRING,
  type Type,
  VALUE,
  WHOLE,
} from "../library/types.ts";
import type { Action, Term } from "../program.ts";
import { constantOf, isCallOf } from "../terms.ts";
import { type Code, call } from "./code.ts";
import { type Context, codesOf, operand, PRECEDENCE, type Printed } from "./context.ts";

const PLAIN: Type = NUMBER | BOOLEAN | STRING | MATRIX;

/** Whether a term is cheap and gives the same number on every pass. */
function isFixed(term: Term): boolean {
  if (term.kind === "operator") return term.args.every(isFixed);
  if (term.kind !== "variable") return term.kind === "literal";
  return term.variable.constant === true && (!term.unset || term.variable.alwaysSet === true);
}

/** MATLAB works out the end of a range once. `kept` names it, if the loop could change it or it takes work. */
function countedHeader(name: string, first: Printed, step: number, last: Printed, kept?: string): Code {
  const start = [`let ${name} = `, first.code, kept ? [`, ${kept} = `, last.code] : ""];
  const test = [name, step > 0 ? " <= " : " >= ", kept ?? operand(last, PRECEDENCE.sum)];
  const sign = step > 0 ? "+" : "-";
  return [start, "; ", test, `; ${name}`, Math.abs(step) === 1 ? sign + sign : ` ${sign}= ${Math.abs(step)}`];
}

function rangeType([first, ...others]: readonly Type[]): Type {
  if (!isWithin(first, NUMBER)) return PLAIN;
  if (!others.every((type) => isWithin(type, NUMBER))) return NUMBER | MATRIX;
  return others.length === 1 ? first : first | others[0];
}

/** What goes in the parentheses of a `for`, and the type of its variable. */
export function printLoopHeader(context: Context, { target, value }: Action & { kind: "for" }): Printed {
  const name = target.variable.identifier;
  const over = (helper: string, args: Printed[], type: Type): Printed => ({
    code: [`const ${name} of `, call(context.use(helper), codesOf(args))],
    type: args.some((argument) => argument.type === NOTHING) ? NOTHING : type,
  });
  if (!isCallOf(value, "colon") || value.args.some(({ kind }) => kind === "spread")) {
    const values = context.print(value);
    return over("columnsOf", [values], [PLAIN, CELL].find((bound) => isWithin(values.type, bound)) ?? VALUE);
  }
  const parts = value.args.map(context.print);
  const [first, last] = [parts[0], parts[parts.length - 1]];
  const step = parts.length === 2 ? 1 : (constantOf(value.args[1]) ?? 0);
  if (
    first.type === WHOLE &&
    last.type !== NOTHING &&
    isWithin(last.type, NUMBER) &&
    step !== 0 &&
    Number.isInteger(step)
  ) {
    const kept = isFixed(value.args[parts.length - 1]) ? undefined : context.spare("last");
    return { code: countedHeader(name, first, step, last, kept), type: WHOLE };
  }
  return over("rangeOf", parts, rangeType(parts.map(({ type }) => type)));
}
