import { Cursor } from "./cursor.ts";
import { parseExpression } from "./expressions.ts";
import { type Place, ScriptError } from "./source.ts";
import {
  asCall,
  asTarget,
  type Clause,
  callOf,
  type Expression,
  literalText,
  type Statement,
  type Target,
} from "./tree.ts";

const BLOCK_ENDS: readonly string[] = [
  "end",
  "else",
  "elseif",
  "case",
  "otherwise",
  "catch",
  "function",
  "arguments",
  "classdef",
];

/** Parses statements, comments and blank lines up to a keyword that ends a block, or the end of the file. */
export function parseBlock(cursor: Cursor): Statement[] {
  const block: Statement[] = [];
  const { depth } = cursor;
  cursor.deepen();
  for (;;) {
    const { token, place } = cursor;
    for (const comment of cursor.takeComments()) block.push(comment);
    if (token.kind === "eof" || cursor.at(...BLOCK_ENDS)) break;
    if (cursor.atSeparator) {
      if (token.kind === "newline" && cursor.tokens[cursor.position - 1]?.kind === "newline") {
        block.push({ kind: "blank", place });
      }
      cursor.next();
    } else block.push(...withoutLiteralEval(parseStatement(cursor, place), cursor.depth));
  }
  cursor.depth = depth;
  return block;
}

/** `eval('x = 1;')` as the statements that it spells, and `eval(a, b)` as a `try` block. */
function withoutLiteralEval(statement: Statement, depth: number): Statement[] {
  if (statement.kind !== "expression") return [statement];
  const { name, args = [] } = asCall(statement.value) ?? {};
  const { place } = statement;
  if (name !== "eval") return [statement];
  if (args.length === 2) {
    const [body, handler] = args.map((text) =>
      withoutLiteralEval({ ...statement, value: callOf(name, text) }, depth),
    );
    return [{ kind: "try", body, handler, place }];
  }
  const text = args.length === 1 ? literalText(args[0]) : undefined;
  if (text === undefined) return [statement];
  try {
    const cursor = Object.assign(new Cursor({ path: "", text }, place), { depth });
    const block = parseBlock(cursor);
    return cursor.token.kind === "eof" ? block : [statement];
  } catch (error) {
    // A fault in the text is an error only when the line runs.
    if (error instanceof ScriptError) return [statement];
    throw error;
  }
}

/** Takes the `end` of the block that opened at `place`. */
export function closeBlock(cursor: Cursor, keyword: string, place: Place): void {
  if (cursor.accept("end")) return;
  if (cursor.token.kind !== "eof" && !cursor.at("function")) cursor.unexpected(`the 'end' of '${keyword}'`);
  cursor.fail(`Syntax error: this '${keyword}' has no 'end'.`, place);
}

function parseStatement(cursor: Cursor, place: Place): Statement {
  const keyword = cursor.token.text;
  if (cursor.token.kind === "shell") {
    cursor.next();
    return {
      kind: "expression",
      value: { kind: "unsupported", what: "a shell command" },
      echo: false,
      place,
    };
  }
  if (keyword === "break" || keyword === "continue" || keyword === "return") {
    cursor.next();
    return { kind: keyword, place };
  }
  if (!cursor.at("if", "switch", "for", "parfor", "while", "try")) return parseSimple(cursor, place);
  cursor.next();
  const statement = parseCompound(cursor, keyword, place);
  closeBlock(cursor, keyword, place);
  return statement;
}

function parseCompound(cursor: Cursor, keyword: string, place: Place): Statement {
  switch (keyword) {
    case "if": {
      const first = { place, test: parseExpression(cursor), body: parseBlock(cursor) };
      return { kind: "if", clauses: [first, ...parseClauses(cursor, "elseif", "else")], place };
    }
    case "switch":
      return parseSwitch(cursor, place);
    case "while":
      return { kind: "while", test: parseExpression(cursor), body: parseBlock(cursor), place };
    case "try":
      return parseTry(cursor, place);
    default:
      return parseFor(cursor, place);
  }
}

function parseClauses(cursor: Cursor, tested: string, last: string): Clause[] {
  const clauses: Clause[] = [];
  const { depth } = cursor;
  for (let { place } = cursor; cursor.accept(tested); { place } = cursor) {
    cursor.deepen();
    clauses.push({ place, test: parseExpression(cursor), body: parseBlock(cursor) });
  }
  const { place } = cursor;
  if (cursor.accept(last)) clauses.push({ place, body: parseBlock(cursor) });
  cursor.depth = depth;
  return clauses;
}

function parseSwitch(cursor: Cursor, place: Place): Statement {
  const subject = parseExpression(cursor);
  // Comments before the first case stay with the cursor, and so open that case.
  while (cursor.atSeparator && cursor.token.kind !== "eof") cursor.next();
  return { kind: "switch", subject, clauses: parseClauses(cursor, "case", "otherwise"), place };
}

function parseFor(cursor: Cursor, place: Place): Statement {
  const parenthesised = cursor.accept("(");
  const name = cursor.name();
  cursor.expect("=");
  const values = parseExpression(cursor);
  if (parenthesised) {
    // The number of parfor's workers does not change the result.
    if (cursor.accept(",")) parseExpression(cursor);
    cursor.expect(")");
  }
  return { kind: "for", name, values, body: parseBlock(cursor), place };
}

function parseTry(cursor: Cursor, place: Place): Statement {
  const body = parseBlock(cursor);
  if (!cursor.accept("catch")) return { kind: "try", body, handler: [], place };
  const { position } = cursor;
  let name = cursor.token.kind === "name" ? cursor.name() : undefined;
  if (name !== undefined && !cursor.atSeparator) {
    name = undefined;
    cursor.position = position;
  }
  return { kind: "try", body, name, handler: parseBlock(cursor), place };
}

function parseSimple(cursor: Cursor, place: Place): Statement {
  let value = parseExpression(cursor);
  if (value.kind === "name" && cursor.token.kind === "word") {
    const { name } = value;
    const words: string[] = [];
    while (cursor.token.kind === "word") words.push(cursor.next().text);
    if (name === "global" || name === "persistent") {
      const invalid = words.find((word) => !/^[A-Za-z]\w*$/.test(word));
      if (invalid !== undefined) cursor.fail(`Syntax error: '${invalid}' cannot name a variable.`, place);
      return { kind: name, names: words, place };
    }
    const args = words.map((word): Expression => ({ kind: "chars", value: word }));
    value = { kind: "access", name, steps: [{ kind: "paren", args }] };
  }
  if (!cursor.accept("=")) return { kind: "expression", value, echo: parseEnding(cursor), place };
  const targets = toTargets(cursor, value);
  const bracketed = value.kind === "matrix";
  return {
    kind: "assignment",
    targets,
    bracketed,
    value: parseExpression(cursor),
    echo: parseEnding(cursor),
    place,
  };
}

/** Checks that the statement is over, and tells whether its result is echoed. */
function parseEnding(cursor: Cursor): boolean {
  if (!cursor.atSeparator && !cursor.at(...BLOCK_ENDS)) cursor.unexpected("the end of the statement");
  return !cursor.accept(";");
}

function toTargets(cursor: Cursor, left: Expression): Target[] {
  const items = left.kind === "matrix" && left.rows.length === 1 ? left.rows[0] : [left];
  return items.map((item) => {
    const target = item.kind === "tilde" ? { name: "~", steps: [] } : asTarget(item);
    if (target && !target.name.includes("@")) return target;
    return cursor.fail("Syntax error: the left of '=' is not a variable or a part of one.");
  });
}
