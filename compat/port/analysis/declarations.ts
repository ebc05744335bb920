/**
 * Declares each variable in the innermost block that holds its uses. Blocks that use one name for
 * unrelated values get a variable each, with a type of its own.
 */
import type { Action, Reference, Routine, Variable, VariableSet } from "../program.ts";
import { bodiesOf, eachTerm, targetsOf, termsOf } from "../terms.ts";
import { type Answers, readsIn, readsOf, setOf } from "./flow.ts";
import { liveness } from "./liveness.ts";

/** The variable that each of the routine's names means in a block. */
type Meanings = Map<VariableSet, Variable>;

class Declarer {
  readonly #routine: Routine;
  readonly #live: Answers;
  readonly #mentions: Map<Action, VariableSet> = new Map();

  constructor(routine: Routine) {
    this.#routine = routine;
    this.#live = liveness(routine);
  }

  declareIn(block: readonly Action[], outer: VariableSet, outerMeanings: Meanings): void {
    const own = block.reduce((set, action) => set | this.#pinnedBy(action), 0n) & ~outer;
    const meanings = own === 0n ? outerMeanings : new Map(outerMeanings);
    let waiting = own;
    for (const action of block) {
      const fresh = this.#mentionsOf([action]) & waiting;
      waiting &= ~fresh;
      this.#declareAt(action, fresh, meanings);
      if (action.kind !== "for") {
        for (const body of bodiesOf(action)) this.declareIn(body, outer | own, meanings);
        continue;
      }
      const counter = { ...action.target.variable, constant: true };
      action.target.variable = counter;
      this.declareIn(action.body, outer | own | counter.bit, new Map(meanings).set(counter.bit, counter));
    }
  }

  #declareAt(action: Action, fresh: VariableSet, meanings: Meanings): void {
    const targets = action.kind === "for" ? [] : targetsOf(action);
    const reads = readsIn(action);
    const isNew = ({ variable, unset }: Reference): boolean =>
      !unset && (fresh & ~reads & variable.bit) !== 0n;
    action.declares =
      targets.every(isNew) && new Set(targets.map(({ variable }) => variable)).size === targets.length;
    const declared = action.declares ? setOf(targets) : 0n;
    action.hoisted = [];
    for (const original of fresh === 0n ? [] : this.#routine.variables) {
      if ((fresh & original.bit) === 0n) continue;
      const variable = { ...original, constant: (declared & original.bit) !== 0n };
      meanings.set(variable.bit, variable);
      if (!variable.constant) action.hoisted.push(variable);
    }
    const rename = (reference: Reference): void => {
      reference.variable = meanings.get(reference.variable.bit) ?? reference.variable;
    };
    for (const root of termsOf(action)) eachTerm(root, (term) => term.kind === "variable" && rename(term));
    for (const target of targets) {
      rename(target);
      if (!action.declares) target.variable.constant = false;
    }
  }

  /** The variables that an action needs declared in its own block, not just in the blocks inside it. */
  #pinnedBy(action: Action): VariableSet {
    const flowing = bodiesOf(action).reduce(
      (set, body) => set | (this.#live.before(body) & this.#mentionsOf(body)),
      0n,
    );
    const targets = setOf(targetsOf(action));
    return readsIn(action) | (action.kind === "for" ? flowing & ~targets : flowing | targets);
  }

  #mentionsOf(block: readonly Action[]): VariableSet {
    return block.reduce((set, action) => {
      let own = this.#mentions.get(action);
      if (own === undefined) {
        const inner = bodiesOf(action).reduce((all, body) => all | this.#mentionsOf(body), 0n);
        const targets = setOf(targetsOf(action));
        own = readsIn(action) | (action.kind === "for" ? inner & ~targets : inner | targets);
        this.#mentions.set(action, own);
      }
      return set | own;
    }, 0n);
  }
}

export function placeDeclarations(routine: Routine): void {
  const bound = routine.variables.reduce(
    (set, { storage, bit }) => (storage === "parameter" ? set | bit : set),
    0n,
  );
  for (const parameter of routine.parameters) parameter.constant = parameter.storage !== "shared";
  const kept = routine.workspace ? readsOf([routine.workspace]) : 0n;
  new Declarer(routine).declareIn(routine.body, bound | kept, new Map());
}
