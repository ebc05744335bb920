import { Cursor } from "./cursor.ts";
import type { Source } from "./source.ts";
import { closeBlock, parseBlock } from "./statements.ts";
import type { FunctionDefinition, ParsedFile, Statement } from "./tree.ts";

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
    else if (/^(?:if|for|parfor|while|switch|try)$/.test(text)) open++;
  }
  return open < 0;
}

/** Removes and returns the comments at the end of a block, which describe the function after it. */
function takeHeading(block: Statement[]): Statement[] {
  const last = block.findLastIndex((item) => !isRemark(item) || (item.kind === "comment" && item.trailing));
  return block.splice(last + 1);
}

function parseHeader(cursor: Cursor, heading: Statement[]): FunctionDefinition {
  const { place } = cursor;
  cursor.expect("function");
  const bracketed = cursor.accept("[");
  const first = bracketed ? cursor.names("]") : [cursor.name()];
  if (first.includes("~")) cursor.fail("Syntax error: an output must have a name.");
  const hasOutputs = bracketed || cursor.at("=");
  if (hasOutputs) cursor.expect("=");
  const name = hasOutputs ? cursor.name() : first[0];
  const inputs = cursor.accept("(") ? cursor.names(")") : [];
  return { place, name, inputs, outputs: hasOutputs ? first : [], heading, body: [], nested: [] };
}

/** Parses a script or a function file. A syntax error is a `ScriptError`. */
export function parse(source: Source): ParsedFile {
  const cursor = new Cursor(source);
  const haveEnds = functionsHaveEnds(cursor);
  const functions: FunctionDefinition[] = [];

  const parseBody = (parent?: FunctionDefinition): Statement[] => {
    const blocks = [parseBlock(cursor)];
    while (cursor.at("function") && (haveEnds || !parent)) {
      const definition = { ...parseHeader(cursor, takeHeading(blocks[blocks.length - 1])), parent };
      functions.push(definition);
      parent?.nested.push(definition);
      cursor.deepen();
      definition.body = parseBody(definition);
      cursor.depth--;
      if (haveEnds) closeBlock(cursor, "function", definition.place);
      // Without an `end`, the comments above the next function have been read as part of this one.
      const heading = !haveEnds && cursor.at("function") ? takeHeading(definition.body) : [];
      blocks.push([...heading, ...parseBlock(cursor)]);
    }
    return blocks.flat();
  };

  const body = parseBody();
  if (cursor.token.kind !== "eof")
    cursor.fail(`Syntax error: this '${cursor.token.text}' belongs to no block.`);
  return { body, functions, isScript: functions.length === 0 || !body.every(isRemark) };
}
