import type { Routine, Term } from "../program.ts";
import { constantOf, eachTermIn, isCallOf } from "../terms.ts";

/** `tic` must be told that it is a statement only where `timer = tic` may run too. Elsewhere the port has `tic()`. */
export function simplifyStopwatch(routines: readonly Routine[]): void {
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
