/** The lines of `arguments` and `properties` blocks: `name (1,:) double {mustBePositive} = 1`. */
import type { Cursor } from "./cursor.ts";
import { parseExpression } from "./expressions.ts";
import { callOf, chars, type Declaration, type Expression, literalText } from "./tree.ts";

export function skipSeparators(cursor: Cursor): void {
  while (cursor.atSeparator && cursor.token.kind !== "eof") cursor.next();
}

/** A name that may lie in a package, such as `matlab.mixin.Copyable`. */
export function parseDottedName(cursor: Cursor): string {
  const parts = [cursor.name()];
  while (cursor.accept(".")) parts.push(cursor.name());
  return parts.join(".");
}

/** `(Static, Access = private)`, if it is there. An attribute that is set to false is left out. */
export function parseAttributes(cursor: Cursor): Map<string, string> {
  const attributes = new Map<string, string>();
  if (!cursor.accept("(")) return attributes;
  do {
    const isNegated = cursor.accept("~");
    const name = cursor.name();
    const value = cursor.accept("=") ? parseExpression(cursor) : chars(String(!isNegated));
    const text = value.kind === "name" ? value.name : (literalText(value) ?? "");
    if (text !== "false") attributes.set(name, text);
  } while (cursor.accept(","));
  cursor.expect(")");
  return attributes;
}

function parseSize(cursor: Cursor): string {
  if (!cursor.accept("(")) return "";
  const lengths: string[] = [];
  do {
    if (!/^(?::|\d+)$/.test(cursor.token.text)) cursor.unexpected("a whole number or ':'");
    lengths.push(cursor.next().text);
  } while (cursor.accept(","));
  cursor.expect(")");
  return lengths.join();
}

function parseValidators(cursor: Cursor, subject: Expression): Expression[] {
  const validators: Expression[] = [];
  if (!cursor.accept("{")) return validators;
  for (skipSeparators(cursor); !cursor.accept("}"); skipSeparators(cursor)) {
    const validator = parseExpression(cursor);
    validators.push(validator.kind === "name" ? callOf(validator.name, subject) : validator);
  }
  return validators;
}

function parseDeclaration(cursor: Cursor): Declaration {
  const { place } = cursor;
  const name = cursor.accept("~") ? "~" : cursor.name();
  const field = cursor.accept(".") ? cursor.name() : undefined;
  const subject: Expression =
    field === undefined
      ? { kind: "name", name }
      : { kind: "access", name, steps: [{ kind: "field", args: [chars(field)] }] };
  const size = parseSize(cursor);
  const className = cursor.token.kind === "name" ? parseDottedName(cursor) : "";
  const validators = parseValidators(cursor, subject);
  const initial = cursor.accept("=") ? parseExpression(cursor) : undefined;
  if (!cursor.atSeparator) cursor.unexpected("the end of the declaration");
  return { place, name, field, subject, size, className, validators, initial };
}

/** Parses declarations up to and with the `end` of their block. */
export function parseDeclarations(cursor: Cursor): Declaration[] {
  const declarations: Declaration[] = [];
  for (skipSeparators(cursor); !cursor.accept("end"); skipSeparators(cursor))
    declarations.push(parseDeclaration(cursor));
  return declarations;
}
