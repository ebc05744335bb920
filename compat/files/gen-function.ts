import { matlab } from "../../src/export/matlab.ts";
import { sourceOf } from "../../src/export/source.ts";
import { typescript } from "../../src/export/typescript.ts";
import { compute } from "../language/engine.ts";
import { MatlabError } from "../language/errors.ts";
import { parseOptions } from "../language/options.ts";
import { toText } from "../language/values/convert.ts";
import type { Value } from "../language/values/value.ts";
import type { MayBeNetwork } from "../toolbox/networks/compile-checks.ts";
import { toNetwork } from "../toolbox/networks/network.ts";
import { underflowOf } from "../toolbox/networks/simulate.ts";
import { writeFile } from "./access.ts";
import { outputPath, splitPath } from "./paths.ts";

/**
 * Writes a network, with its processing, as code that needs nothing else. `genFunction(net, 'kiln')` or `'kiln.m'`
 * writes a MATLAB function of an R×N matrix. `'kiln.ts'` writes a module without imports or WebAssembly that exports
 * `kiln(sample: number[]): number[]`. MATLAB's options `'MatrixOnly'` and `'ShowLinks'` change nothing.
 * @command
 */
export function genFunction<Given extends Value>(
  this: MayBeNetwork<Given>,
  net: Given,
  file: Value = "neural_function",
  ...options: Value[]
): void {
  const { parts } = toNetwork(net, "genFunction");
  parseOptions("genFunction", options, ["MatrixOnly", "ShowLinks"]);
  if (parts.net.input.size === 0)
    throw new MatlabError("genFunction: the network has seen no data yet, so train or configure it first.");
  const given = toText(file, "genFunction: the file's name");
  const [, stem, extension] = splitPath(given);
  if (!["", ".m", ".ts"].includes(extension))
    throw new MatlabError(`genFunction: '${given}' must end in .m for MATLAB or .ts for TypeScript.`);

  const isModule = extension === ".ts";
  // A module's file is often named like "kiln-model.ts". MATLAB finds a function only by its own name.
  const name = isModule ? stem.replace(/[-.](\w)/g, (_, letter: string) => letter.toUpperCase()) : stem;
  const exported = { ...parts.net, underflow: underflowOf(parts.net) };
  const text = compute("genFunction", () =>
    sourceOf(exported, name, parts.name, isModule ? typescript() : matlab()),
  );
  writeFile("genFunction", outputPath("genFunction", given, ".m"), [text]);
}
