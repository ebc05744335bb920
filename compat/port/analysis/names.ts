/** Chooses identifiers. A script's variables keep their names, and everything else makes way for them. */
import type { Program, Routine, Variable } from "../program.ts";
import { eachAction, eachTerm, termsOf } from "../terms.ts";

/** JavaScript's reserved words, and the globals that a port uses or that a module may not declare. */
const RESERVED: ReadonlySet<string> = /* @__PURE__ */ new Set(
  /* @__PURE__ */ `arguments await break case catch class const continue debugger default delete do else enum eval
  export exports extends false finally for function globalThis if implements import in Infinity instanceof interface
  let NaN new Number null package private protected public require return static super switch this throw true try typeof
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

/** Names everything, and gives for each routine the identifiers that an import cannot use there. */
export function assignNames({ main, functions, shared }: Program): Map<Routine, Set<string>> {
  const locals = new Map<Routine, Set<string>>();
  for (const routine of [main, ...functions])
    locals.set(routine, nameVariables(routine, routine.parent && locals.get(routine.parent)));
  const topLevel = new Set(locals.get(main));
  for (const item of [...shared, ...functions]) {
    const isTaken = (name: string): boolean =>
      topLevel.has(name) || functions.some((routine) => routine !== item && locals.get(routine)?.has(name));
    item.identifier = freeName(item.name, isTaken);
    topLevel.add(item.identifier);
  }
  return new Map([...locals].map(([routine, names]) => [routine, new Set([...topLevel, ...names])]));
}
