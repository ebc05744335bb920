import { Cursor } from "./cursor.ts";
import type { Source } from "./source.ts";
import { ScriptError } from "./source.ts";
import type { Expression, Step } from "./tree.ts";

/** The binary operators below the unary ones, loosest first. */
const LEVELS: readonly (readonly string[])[] = [
  ["||"],
  ["&&"],
  ["|"],
  ["&"],
  ["<", "<=", ">", ">=", "==", "~="],
  [":"],
  ["+", "-"],
  ["*", "/", "\\", ".*", "./", ".\\"],
];

function levelAt(cursor: Cursor): number {
  const { kind, text } = cursor.token;
  return kind === "symbol" ? LEVELS.findIndex((operators) => operators.includes(text)) : -1;
}

/** Parses an expression whose operators are at `lowest` or a tighter level. */
export function parseExpression(cursor: Cursor, lowest: number = 0): Expression {
  const { depth } = cursor;
  cursor.deepen();
  let left = parseSigned(cursor, parsePowers);
  for (let level = levelAt(cursor); level >= lowest; level = levelAt(cursor)) {
    cursor.deepen();
    const operator = cursor.next().text;
    const right = parseExpression(cursor, level + 1);
    if (operator !== ":") left = { kind: "binary", operator, left, right };
    else if (left.kind === "range" && left.parts.length === 2) left.parts.push(right);
    else left = { kind: "range", parts: [left, right] };
  }
  cursor.depth = depth;
  return left;
}

/** Parses text that is one expression and nothing more. */
export function parseLoneExpression(source: Source): Expression {
  const cursor = new Cursor(source);
  const expression = parseExpression(cursor);
  while (cursor.token.kind === "newline" || cursor.at(";", ",")) cursor.next();
  return cursor.token.kind === "eof" ? expression : cursor.unexpected("the end of the expression");
}

function parseSigned(cursor: Cursor, parseOperand: (cursor: Cursor) => Expression): Expression {
  if (!cursor.at("-", "+", "~")) return parseOperand(cursor);
  cursor.deepen();
  const operator = cursor.next().text;
  if (operator === "~" && cursor.at(",", "]")) return { kind: "tilde" };
  return { kind: "unary", operator, operand: parseSigned(cursor, parseOperand) };
}

/** Powers and transposes share a level and go from left to right. An exponent may have a sign. */
function parsePowers(cursor: Cursor): Expression {
  let left = parsePrimary(cursor);
  while (cursor.at("^", ".^", "'", ".'")) {
    cursor.deepen();
    const operator = cursor.next().text;
    left = operator.endsWith("'")
      ? { kind: "unary", operator, operand: left }
      : { kind: "binary", operator, left, right: parseSigned(cursor, parsePrimary) };
  }
  return left;
}

function parsePrimary(cursor: Cursor): Expression {
  const { kind, text } = cursor.token;
  if (kind === "name") return parseAccess(cursor);
  if (kind === "number") return parseNumber(cursor.next().text);
  if (kind === "chars" || kind === "string") {
    cursor.next();
    return { kind, value: text.slice(1, -1).replaceAll(text[0] + text[0], text[0]) };
  }
  if (cursor.accept("end")) return { kind: "end" };
  if (cursor.accept("[")) return { kind: "matrix", rows: parseRows(cursor, "]") };
  if (cursor.accept("{")) return { kind: "cell", rows: parseRows(cursor, "}") };
  if (cursor.at("@")) return parseHandle(cursor);
  if (!cursor.accept("(")) cursor.unexpected("a value");
  const inner = parseExpression(cursor);
  cursor.expect(")");
  return { kind: "group", inner };
}

function parseNumber(text: string): Expression {
  if (/^0x/i.test(text)) return { kind: "unsupported", what: "a hexadecimal literal" };
  if (/[ij]$/.test(text)) return { kind: "imaginary", size: parseNumber(text.slice(0, -1)) };
  const decimal = text.replace(/d/i, "e");
  return { kind: "number", value: Number(decimal), text: decimal };
}

function parseAccess(cursor: Cursor): Expression {
  const first = cursor.name();
  // `area@Shape` is a superclass's method, and `obj@Shape` its constructor.
  const name = cursor.accept("@") ? `${first}@${cursor.name()}` : first;
  const steps: Step[] = [];
  while (cursor.at("(", "{", ".")) {
    cursor.deepen();
    if (cursor.accept("(")) steps.push({ kind: "paren", args: parseArguments(cursor, ")") });
    else if (cursor.accept("{")) steps.push({ kind: "brace", args: parseArguments(cursor, "}") });
    else steps.push({ kind: "field", args: [parseFieldName(cursor)] });
  }
  return steps.length === 0 ? { kind: "name", name } : { kind: "access", name, steps };
}

function parseFieldName(cursor: Cursor): Expression {
  cursor.expect(".");
  return cursor.at("(") ? parsePrimary(cursor) : { kind: "chars", value: cursor.name() };
}

function parseArguments(cursor: Cursor, close: string): Expression[] {
  const args: Expression[] = [];
  while (!cursor.accept(close)) {
    if (args.length > 0 && !cursor.accept(",")) cursor.unexpected(`',' or '${close}'`);
    const argument: Expression = cursor.accept(":") ? { kind: "colon" } : parseExpression(cursor);
    if (argument.kind === "name" && cursor.accept("=")) {
      // `f(Name=value)` means `f('Name', value)`.
      args.push({ kind: "chars", value: argument.name }, parseExpression(cursor));
    } else args.push(argument);
  }
  return args;
}

function parseRows(cursor: Cursor, close: string): Expression[][] {
  const opening = cursor.place;
  const rows: Expression[][] = [[]];
  while (!cursor.accept(close)) {
    if (cursor.token.kind === "eof") cursor.fail(`Syntax error: the closing '${close}' is missing.`, opening);
    if (!cursor.atSeparator) {
      rows[rows.length - 1].push(parseExpression(cursor));
      if (!cursor.atSeparator && !cursor.at(close)) cursor.unexpected(`',' or '${close}'`);
    } else if (cursor.next().text !== ",") rows.push([]);
  }
  return rows.filter((row) => row.length > 0);
}

/** `@name`, or `@obj.method`, which stands for an anonymous function that passes its arguments on. */
function parseNamedHandle(cursor: Cursor): Expression {
  const names = [cursor.name()];
  while (cursor.accept(".")) names.push(cursor.name());
  if (names.length === 1) return { kind: "handle", name: names[0] };
  try {
    return parseLoneExpression({ path: "", text: `@(varargin)${names.join(".")}(varargin{:})` });
  } catch (error) {
    // The fault, such as a keyword for a name, lies in the script's own line.
    if (error instanceof ScriptError) cursor.fail(error.reason);
    throw error;
  }
}

function parseHandle(cursor: Cursor): Expression {
  const start = cursor.position;
  cursor.expect("@");
  if (!cursor.accept("(")) return parseNamedHandle(cursor);
  const parameters = cursor.names(")");
  const body = parseExpression(cursor);
  const tokens = cursor.tokens.slice(start, cursor.position).filter(({ kind }) => kind !== "comment");
  const text = tokens.map((token) => (token.kind === "newline" ? ";" : token.text)).join("");
  return { kind: "anonymous", parameters, body, text };
}
