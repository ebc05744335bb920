/** A port looks into the files that its script loads, so that their variables have names and types. */
import { isStruct, isValidName } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { kindOf } from "../checked.ts";
import type { Term } from "../program.ts";
import { asCall, type Expression, eachExpression, literalText } from "../syntax/tree.ts";
import { textTerm } from "../terms.ts";
import { knownText } from "./known-text.ts";
import type { Scope } from "./scope.ts";
import type { Reader } from "./search-path.ts";

/** A file with more variables than this is treated as unknown. */
const MOST_VARIABLES: number = 500;

function stemOf(path: string): string {
  return path
    .replace(/^.*[\\/]/, "")
    .replace(/\.[^.]*$/, "")
    .toLowerCase();
}

/** Whether the file that the script reads may be another than the one that is there now. */
function mayChange(scope: Scope, file: string): boolean {
  let changes = false;
  eachExpression(scope.statements, (expression) => {
    const call = asCall(expression);
    if (!call || call.name === "load" || call.name === "importdata") return;
    const texts = call.args.map((argument) => knownText(scope, argument));
    const isNamed = texts.some((text) => text !== undefined && stemOf(text) === stemOf(file));
    const mayWrite = /save|write|open|file$/.test(call.name);
    changes ||=
      call.name === "cd" || (mayWrite && isNamed) || (call.name === "save" && texts[0] === undefined);
  });
  return changes;
}

function peek(scope: Scope, reader: Reader, args: readonly Expression[]): Value | undefined {
  const texts = args.flatMap((argument) => knownText(scope, argument) ?? []);
  if (!scope.project.isPort || texts.length === 0 || texts.length < args.length) return undefined;
  return mayChange(scope, texts.find((text) => !text.startsWith("-")) ?? "")
    ? undefined
    : scope.project.path.peek(reader, texts);
}

/** A description of a value for `checked`. Of a struct it has the fields that the script names. */
function describe(scope: Scope, value: Value): Term {
  if (!isStruct(value)) return textTerm(kindOf(value));
  const names = Object.keys(value).filter(
    (name) => scope.project.texts.has(name) && !(name in Object.prototype),
  );
  return {
    kind: "struct",
    labels: names.map((name) => ({ name })),
    args: names.map((name) => describe(scope, value[name])),
  };
}

/** The variables that the statement `load(...)` brings in, if the file can be looked at. Descriptions come later. */
export function variablesLoaded(
  scope: Scope,
  args: readonly Expression[],
): Map<string, () => Term> | undefined {
  const loaded = peek(scope, "loadVariables", args);
  const entries = isStruct(loaded) ? Object.entries(loaded) : [];
  const isUsable = entries.every(([name]) => isValidName(name) && !(name in Object.prototype));
  if (entries.length === 0 || entries.length > MOST_VARIABLES || !isUsable) return undefined;
  return new Map(entries.map(([name, value]) => [name, () => describe(scope, value)]));
}

/** A call of a reader, checked to give what it gives now. */
export function withCheck(scope: Scope, reader: Reader, args: readonly Expression[], call: Term): Term {
  const value = call.kind === "library" && !call.count ? peek(scope, reader, args) : undefined;
  if (value === undefined || (!isStruct(value) && kindOf(value) === "value")) return call;
  const operands = [call];
  scope.project.pending.push(() => void operands.push(describe(scope, value)));
  return { kind: "library", name: "checked", args: operands };
}

/** Notes the literal texts of a routine, among which are the names of the fields that it reads. */
export function noteTexts({ project, statements }: Scope): void {
  eachExpression(statements, (expression) => void project.texts.add(literalText(expression) ?? ""));
}
