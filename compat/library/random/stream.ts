/** The global stream, which starts where MATLAB's does. */

import { Twister } from "../../../src/random/twister.ts";
import { ownedState } from "../../language/environment.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";

/** One generator serves both kinds of number, until a legacy call such as `randn('state', s)` parts them. */
export interface Stream {
  seed: number;
  uniform: Twister;
  normal: Twister;
}

const random: () => { stream?: Stream } = ownedState(() => ({}));

const warnedForms: () => Set<string> = ownedState(() => new Set());

export function restart(seed: number, twister: Twister = new Twister(seed)): Stream {
  const fresh = { seed, uniform: twister, normal: twister };
  random().stream = fresh;
  return fresh;
}

export function stream(): Stream {
  return random().stream ?? restart(0);
}

/** A generator's state as MATLAB holds it: a 625×1 uint32. */
export function stateOf(twister: Twister): Matrix {
  return Matrix.column(twister.save(), "uint32");
}

export function fromState(state: Value | undefined, subject: string): Twister {
  const twister = Twister.restore(toMatrix(state, subject).data);
  if (twister) return twister;
  throw mismatch(subject, "a saved state of the twister generator", state);
}

/** Says that a form draws other numbers than MATLAB's; only once, because such calls stand in loops. */
export function warnOfOtherNumbers(form: string, alternative: string): void {
  if (warnedForms().has(form)) return;
  warnedForms().add(form);
  warn(
    `${form} is repeatable here, but does not give MATLAB's numbers. ${alternative} gives the same in both.`,
    "radbas:random:otherNumbers",
  );
}
