import { areKernelParameters, type Kernel, type KernelName } from "../../../src/networks/index.ts";
import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { mismatch, toText } from "../../language/values/convert.ts";
import type { Value } from "../../language/values/value.ts";
import { toNumericMatrix } from "../companions/data.ts";

const PARAMETERS: Readonly<Record<Exclude<KernelName, "powers">, { defaults: number[]; meaning: string }>> = {
  rbf: { defaults: [1], meaning: "one positive number, the p1 of exp(-d²/p1)" },
  lin: { defaults: [], meaning: "nothing" },
  poly: { defaults: [1, 2], meaning: "two numbers, the p1 and p2 of (x·y + p1)^p2" },
  wav: {
    defaults: [1, 1, 1],
    meaning: "three numbers, a positive p1 and the p2 and p3 of cos(p3·(Σx − Σy)/p2)·exp(-d²/p1)",
  },
};

/** A kernel by its name, with or without Huang's `_kernel`. As in his code, 'lin' takes any parameters. */
export function toKernel(caller: string, given: Value, parameters: Value | undefined): Kernel {
  const subject = `${caller}: kernel`;
  const name = toChoice(toText(given, subject).replace(/_kernel$/i, ""), subject, [
    "rbf",
    "lin",
    "poly",
    "wav",
  ]);
  const { defaults, meaning } = PARAMETERS[name];
  if (parameters === undefined) return { name, parameters: defaults };

  const values = Array.from(toNumericMatrix(parameters, `${caller}: params`).data);
  if (name === "lin") return { name, parameters: [] };
  if (values.length !== defaults.length)
    throw mismatch(`${caller}: params for '${name}'`, meaning, parameters);
  if (!areKernelParameters({ name, parameters: values })) {
    throw new MatlabError(
      `${caller}: params for '${name}' must be ${meaning}, but they are [${values.join(" ")}].`,
    );
  }
  return { name, parameters: values };
}
