import { freeName } from "../analysis/names.ts";
import { VALUE } from "../library/types.ts";
import type { Program, Routine } from "../program.ts";
import { eachTerm, emptyTerm } from "../terms.ts";
import { declareUnset } from "./assignments.ts";
import { braced, type Code, group, layOut } from "./code.ts";
import { annotated, type Context, restParameter, typeName } from "./context.ts";
import { newContext } from "./expressions.ts";
import { BodyWriter } from "./statements.ts";
import { type Line, Writer } from "./writer.ts";

/** The names under which untyped code is handed the library and the runner's hooks. */
export const LIBRARY: string = "$library";
export const HOOKS: string = "$hooks";

interface Import {
  name: string;
  isType: boolean;
}

function resultType(context: Context, { outputs, results, nargout }: Routine): string {
  if (outputs.length === 0) return "void";
  if (nargout) return `${typeName(context, VALUE)}[]`;
  const names = results.map((type) => typeName(context, type));
  return names.length === 1 ? names[0] : `[${names.join(", ")}]`;
}

function signature(context: Context, routine: Routine): Code {
  const { nargout, parameters, required, rest } = routine;
  const declared = [
    ...(nargout ? [annotated(context, nargout)] : []),
    ...parameters.map(
      (parameter, i) => annotated(context, parameter) + (i < required ? "" : ` = ${context.use("unset")}()`),
    ),
    ...(rest ? [restParameter(context, rest)] : []),
  ];
  return [
    `function ${routine.identifier}`,
    group("(", declared, ")"),
    context.typed ? `: ${resultType(context, routine)}` : "",
    " {",
  ];
}

function writeHeader(writer: Writer, context: Context, routine: Routine, exported: boolean): void {
  const { heading, place } = routine;
  writer.separate();
  const start = heading.findIndex(({ kind }) => kind !== "blank");
  if (start >= 0) new BodyWriter(writer, context, routine).block(heading.slice(start));
  writer.line([exported ? "export " : "", signature(context, routine)], place);
}

function writeBody(writer: Writer, context: Context, routine: Routine): void {
  const write = (): void => new BodyWriter(writer, context, routine).block(routine.body);
  const { workspace, enclosed, parameters } = routine;
  for (const variable of enclosed)
    if (!parameters.includes(variable)) writer.line(declareUnset(context, variable));
  if (!workspace) {
    write();
    return;
  }
  eachTerm(workspace, (term) => {
    if (term.kind === "variable" && term.variable.storage === "local")
      writer.line(declareUnset(context, term.variable));
  });
  writer.line("try {");
  writer.indented(write);
  writer.line(["} finally { ", `${HOOKS}.keep(`, context.print(workspace).code, "); }"]);
}

/** Sorts as Biome does, so that it leaves a port's import alone: A, a, B, b, and numbers by value. */
function sortKey(name: string): string {
  return name.replace(/\d+|[a-z]/gi, (part) =>
    /\d/.test(part) ? part.padStart(4, "0") : part.toLowerCase() + (part < "a" ? "0" : "1"),
  );
}

function importLine(imports: ReadonlyMap<string, Import>, typed: boolean): Code {
  const sorted = [...imports].sort(
    ([, a], [, b]) => Number(sortKey(a.name) > sortKey(b.name)) - Number(sortKey(a.name) < sortKey(b.name)),
  );
  const items = sorted.map(([identifier, { name, isType }]) => {
    const alias = identifier === name ? "" : `${typed ? " as" : ":"} ${identifier}`;
    return `${isType ? "type " : ""}${name}${alias}`;
  });
  if (!typed) return ["const ", braced(items), ` = ${LIBRARY};`];
  return items.length === 0 ? "export {};" : ["import ", braced(items), ' from "radbas";'];
}

/** Prints a program as a TypeScript module or, without types, as the body of a function. */
export function printModule(
  program: Program,
  taken: ReadonlyMap<Routine, ReadonlySet<string>>,
  typed: boolean,
): Line[] {
  const imports = new Map<string, Import>();
  const contextFor = (routine: Routine): Context => {
    const spare = (name: string): string =>
      freeName(name, (free) => taken.get(routine)?.has(free) || (imports.get(free)?.name ?? name) !== name);
    const use = (name: string, isType: boolean = false): string => {
      const identifier = spare(name);
      imports.set(identifier, { name, isType });
      return identifier;
    };
    return newContext(typed, { use, spare });
  };

  const writer = new Writer();
  const writeFunctions = (parent?: Routine): void => {
    for (const routine of program.functions.filter((candidate) => candidate.parent === parent)) {
      const context = contextFor(routine);
      writeHeader(writer, context, routine, typed && routine === program.exported);
      writer.indented(() => {
        writeBody(writer, context, routine);
        writeFunctions(routine);
      });
      writer.line("}");
    }
  };
  const main = contextFor(program.main);
  for (const variable of program.shared)
    writer.line([`let ${annotated(main, variable)} = `, main.print(emptyTerm()).code, ";"]);
  writer.separate();
  writeBody(writer, main, program.main);
  writeFunctions();
  const head = [...layOut(importLine(imports, typed), ""), ""].map((text) => ({ text }));
  return [...head, ...writer.lines];
}
