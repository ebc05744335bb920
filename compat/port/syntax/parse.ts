import { applyArguments, parseArguments } from "./arguments.ts";
import { parseClass } from "./classdef.ts";
import { Cursor } from "./cursor.ts";
import { parseDottedName } from "./declarations.ts";
import type { Source } from "./source.ts";
import { closeBlock, parseBlock } from "./statements.ts";
import type { ClassDefinition, Declaration, FunctionDefinition, ParsedFile, Statement } from "./tree.ts";

function isRemark(statement: Statement): boolean {
  return statement.kind === "comment" || statement.kind === "blank";
}

/** Either every function in a file has an `end` or none has, so counting tells which. */
function functionsHaveEnds({ tokens }: Cursor): boolean {
  let brackets = 0;
  let open = 0;
  for (const { kind, text } of tokens) {
    if (kind !== "symbol") continue;
    if ("([{".includes(text)) brackets++;
    else if (")]}".includes(text)) brackets--;
    else if (text === "end" && brackets === 0) open--;
    else if (/^(?:if|for|parfor|while|switch|try|arguments)$/.test(text)) open++;
  }
  return open < 0;
}

/** Removes and returns the comments at the end of a block, which describe the function after it. */
function takeHeading(block: Statement[]): Statement[] {
  const last = block.findLastIndex((item) => !isRemark(item) || (item.kind === "comment" && item.trailing));
  return block.splice(last + 1);
}

/** A function's first line, after the keyword. */
function parseHeader(cursor: Cursor): FunctionDefinition {
  const { place } = cursor;
  const bracketed = cursor.accept("[");
  const first = bracketed ? cursor.names("]") : [parseDottedName(cursor)];
  if (first.includes("~")) cursor.fail("Syntax error: an output must have a name.");
  const hasOutputs = bracketed || cursor.at("=");
  if (hasOutputs) cursor.expect("=");
  const name = hasOutputs ? parseDottedName(cursor) : first[0];
  const inputs = cursor.accept("(") ? cursor.names(")") : [];
  const outputs = hasOutputs ? first : [];
  if (outputs.some((output) => output.includes(".")))
    cursor.fail("Syntax error: an output must be a plain name.");
  return { place, name, inputs, outputs, heading: [], body: [], nested: [] };
}

class FileParser {
  readonly functions: FunctionDefinition[] = [];
  readonly #cursor: Cursor;
  readonly #haveEnds: boolean;

  constructor(cursor: Cursor) {
    this.#cursor = cursor;
    this.#haveEnds = functionsHaveEnds(cursor);
  }

  /** Statements, with the functions among them taken out. `opening` has been read already. */
  body(opening: Statement[], parent?: FunctionDefinition): Statement[] {
    const cursor = this.#cursor;
    const blocks = [opening];
    while (cursor.at("function") && (this.#haveEnds || !parent)) {
      const definition = this.#function(takeHeading(blocks[blocks.length - 1]), this.functions, parent);
      if (definition.name.includes("."))
        cursor.fail("Syntax error: a function's name has a dot.", definition.place);
      // Without an `end`, the comments above the next function have been read as part of this one.
      const heading = !this.#haveEnds && cursor.at("function") ? takeHeading(definition.body) : [];
      blocks.push([...heading, ...parseBlock(cursor)]);
    }
    return blocks.flat();
  }

  classdef(): ClassDefinition {
    const cursor = this.#cursor;
    return parseClass(cursor, {
      whole: () =>
        this.#function(
          cursor.takeComments().filter(({ place }) => place.line >= cursor.token.line - 3),
          [],
        ),
      header: () => parseHeader(cursor),
    });
  }

  #function(
    heading: Statement[],
    list: FunctionDefinition[],
    parent?: FunctionDefinition,
  ): FunctionDefinition {
    const cursor = this.#cursor;
    cursor.expect("function");
    const definition = { ...parseHeader(cursor), heading, parent };
    list.push(definition);
    parent?.nested.push(definition);
    cursor.deepen();
    const help: Statement[] = [];
    const declarations: Declaration[] = [];
    let block = parseBlock(cursor);
    while (cursor.at("arguments") && block.every(isRemark)) {
      help.push(...block);
      declarations.push(...parseArguments(cursor));
      block = parseBlock(cursor);
    }
    definition.body = this.body(block, definition);
    definition.body.unshift(...help, ...applyArguments(cursor, definition, declarations));
    cursor.depth--;
    if (this.#haveEnds) closeBlock(cursor, "function", definition.place);
    return definition;
  }
}

/** Parses a script, a function file or a class file. A syntax error is a `ScriptError`. */
export function parse(source: Source): ParsedFile {
  const cursor = new Cursor(source);
  const parser = new FileParser(cursor);
  const opening = parseBlock(cursor);
  const classdef = cursor.at("classdef") && opening.every(isRemark) ? parser.classdef() : undefined;
  const body = parser.body(classdef ? parseBlock(cursor) : opening);
  if (cursor.token.kind !== "eof")
    cursor.fail(`Syntax error: this '${cursor.token.text}' belongs to no block.`);
  const { functions } = parser;
  if (classdef) return { source, body: [], functions, isScript: true, classdef };
  return { source, body, functions, isScript: functions.length === 0 || !body.every(isRemark) };
}
