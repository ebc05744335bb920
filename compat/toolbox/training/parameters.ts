/** Reads a function's parameters from a network, and checks them. */
import { SEARCH_NAMES } from "../../../src/training/parameters.ts";
import { toChoice } from "../../language/options.ts";
import { mismatch, toNumber } from "../../language/values/convert.ts";
import { isStruct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";

type Range = readonly [names: RegExp, description: string, holds: (x: number) => boolean];

/** The first that matches a parameter's name applies. */
const RANGES: readonly Range[] = [
  [/^(?:epochs|max_fail)$/, "a whole number, 0 or more", (x) => x >= 0 && Math.floor(x) === x],
  [/^passes$/, "a whole number, 1 or more", (x) => Number.isInteger(x) && x >= 1],
  [/^(?:show|showWindow|showCommandLine)$/, "a number", () => true],
  [/^goal$/, "a number", (x) => !Number.isNaN(x)],
  [/^(?:time|min_grad|mu_max|deltamax|max_step)$/, "0 or more", (x) => x >= 0],
  [/^mu_inc$/, "a finite number above 1", (x) => x > 1 && x < Infinity],
  [/^(?:low_lim|up_lim|gama)$/, "above 0 and below 1", (x) => x > 0 && x < 1],
  [/^(?:mc|mu_dec|lr_dec|delt_dec)$/, "between 0 and 1", (x) => x >= 0 && x <= 1],
  [
    /^(?:mu|sigma|scale_tol|min_step|steps|order_steps)$/,
    "a finite positive number",
    (x) => x > 0 && x < Infinity,
  ],
  [/./, "a finite number, 0 or more", (x) => x >= 0 && x < Infinity],
];

export function toParameter(name: string, value: Value, subject: string): number {
  const number = toNumber(value, subject);
  const [, description, holds] = RANGES.find(([names]) => names.test(name)) as Range;
  if (holds(number)) return number;
  throw mismatch(subject, description, value);
}

/** The fields of `defaults`, with the values that `given` has for them. */
export function toParameters<Parameters extends object>(
  defaults: Parameters,
  given: Value | undefined,
  subject: string,
): Parameters {
  const parameters = { ...defaults } as Record<string, unknown>;
  for (const [name, value] of Object.entries(isStruct(given) ? given : {})) {
    if (!Object.hasOwn(parameters, name) || value === parameters[name]) continue;
    const place = `${subject}.${name}`;
    parameters[name] =
      name === "searchFcn" ? toChoice(value, place, SEARCH_NAMES) : toParameter(name, value, place);
  }
  return parameters as Parameters;
}
