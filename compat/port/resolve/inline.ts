import { ScriptError } from "../syntax/source.ts";
import {
  asCall,
  asTarget,
  blocksOf,
  eachExpression,
  eachStatement,
  literalText,
  type ParsedFile,
  type Statement,
} from "../syntax/tree.ts";
import type { Project } from "./project.ts";

/** The most statements that other scripts may add to one workspace, and how deep they may call each other. */
const MAX_INLINED: number = 200_000;
const MAX_DEPTH: number = 20;

/** The names that the statements of a block assign. */
export function assignedNames(block: readonly Statement[]): Set<string> {
  const names = new Set<string>();
  eachStatement(block, (statement) => {
    if (statement.kind === "assignment") for (const { name } of statement.targets) names.add(name);
    else if ((statement.kind === "for" || statement.kind === "try") && statement.name)
      names.add(statement.name);
  });
  names.delete("~");
  return names;
}

/** The names that the statements of a block assign or use. */
export function namesIn(block: readonly Statement[]): Set<string> {
  const names = assignedNames(block);
  eachExpression(block, (expression) => void names.add(asTarget(expression)?.name ?? ""));
  return names;
}

/** The script that a statement may be a call of: `setup`, `run setup.m` or `run('lib/setup')`. */
function scriptName(statement: Statement): string | undefined {
  const call = statement.kind === "expression" ? asCall(statement.value) : undefined;
  if (call?.name === "run") return literalText(call.args[0])?.replace(/\.m$/, "").replaceAll("\\", "/");
  return call?.args.length === 0 ? call.name : undefined;
}

/** A statement like `statement`, with other blocks in it. */
function withBlocks(statement: Statement, blocks: Statement[][]): Statement {
  if ("clauses" in statement) {
    return { ...statement, clauses: statement.clauses.map((clause, i) => ({ ...clause, body: blocks[i] })) };
  }
  if (statement.kind === "try") return { ...statement, body: blocks[0], handler: blocks[1] };
  return "body" in statement ? { ...statement, body: blocks[0] } : statement;
}

/** A script shares its caller's workspace, so its statements take the place of the call. */
export function inlineScripts(project: Project, body: readonly Statement[]): Statement[] {
  const variables = assignedNames(body);
  let inlined = 0;

  const expand = (statement: Statement, callers: readonly ParsedFile[]): Statement => {
    const { place } = statement;
    if (callers.length > 0 && ++inlined > MAX_INLINED) {
      throw new ScriptError(`Scripts that call scripts add more than ${MAX_INLINED} statements.`, [place]);
    }
    const name = scriptName(statement);
    const callee = name === undefined || variables.has(name) ? undefined : project.find(name, place);
    if (
      name === undefined ||
      callee?.kind !== "script" ||
      callers.includes(callee.file) ||
      callers.length >= MAX_DEPTH
    ) {
      return withBlocks(
        statement,
        blocksOf(statement).map((block) => block.map((inner) => expand(inner, callers))),
      );
    }
    project.path.extend(callee.file.body);
    const within = [...callers, callee.file];
    return {
      kind: "script",
      name,
      path: callee.file.source.path,
      body: callee.file.body.map((inner) => expand(inner, within)),
      place,
    };
  };

  project.path.extend(body);
  return body.map((statement) => expand(statement, []));
}
