/** Turns a program into TypeScript, choosing for each term the plainest code that its types allow. */
import type { Types } from "../infer/types.ts";
import type { Program, Routine } from "../program.ts";
import { emptyTerm } from "../terms.ts";
import { Annotations } from "./annotations.ts";
import { bindingOf } from "./assignments.ts";
import { Context, type ModuleContext } from "./context.ts";
import { rewriteTerm } from "./expressions.ts";
import { rewriteBody, rewriteFunction } from "./functions.ts";
import type { Module, Statement } from "./target.ts";

/** `taken` has the identifiers in use in each routine. Unless the result `isPort`, it has no types. */
export function rewrite(
  program: Program,
  types: Types,
  taken: ReadonlyMap<Routine, ReadonlySet<string>>,
  isPort: boolean,
): Module {
  const module: ModuleContext = {
    types,
    annotations: isPort ? new Annotations() : undefined,
    imports: new Map(),
    mention: () => {},
  };
  const contextFor = (routine: Routine): Context =>
    new Context(module, routine, new Set(taken.get(routine)), rewriteTerm);
  const functionsIn = (parent?: Routine): Statement[] =>
    program.functions
      .filter((routine) => routine.parent === parent)
      .flatMap((routine) => rewriteFunction(contextFor(routine), () => functionsIn(routine)));

  const main = contextFor(program.main);
  const shared = program.shared.map(
    (variable): Statement => ({
      kind: "declare",
      keyword: "let",
      bindings: [{ ...bindingOf(main, variable), value: main.term(emptyTerm()) }],
    }),
  );
  const parts = [shared, rewriteBody(main)];
  const functions = functionsIn();
  const blank: Statement = { kind: "blank" };
  const body = [module.annotations?.aliases ?? [], ...parts].flatMap((part) =>
    part.length > 0 ? [blank, ...part] : [],
  );
  return { imports: new Map([["radbas", [...module.imports.values()]]]), body: [...body, ...functions] };
}
