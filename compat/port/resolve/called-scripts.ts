/**
 * In the port of a folder, a script that others call becomes a function of the variables that it reads, which returns
 * those that its callers read. Where that could change what happens, it is copied in at each call instead.
 */
import {
  asCall,
  asTarget,
  blocksOf,
  callOf,
  type Expression,
  eachExpression,
  eachPart,
  eachStatement,
  expressionsOf,
  type FunctionDefinition,
  type Statement,
} from "../syntax/tree.ts";
import { assignedNames, namesIn } from "./inline.ts";
import type { Scope } from "./scope.ts";

type Call = Statement & { kind: "script" };

export interface CalledScript {
  /** The names that it may read before it has assigned them. Those that are variables are its inputs. */
  readonly needs: readonly string[];
  /** The names that it is sure to assign. */
  readonly sets: ReadonlySet<string>;
  readonly outputs: Set<string>;
  isCopied: boolean;
  /** Made at its first call. */
  definition?: FunctionDefinition;
}

/** Follows a block in which the names in `set` are sure to have been assigned, and collects the others that it reads. */
function follow(block: readonly Statement[], set: Set<string>, reads: Set<string>, called?: string): void {
  const read = (name: string | undefined): void =>
    void (name !== undefined && !set.has(name) && reads.add(name));
  for (const statement of block) {
    // What the `called` script assigns comes from outside this block, even on a later pass of a loop.
    const forget = (): void =>
      eachStatement([statement], (inner) => {
        if (inner.kind === "script" && inner.path === called)
          for (const name of assignedNames(inner.body)) set.delete(name);
      });
    if (statement.kind === "for" || statement.kind === "while") forget();
    for (const expression of expressionsOf(statement))
      eachPart(expression, (part) => read(asTarget(part)?.name));
    for (const { name, steps } of statement.kind === "assignment" ? statement.targets : []) {
      if (steps.length > 0) read(name);
      set.add(name);
    }
    if (statement.kind === "for") set.add(statement.name);
    const ends = blocksOf(statement).map((body) => {
      const end = new Set(set);
      follow(body, end, reads, called);
      return end;
    });
    const isTotal =
      statement.kind === "script" || ("clauses" in statement && statement.clauses.some(({ test }) => !test));
    for (const name of isTotal ? ends[0] : []) if (ends.every((end) => end.has(name))) set.add(name);
    forget();
  }
}

function mentions(block: readonly Statement[], pattern: RegExp): boolean {
  let found = false;
  eachExpression(block, (expression) => {
    found ||= pattern.test(asCall(expression)?.name ?? "");
  });
  eachStatement(block, ({ kind }) => {
    found ||= pattern.test(kind);
  });
  return found;
}

/** Notes the scripts that a workspace calls, by their paths. `body` has their statements in place of the calls, and returns `results`. */
export function noteCalls(
  body: readonly Statement[],
  scripts: Map<string, CalledScript>,
  results: readonly string[],
): void {
  eachStatement(body, (call) => {
    if (call.kind !== "script") return;
    const [sets, needs, later] = [new Set<string>(), new Set<string>(), new Set<string>()];
    follow(call.body, sets, needs);
    if (mentions(call.body, /^return$/)) sets.clear();
    follow(body, new Set(), later, call.path);
    const script = scripts.get(call.path) ?? { needs: [...needs], sets, outputs: new Set(), isCopied: false };
    for (const name of assignedNames(call.body))
      if (later.has(name) || results.includes(name)) script.outputs.add(name);
    script.isCopied ||=
      call.name.includes("/") ||
      mentions(body, /^(?:ans|evalc?|exist|narg(?:in|out)|save|try|whos?)$/) ||
      mentions(call.body, /^(?:clear(?:vars)?|global|load|persistent)$/);
    scripts.set(call.path, script);
  });
}

/** The call of a script as that of a function, unless it is copied in. It may find here that it must be. */
export function asFunctionCall(
  scope: Scope,
  { name, path, body, place }: Call,
): { statement: Statement; definition: FunctionDefinition } | undefined {
  const script = scope.project.calledScripts.get(path);
  if (!script || script.isCopied) return undefined;
  const inputs = script.needs.filter((needed) => scope.status(needed) !== "unset");
  const outputs = [...script.outputs];
  const isSet = (input: string): boolean =>
    scope.status(input) === "sure" ||
    (scope.status(input) === "likely" && scope.locals.get(input)?.storage === "parameter");
  const own = scope.project.path.fileAt(path);
  const [first = { place }] = body;
  script.definition ??= {
    name,
    inputs,
    outputs,
    heading: [],
    body: own && "body" in own ? own.body : [],
    nested: [],
    place: first.place,
  };
  script.isCopied =
    body.length === 0 ||
    inputs.join() !== script.definition.inputs.join() ||
    !inputs.every(isSet) ||
    outputs.some((output) => !script.sets.has(output) && !inputs.includes(output)) ||
    [...namesIn(body)].some((used) => scope.overrides.has(used));
  if (script.isCopied) return undefined;
  const value = callOf(name, ...inputs.map((input): Expression => ({ kind: "name", name: input })));
  const targets = outputs.map((output) => ({ name: output, steps: [] }));
  const statement: Statement =
    targets.length > 0
      ? { kind: "assignment", targets, bracketed: false, value, echo: false, place }
      : { kind: "expression", value, echo: false, place };
  return { statement, definition: script.definition };
}
