/** Backward data flow: which variables something will happen to, after each action. */
import type { Action, Reference, Routine, Term, VariableSet } from "../program.ts";
import { eachTerm, termsOf } from "../terms.ts";

interface Question {
  /** The answer before an action, from the answer after it. Its blocks are left out. */
  step(action: Action, after: VariableSet): VariableSet;
  /** What holds everywhere. */
  always?: VariableSet;
}

export interface Answers {
  after(action: Action): VariableSet;
  before(block: readonly Action[]): VariableSet;
}

/** The answers at the places that a jump may go to. */
interface Jumps {
  break: VariableSet;
  continue: VariableSet;
  /** The handlers of the enclosing `try` blocks, which any action may reach. */
  error: VariableSet;
  labels: ReadonlyMap<string, VariableSet>;
}

export function setOf(references: readonly Reference[]): VariableSet {
  return references.reduce((set, { variable }) => set | variable.bit, 0n);
}

export function readsOf(terms: readonly Term[]): VariableSet {
  let set = 0n;
  const visit = (term: Term): void => {
    if (term.kind === "variable") set |= term.variable.bit;
  };
  for (const term of terms) eachTerm(term, visit);
  return set;
}

export function readsIn(action: Action): VariableSet {
  return readsOf(termsOf(action));
}

export function solve({ body }: Routine, { step, always = 0n }: Question): Answers {
  const afters = new Map<Action, VariableSet>();
  const befores = new Map<readonly Action[], VariableSet>();
  // An inner loop resumes from its last answer, so nesting does not multiply the passes.
  const heads = new Map<Action, VariableSet>();

  const throughBlock = (block: readonly Action[], after: VariableSet, jumps: Jumps): VariableSet => {
    const before = block.reduceRight((later, action) => {
      afters.set(action, later);
      return through(action, later, jumps) | jumps.error;
    }, after | jumps.error);
    befores.set(block, before);
    return before;
  };

  const throughLoop = (
    loop: Action & { kind: "for" | "while" },
    after: VariableSet,
    jumps: Jumps,
  ): VariableSet => {
    for (let head = (heads.get(loop) ?? 0n) | after; ; ) {
      const entered = step(loop, throughBlock(loop.body, head, { ...jumps, break: after, continue: head }));
      heads.set(loop, head);
      if ((entered & ~head) === 0n) return head;
      head |= entered;
    }
  };

  const through = (action: Action, after: VariableSet, jumps: Jumps): VariableSet => {
    switch (action.kind) {
      case "break":
      case "continue":
        return jumps[action.kind];
      case "leave":
        return jumps.labels.get(action.label) ?? 0n;
      case "return":
        return step(action, 0n);
      case "script":
        return throughBlock(action.body, after, {
          ...jumps,
          labels: new Map(jumps.labels).set(action.label, after),
        });
      case "if": {
        const skipped = action.branches.every((branch) => branch.test) ? after : 0n;
        return step(
          action,
          action.branches.reduce((set, branch) => set | throughBlock(branch.body, after, jumps), skipped),
        );
      }
      case "for":
      case "while":
        return throughLoop(action, after, jumps);
      case "try":
        return throughBlock(action.body, after, {
          ...jumps,
          error: throughBlock(action.handler, after, jumps),
        });
      default:
        return step(action, after);
    }
  };

  throughBlock(body, 0n, { break: 0n, continue: 0n, error: always, labels: new Map() });
  return { after: (action) => afters.get(action) ?? 0n, before: (block) => befores.get(block) ?? 0n };
}
