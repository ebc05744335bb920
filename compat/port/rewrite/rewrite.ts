/** Turns a program into TypeScript, choosing for each term the plainest code that its types allow. */

import { GLOBALS, modulesOf, sharedIn } from "../analysis/names.ts";
import { lineageOf, restrictedIn } from "../classes.ts";
import type { Types } from "../infer/types.ts";
import type { Program, Routine, Variable } from "../program.ts";
import { emptyTerm } from "../terms.ts";
import { Annotations } from "./annotations.ts";
import { bindingOf } from "./assignments.ts";
import { rewriteClass } from "./classes.ts";
import { Context, type ModuleContext, specifier } from "./context.ts";
import { rewriteTerm } from "./expressions.ts";
import { type Heading, rewriteBody, rewriteFunction } from "./functions.ts";
import type { Module, Statement } from "./target.ts";

/** The identifiers that are in use in each routine. */
type Taken = ReadonlyMap<Routine, ReadonlySet<string>>;

function assemble({ imports, annotations }: ModuleContext, parts: readonly Statement[][]): Module {
  const blank: Statement = { kind: "blank" };
  const body = [annotations?.aliases ?? [], ...parts].flatMap((part) =>
    part.length > 0 ? [blank, ...part] : [],
  );
  return { imports: [...imports.values()], body };
}

function rewriteModule(
  module: ModuleContext,
  routines: readonly Routine[],
  shared: readonly Variable[],
  taken: Taken,
  globals: string,
): Module {
  const contextFor = (routine: Routine): Context =>
    new Context(module, routine, new Set(taken.get(routine)), rewriteTerm);
  const write = (routine: Routine, heading: Heading): Statement[] =>
    rewriteFunction(contextFor(routine), heading, () => functionsIn(routine));
  const functionsIn = (parent?: Routine): Statement[] =>
    routines
      .filter((routine) => routine.name !== "" && !routine.role && routine.parent === parent)
      .flatMap((routine) =>
        write(routine, {
          prefix: routine.exported ? "export function " : "function ",
          name: routine.identifier,
        }),
      );
  const [first] = routines;
  const top = contextFor(first);
  if (shared.some(({ imported }) => imported))
    module.imports.set(GLOBALS, {
      source: specifier(first.module ?? "", globals),
      name: GLOBALS,
      identifier: GLOBALS,
      isType: false,
    });
  const declarations = shared
    .filter(({ imported }) => !imported)
    .map(
      (variable): Statement => ({
        kind: "declare",
        keyword: "let",
        bindings: [{ ...bindingOf(top, variable), value: top.term(variable.start ?? emptyTerm()) }],
      }),
    );
  // Unlike a function, a class must stand above its uses.
  const classes = routines
    .flatMap(({ role, owner }) => (role === "class" && owner ? owner : []))
    .toSorted((a, b) => lineageOf(a).length - lineageOf(b).length)
    .flatMap((type) => rewriteClass(contextFor(type.routine), type, write));
  return assemble(module, [declarations, classes, first.name === "" ? rewriteBody(top) : [], functionsIn()]);
}

/** The module with the global variables that several others use. An import cannot be assigned to, but its properties can. */
function rewriteGlobals(context: Context, variables: readonly Variable[]): Module {
  const fields = variables.map((variable) => ({ ...bindingOf(context, variable), name: variable.name }));
  const entries = variables.map(({ name, start }) => ({ name, value: context.term(start ?? emptyTerm()) }));
  const binding = { name: GLOBALS, type: "GlobalVariables", value: { kind: "object", entries } } as const;
  return assemble(context.module, [
    [{ kind: "type", name: binding.type, fields }],
    [{ kind: "declare", keyword: "const", exported: true, bindings: [binding] }],
  ]);
}

/** The modules by their paths; the only module of one script has the path `""`. Unless it `isPort`, it has no types. */
export function rewrite(program: Program, types: Types, taken: Taken, isPort: boolean): Map<string, Module> {
  const restricted = restrictedIn(program.classes);
  const newModule = (): ModuleContext => ({
    types,
    annotations: isPort ? new Annotations() : undefined,
    imports: new Map(),
    restricted,
  });
  const routines = modulesOf(program);
  const paths = [...routines.keys()].map((path) => path?.toLowerCase());
  let globals = GLOBALS;
  while (paths.includes(globals)) globals += "_";
  const modules = new Map(
    [...routines].map(([path = "", own]) => [
      path,
      rewriteModule(newModule(), own, sharedIn(own, program), taken, globals),
    ]),
  );
  const imported = program.shared.filter((variable) => variable.imported);
  if (imported.length > 0)
    modules.set(
      globals,
      rewriteGlobals(new Context(newModule(), program.scripts[0], new Set(), rewriteTerm), imported),
    );
  return modules;
}
