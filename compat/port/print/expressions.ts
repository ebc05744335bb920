import type { Binding, Entry, Expression, Infix } from "../rewrite/target.ts";
import type { Place } from "../syntax/source.ts";
import { quoted } from "../terms.ts";
import { lineComment } from "./comments.ts";
import { braced, type Code, group } from "./layout.ts";

/** JavaScript's operators, from the loosest to the tightest. */
const LEVELS: readonly (readonly (Infix | Expression["kind"])[])[] = [
  ["arrow", "??"],
  ["||"],
  ["&&"],
  ["===", "!=="],
  ["<", "<=", ">", ">="],
  ["+", "-"],
  ["*", "/"],
  ["**"],
  ["prefix"],
];
const TIGHTEST: number = LEVELS.length;

function levelOf(expression: Expression): number {
  const level = LEVELS.findIndex((names) =>
    names.includes(expression.kind === "infix" ? expression.operator : expression.kind),
  );
  return level < 0 ? TIGHTEST : level;
}

function operand(expression: Expression, level: number): Code {
  return levelOf(expression) < level ? ["(", print(expression), ")"] : print(expression);
}

/** Whether an item is so small that a line of its own would be wasted on it. */
function isShort(expression: Expression): boolean {
  const parts = expression.kind === "call" ? expression.args : [expression];
  return parts.every(
    (part) =>
      part.kind === "atom" || part.kind === "member" || (part.kind === "prefix" && isShort(part.operand)),
  );
}

function printList(open: string, items: readonly Expression[], close: string): Code {
  const last = items.at(-1);
  const hugs =
    open === "(" &&
    (last?.kind === "object" ||
      (last?.kind === "array" && items.length === 1) ||
      ((last?.kind === "call" || last?.kind === "infix") && items[1]?.kind === "array"));
  return group(open, items.map(print), close, { fills: items.every(isShort), hugs });
}

export function printBinding({ name, type, optional, value }: Binding): Code {
  return [name + (optional ? "?" : "") + (type ? `: ${type}` : ""), ...(value ? [" = ", print(value)] : [])];
}

function printEntry({ name, value }: Entry): Code {
  if (name === undefined) return ["...", print(value)];
  return value.kind === "atom" && value.code === name ? name : [`${name}: `, print(value)];
}

function linesOf({ place, value }: Entry): (Place | undefined)[] {
  return value.kind === "object" && value.entries.some((entry) => entry.place)
    ? value.entries.flatMap(linesOf)
    : [place];
}

function printObject(entries: readonly Entry[]): Code {
  const lines = new Set(entries.flatMap(linesOf).flatMap((place) => place?.line ?? []));
  const isShorthand = entries.every(({ name, value }) => value.kind === "atom" && value.code === name);
  if (
    (lines.size < 2 || isShorthand) &&
    !entries.some(({ above = [], beside }) => above.length > 0 || beside)
  )
    return braced(
      entries.map(printEntry),
      entries.every(({ value }) => value.kind === "atom"),
    );
  const rows = entries.flatMap((entry) => [
    ...(entry.above ?? []).map((note) => ({ code: note.kind === "comment" ? lineComment(note.text) : "" })),
    {
      code: [[printEntry(entry), ","], ...(entry.beside ? [[` ${lineComment(entry.beside)}`]] : [])],
      place: entry.place,
    },
  ]);
  return { rows };
}

/** The operands of a run of operators that bind alike, each with the operator after it. */
function linksOf(expression: Expression & { kind: "infix" }): Code[] {
  const { left, operator, right } = expression;
  // These two cannot be mixed with their neighbours without parentheses.
  const level = operator === "**" || operator === "??" ? TIGHTEST : levelOf(expression);
  const links = left.kind === "infix" && levelOf(left) === level ? linksOf(left) : [operand(left, level)];
  links.push([links.pop() ?? "", ` ${operator} `], operand(right, Math.min(level + 1, TIGHTEST)));
  return links;
}

function printTemplatePart(part: string | Expression): Code {
  if (typeof part !== "string") return ["${", print(part), "}"];
  return quoted(part)
    .slice(1, -1)
    .replace(/\\.|`|\$(?=\{|$)/g, (text) => (text === '\\"' ? '"' : text.length > 1 ? text : `\\${text}`));
}

export function print(expression: Expression): Code {
  switch (expression.kind) {
    case "atom":
      return expression.code;
    case "call":
      return [operand(expression.callee, TIGHTEST), printList("(", expression.args, ")")];
    case "member":
      return [operand(expression.object, TIGHTEST), expression.access];
    case "prefix": {
      const { operator } = expression;
      return [
        operator,
        operand(expression.operand, operator === "..." ? 0 : operator === "-" ? TIGHTEST : TIGHTEST - 1),
      ];
    }
    case "infix":
      return { links: linksOf(expression) };
    case "template":
      if (expression.parts.every((part) => typeof part === "string"))
        return quoted(expression.parts.join(""));
      return ["`", ...expression.parts.map(printTemplatePart), "`"];
    case "array":
      return printList("[", expression.items, "]");
    case "object":
      return printObject(expression.entries);
    case "arrow": {
      const { parameters, body, returnsNothing } = expression;
      const result = returnsNothing
        ? ["{ ", print(body), "; return []; }"]
        : startsWithBrace(body)
          ? ["(", print(body), ")"]
          : print(body);
      return [group("(", parameters.map(printBinding), ")"), " => ", result];
    }
  }
}

/** Whether JavaScript would take an expression for a block. */
export function startsWithBrace(expression: Expression): boolean {
  if (expression.kind === "member") return startsWithBrace(expression.object);
  return expression.kind === "infix" ? startsWithBrace(expression.left) : expression.kind === "object";
}
