/** The moments at which functions of an ODE's solution pass through zero. */

import type { Step } from "./stepping.ts";

export interface OdeEvent {
  readonly time: number;
  /** Which of the function's values it is, from 1. */
  readonly number: number;
  readonly isTerminal: boolean;
}

/** `[values, isTerminal, direction] = f(t, y)`. */
export type EventFunction = (t: number, y: Float64Array) => Float64Array[];

/** The events within a step in the order of time, up to the first that ends the run. A value that starts at zero is none. */
export function eventsIn(f: EventFunction, { start, end, at }: Step): OdeEvent[] {
  const [before] = f(start, at(start));
  const [after, terminal, directions] = f(end, at(end));
  const events = Array.from(before).flatMap((first, k): OdeEvent[] => {
    const hasCrossed = (value: number): boolean => first !== 0 && value * Math.sign(first) <= 0;
    if (!hasCrossed(after[k]) || directions[k] * first > 0) return [];
    let [early, late] = [start, end];
    for (let middle = (early + late) / 2; middle !== early && middle !== late; middle = (early + late) / 2) {
      if (hasCrossed(f(middle, at(middle))[0][k])) late = middle;
      else early = middle;
    }
    return [{ time: late, number: k + 1, isTerminal: Boolean(terminal[k]) }];
  });
  events.sort((a, b) => (a.time - b.time) * (end - start));
  const last = events.findIndex(({ isTerminal }) => isTerminal);
  return last < 0 ? events : events.slice(0, last + 1);
}
