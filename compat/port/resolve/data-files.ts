/** A port looks into the files that its script loads, so that their variables have names and types. */
import { Cell } from "../../language/values/cell.ts";
import { isFunctionHandle } from "../../language/values/inspect.ts";
import { isStruct, isValidName } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { kindOf } from "../checked.ts";
import type { Term } from "../program.ts";
import { asCall, type Expression, eachExpression, eachStatement, literalText } from "../syntax/tree.ts";
import { textTerm } from "../terms.ts";
import { knownStart, knownText } from "./known-text.ts";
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

/** Whether a name that is computed may be that of a file. Without a name, `save` writes matlab.mat. */
function maySpell(scope: Scope, name: Expression | undefined, file: string): boolean {
  const start = name ? knownStart(scope, name).toLowerCase() : "matlab";
  return !/^\w+$/.test(start) || file.toLowerCase().includes(start) || start.startsWith(stemOf(file));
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
    const isComputed = call.name === "save" && texts[0] === undefined;
    changes ||=
      call.name === "cd" || (mayWrite && isNamed) || (isComputed && maySpell(scope, call.args[0], file));
  });
  return changes;
}

function peekAt(scope: Scope, reader: Reader, texts: readonly string[]): Value | undefined {
  const file = texts.find((text) => !text.startsWith("-")) ?? "";
  return mayChange(scope, file) ? undefined : scope.project.path.peek(reader, texts);
}

function peek(scope: Scope, reader: Reader, args: readonly Expression[]): Value | undefined {
  const texts = args.flatMap((argument) => knownText(scope, argument) ?? []);
  return texts.length === 0 || texts.length < args.length ? undefined : peekAt(scope, reader, texts);
}

/** Whether `load` is given just the name of a text file, from which it can only get doubles. */
function isTextFile(texts: readonly string[]): boolean {
  return texts.length === 1 && /\.(?:txt|csv|data?)$/i.test(texts[0]);
}

function holdsHandle(value: Value): boolean {
  if (value instanceof Cell) return value.items.some(holdsHandle);
  return isFunctionHandle(value) || (isStruct(value) && Object.values(value).some(holdsHandle));
}

/** A description of a value for `checked`. Of a struct it has the fields that the script names. */
function describe(scope: Scope, value: Value): Term {
  if (holdsHandle(value)) scope.project.storage.add("stored handles");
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
  const loaded = scope.project.isPort ? peek(scope, "loadVariables", args) : undefined;
  const file = args.length === 1 ? (literalText(args[0]) ?? "") : "";
  const stem = /(?:^|[\\/])([A-Za-z]\w*)\.\w+$/.exec(file)?.[1];
  if (scope.project.isPort && !loaded && stem && isTextFile([file]) && !(stem in Object.prototype))
    return new Map([[stem, () => textTerm("doubles")]]);
  const entries = isStruct(loaded) ? Object.entries(loaded) : [];
  const isUsable = entries.every(([name]) => isValidName(name) && !(name in Object.prototype));
  if (entries.length === 0 || entries.length > MOST_VARIABLES || !isUsable) return undefined;
  return new Map(entries.map(([name, value]) => [name, () => describe(scope, value)]));
}

/** For each routine, the variables that its `load` statements bring in, or `null` if not all can be known. */
const loadable: WeakMap<Scope, ReadonlySet<string> | null> = /* @__PURE__ */ new WeakMap();

function namesLoaded(scope: Scope): Set<string> | null {
  const files: (Value | undefined)[] = [];
  eachStatement(scope.statements, (statement) => {
    const call = "value" in statement ? asCall(statement.value) : undefined;
    if (call?.name === "eval" || call?.name === "evalc") files.push(undefined);
    if (call?.name === "load" && statement.kind === "expression" && !files.includes(undefined))
      files.push(peek(scope, "names", call.args));
  });
  return files.every(isStruct) ? new Set(files.flatMap((file) => Object.keys(file))) : null;
}

/** Whether none of the files that the routine loads has this variable, if all of them can be looked at. */
export function isNeverLoaded(scope: Scope, name: string): boolean | undefined {
  if (!loadable.has(scope)) loadable.set(scope, namesLoaded(scope));
  const names = loadable.get(scope);
  return names ? !names.has(name) : undefined;
}

/** A call of a reader. Once the types show its arguments, a port checks it to give what it gives now. */
export function withCheck(scope: Scope, reader: Reader, args: readonly Expression[], call: Term): Term {
  if (!scope.project.isPort || call.kind !== "library" || call.count) return call;
  const describeRead = (texts: readonly string[]): Term | undefined => {
    const value = peekAt(scope, reader, texts);
    if (value === undefined) return reader === "load" && isTextFile(texts) ? textTerm("doubles") : undefined;
    return isStruct(value) || kindOf(value) !== "value" ? describe(scope, value) : undefined;
  };
  // What is described may need the translator, which must be known before the types are.
  const value = peek(scope, reader, args);
  if (value !== undefined && holdsHandle(value)) scope.project.storage.add("stored handles");
  scope.project.reads.push({ call, describe: describeRead });
  return call;
}

/** Notes the literal texts of a routine, among which are the names of the fields that it reads. */
export function noteTexts({ project, statements }: Scope): void {
  eachExpression(statements, (expression) => void project.texts.add(literalText(expression) ?? ""));
}
