import type { Routine, Term } from "../program.ts";
import { constantOf, eachAction, eachTermIn, isCallOf, library, textTerm } from "../terms.ts";

/** `tic` must be told that it is a statement only where `timer = tic` may run too. Elsewhere the port has `tic()`. */
export function simplifyTic(routines: readonly Routine[]): void {
  const uses: Term[] = [];
  for (const { body } of routines)
    eachTermIn(body, (term) => {
      if (isCallOf(term, "tic") || (term.kind === "export" && term.name === "tic")) uses.push(term);
    });
  const statements = uses
    .filter((term) => term.kind === "library")
    .filter(({ count }) => constantOf(count) === 0);
  if (statements.length === uses.length) for (const term of statements) term.count = undefined;
}

/** `toc` as a statement prints the seconds that it otherwise gives, and the port says so. */
export function spellToc({ body }: Routine): void {
  eachAction(body, (action) => {
    if (action.kind !== "do" || !isCallOf(action.value, "toc") || constantOf(action.value.count) !== 0)
      return;
    const seconds = library("toc", ...action.value.args);
    action.value = library("fprintf", textTerm("Elapsed time is %f seconds.\\n"), seconds);
  });
}
