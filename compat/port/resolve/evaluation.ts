/** `eval` and `evalc` of text that is only known when the line runs. The text is handed the workspace, and gives it back. */

import type { Action, Load, Term } from "../program.ts";
import {
  asCall,
  asTarget,
  type Expression,
  eachExpression,
  eachPart,
  joinedParts,
  literalText,
  type Statement,
} from "../syntax/tree.ts";
import { library, listTerm, refer, textTerm } from "../terms.ts";
import type { Bindings } from "./bindings.ts";
import { countOf, type Wanted } from "./calls.ts";
import type { Scope } from "./scope.ts";
import { others, reachedVariables } from "./workspace.ts";

/** Text with one of these words reaches variables that it does not name, or sets them other than by assignment. */
const OPAQUE: RegExp = /\b(?:clear|clearvars|evalc?|exist|load|save|whos?)\b/;

/** A statement that may change any variable. `output` is the variable that takes what `evalc`'s text prints. */
interface Evaluation {
  text: Expression;
  output?: string;
  echo: boolean;
}

/** `eval(text)`, `evalc(text)` or `T = evalc(text)`, unless the script has its own meaning for the name. */
export function evaluationIn(scope: Scope, statement: Statement): Evaluation | undefined {
  if (statement.kind !== "expression" && statement.kind !== "assignment") return undefined;
  const { name = "", args = [] } = asCall(statement.value) ?? {};
  if (!/^evalc?$/.test(name) || args.length !== 1) return undefined;
  if (!["unset", "loadable"].includes(scope.status(name)) || scope.find(name)) return undefined;
  const [text] = args;
  if (statement.kind === "expression")
    return name === "eval" ? { text, echo: false } : { text, output: "ans", echo: statement.echo };
  const [target, ...others] = statement.targets;
  if (name === "eval" || others.length > 0 || target.steps.length > 0) return undefined;
  const isKept = target.name !== "~";
  return { text, output: isKept ? target.name : "ans", echo: statement.echo && isKept };
}

/** Records in `bindings` that evaluated text may have set any variable and, if the routine spells `clear`, cleared any. */
export function allowEvaluation(scope: Scope, bindings: Bindings): void {
  let mayClear = false;
  eachExpression(scope.statements, (expression) => {
    mayClear ||= /\bclear/.test(literalText(expression) ?? "");
  });
  for (const name of mayClear ? bindings.names() : [])
    if (bindings.get(name) === "sure") bindings.set(name, "likely");
  bindings.load();
}

/** The text with `#` for each number that is put into it, if all the rest is written out. */
function templateOf(text: Expression): string | undefined {
  const call = asCall(text);
  if (/^(?:num|int|mat)2str$/.test(call?.name ?? "")) return "#";
  if (call?.name === "sprintf") {
    const format = literalText(call.args[0])?.replace(/%[-+ .\d]*[diufeg]/g, "#");
    return format && !/[%\\]/.test(format) ? format : undefined;
  }
  const parts = joinedParts(text)?.map(templateOf) ?? [literalText(text)];
  return parts.includes(undefined) ? undefined : parts.join("");
}

/** Which variables text may reach: `['x' num2str(k) ' = y']` reaches `y` and those that begin with `x`. The others keep their types. */
function reachOf(text: Expression): (name: string) => boolean {
  const template = templateOf(text);
  if (template === undefined || OPAQUE.test(template.replaceAll("#", " "))) return () => true;
  const words = template.match(/[A-Za-z][\w#]*/g) ?? [];
  const pattern = new RegExp(`^(?:${["ans", ...words].join("|").replace(/#+/g, "\\w*")})$`);
  return (name) => pattern.test(name);
}

export function lowerEvaluated(scope: Scope, { text, output, echo }: Evaluation): Action[] {
  const { place, project } = scope;
  project.evaluates = project.looksUpNames = true;
  const reaches = reachOf(text);
  const named: Term = { kind: "record", args: [] };
  const args = [scope.term(text), named, refer(scope.singleton("others"))];
  const before = scope.bindings.copy();
  const none: Term = { kind: "struct", labels: [], args: [] };
  const opening: Action = {
    kind: "assign",
    target: refer(scope.singleton("others")),
    value: before.loaded ? { kind: "fallback", args: [others(scope), none] } : none,
    place,
  };
  const overrides = new Map([...scope.overrides].filter(([name]) => reaches(name)));
  const shared = overrides.size > 0 ? [listTerm([...overrides.keys()].map(textTerm))] : [];
  const value =
    output === undefined
      ? library("evaluate", ...args, ...shared)
      : library("evaluateQuietly", textTerm(output), ...args, ...shared);
  allowEvaluation(scope, scope.bindings);
  if (output !== undefined) scope.write(output);
  const after = scope.bindings.copy();
  const absent = new Set<string>();
  const load: Load = { kind: "load", targets: [], absent, value };
  const called = new Set<string>();
  const checks: Action[] = [];
  if (!project.isPort) scope.calledAfterLoads.push(called);
  project.pending.push(() => {
    const check = library(
      "unshadowed",
      refer(scope.singleton("others")),
      listTerm([...called].map(textTerm)),
      textTerm("eval"),
    );
    if (called.size > 0) checks.push({ kind: "do", value: check, place });
    for (const [name, variable] of new Map([...scope.locals, ...overrides])) {
      if (!reaches(name) && name !== output) continue;
      if (overrides.has(name) || before.get(name) !== "unset") named.args.push(refer(variable, "allowed"));
      else named.unset = [...(named.unset ?? []), name];
      load.targets.push(refer(variable, overrides.has(name) ? "allowed" : undefined));
      if (after.get(name) !== "sure" && !overrides.has(name)) absent.add(name);
    }
  });
  const actions: Action[] = [
    opening,
    Object.assign(load, { place }),
    { kind: "script", label: "", body: checks, place },
  ];
  if (!echo || output === undefined) return actions;
  return [...actions, { kind: "do", value: library("echo", textTerm(output), scope.read(output)), place }];
}

/** What text sees inside an anonymous function: the parameters, and the variables that the function itself names. */
function capturedWorkspace(scope: Scope, text: Expression): Term {
  const names = new Set(
    [...scope.overrides].flatMap(([name, { storage }]) => (storage === "parameter" ? name : [])),
  );
  eachPart(text, (part) => {
    const name = asTarget(part)?.name;
    if (name !== undefined && scope.status(name) !== "unset") names.add(name);
  });
  return { kind: "record", args: [...names].map((name) => scope.peek(name)) };
}

/** `eval` or `evalc` inside an expression. */
export function lowerEvaluatedValue(scope: Scope, name: string, args: Expression[], wanted: Wanted): Term {
  if (args.length !== 1) return scope.refuse(`${name}: where it gives a value, it takes one argument.`);
  scope.project.evaluates = scope.project.looksUpNames = true;
  const [text] = args;
  const isInside =
    wanted === "optional" || [...scope.overrides.values()].some(({ storage }) => storage === "parameter");
  return {
    kind: "library",
    name: name === "eval" ? "evaluated" : "evaluatedQuietly",
    args: [
      scope.term(text),
      ...(isInside ? [capturedWorkspace(scope, text)] : reachedVariables(scope, reachOf(text))),
    ],
    count: countOf(wanted),
  };
}
