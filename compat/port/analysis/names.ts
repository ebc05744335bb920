/** Chooses identifiers. A script's variables keep their names, and everything else makes way for them. */
import type { Program, Routine, Term, Variable } from "../program.ts";
import { eachAction, eachTerm, eachTermIn, targetsOf, termsOf } from "../terms.ts";

/** The object that holds the global variables of a folder's port. */
export const GLOBALS: string = "globals";

/** JavaScript's reserved words, and the globals that a port uses or that a module may not declare. */
const RESERVED: ReadonlySet<string> = /* @__PURE__ */ new Set(
  /* @__PURE__ */ `arguments await break case catch class const continue debugger default delete do else enum eval
  export exports extends false finally for function globals globalThis if implements import in Infinity instanceof interface
  let NaN new Number null Object package private protected public require return static super switch this throw true try typeof
  undefined var void while with yield`.split(/\s+/),
);

/** `name`, or failing that the first of `name_`, `name_2`, ... that is free. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let candidate = name;
  for (let n = 1; RESERVED.has(candidate) || isTaken(candidate); n++) candidate = `${name}_${n > 1 ? n : ""}`;
  return candidate;
}

function variablesOf(routine: Routine): Variable[] {
  const variables = [...routine.variables, ...routine.enclosed];
  eachAction(routine.body, (action) => {
    for (const root of termsOf(action)) {
      eachTerm(root, (term) => {
        if (term.kind === "closure") variables.push(...term.parameters, ...(term.rest ? [term.rest] : []));
      });
    }
  });
  return variables;
}

/** Names a routine's variables, and gives their identifiers with the `outer` ones that it sees. */
function nameVariables(routine: Routine, outer: Iterable<string> = []): Set<string> {
  const variables = variablesOf(routine);
  const taken = new Set([...outer, ...variables.flatMap(({ hidden, name }) => (hidden ? [] : name))]);
  for (const variable of variables) {
    if (!variable.hidden && !RESERVED.has(variable.name)) continue;
    variable.identifier = freeName(variable.name, (name) => taken.has(name));
    taken.add(variable.identifier);
  }
  return taken;
}

/** The global and persistent variables that some routines use. */
export function sharedIn(routines: readonly Routine[], { shared }: Program): Variable[] {
  const used = new Set<Variable>();
  for (const { body, workspace } of shared.length > 0 ? routines : []) {
    const note = (term: Term): void => void (term.kind === "variable" && used.add(term.variable));
    eachTermIn(body, note);
    eachAction(body, (action) => targetsOf(action).forEach(note));
    if (workspace) eachTerm(workspace, note);
  }
  return shared.filter((variable) => used.has(variable));
}

/** The routines of each module. */
export function modulesOf({ scripts, functions }: Program): Map<string | undefined, Routine[]> {
  const modules = new Map<string | undefined, Routine[]>();
  for (const routine of [...scripts, ...functions])
    modules.set(routine.module, [...(modules.get(routine.module) ?? []), routine]);
  return modules;
}

function nameModule(
  routines: readonly Routine[],
  shared: readonly Variable[],
  taken: Map<Routine, Set<string>>,
): void {
  const locals = new Map<Routine, Set<string>>();
  for (const routine of routines)
    locals.set(routine, nameVariables(routine, routine.parent && locals.get(routine.parent)));
  const functions = routines.filter(({ name }) => name !== "");
  const topLevel = new Set(
    routines.flatMap((routine) => (routine.name === "" ? [...(locals.get(routine) ?? [])] : [])),
  );
  for (const item of [...shared, ...functions.filter(({ role }) => !role || role === "class")]) {
    const isTaken = (name: string): boolean =>
      topLevel.has(name) || functions.some((routine) => routine !== item && locals.get(routine)?.has(name));
    item.identifier = freeName(item.name, isTaken);
    topLevel.add(item.identifier);
  }
  for (const [routine, names] of locals) taken.set(routine, new Set([...topLevel, ...names]));
}

/** Names everything, and gives for each routine the identifiers that an import cannot use there. */
export function assignNames(program: Program): Map<Routine, Set<string>> {
  const modules = [...modulesOf(program).values()].map((routines) => ({
    routines,
    shared: sharedIn(routines, program),
  }));
  for (const variable of program.shared) {
    variable.imported = modules.filter(({ shared }) => shared.includes(variable)).length > 1;
    if (variable.imported) variable.identifier = `${GLOBALS}.${variable.name}`;
  }
  const taken = new Map<Routine, Set<string>>();
  for (const { routines, shared } of modules)
    nameModule(
      routines,
      shared.filter(({ imported }) => !imported),
      taken,
    );
  return taken;
}
