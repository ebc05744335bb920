/** Calls that `resolve` left to be looked up when the line runs, and whose function the types have since shown. */
import { accepts, entryFor, isVoid } from "../library/catalogue.ts";
import type { Program, Term } from "../program.ts";
import { constantOf, eachAction, eachTermIn, isCallOf, textOf } from "../terms.ts";
import { is } from "../types/type.ts";
import { isList } from "./routines.ts";
import type { Types } from "./types.ts";

/** `feval(f, x)` is `f(x)` if `f` is no text. */
function asApplication(types: Types, term: Term): Term | undefined {
  if (!isCallOf(term, "feval") || term.args[0].kind === "spread") return undefined;
  return is(types.of(term.args[0]), "FunctionHandle")
    ? { ...term, kind: "apply", indexes: false }
    : undefined;
}

/** `cv.test(k)` is `test(cv, k)`. A method without a result must be a statement, and any other must give one value. */
function asLibraryCall(types: Types, term: Term, isStatement: boolean): Term | undefined {
  if (term.kind !== "apply" || !isCallOf(term.args[0], "methodOrField", "field")) return undefined;
  const [object, method] = term.args[0].args;
  const [type, name] = [types.of(object), textOf(method) ?? ""];
  const entry = entryFor(name);
  if (!entry?.of || !is(type, "Instance") || type.object !== entry.of) return undefined;
  const args = [object, ...term.args.slice(1)];
  const listAt = args.findIndex((argument) => isList({ types }, argument));
  const given = args.map((argument) => types.of(argument));
  const fits =
    (isVoid(entry) ? isStatement && constantOf(term.count) === 0 : !term.count) &&
    entry.overloads.some((overload) => accepts(overload, given, listAt < 0 ? Infinity : listAt));
  return fits ? { kind: "library", name, args, count: undefined } : undefined;
}

/** Replaces those calls, and tells whether there were any. */
export function makeCallsDirect({ scripts, functions }: Program, types: Types): boolean {
  let changed = false;
  const replace = (term: Term, direct: Term | undefined): void => {
    if (direct) Object.assign(term, direct);
    changed ||= direct !== undefined;
  };
  for (const { body } of [...scripts, ...functions]) {
    eachAction(body, (action) => {
      if (action.kind !== "do") return;
      const call = isCallOf(action.value, "echoEach") ? action.value.args[0] : action.value;
      replace(action.value, asLibraryCall(types, call, true));
    });
    eachTermIn(body, (term) =>
      replace(term, asApplication(types, term) ?? asLibraryCall(types, term, false)),
    );
  }
  return changed;
}
