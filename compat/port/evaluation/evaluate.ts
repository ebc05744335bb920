/** Running text. It reaches the library, the variables that it is handed and the functions that its script names. */

import * as library from "../../index.ts";
import { setOutput } from "../../language/console.ts";
import { ownedState } from "../../language/environment.ts";
import { MatlabError } from "../../language/errors.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { func2str, namedFunction } from "../../language/scripts/handles.ts";
import { handleMaker } from "../../language/scripts/stored-handles.ts";
import { workspaceOf } from "../../language/scripts/variables.ts";
import { toText } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { toFunction } from "../../language/values/handle.ts";
import { isValidName, type Struct } from "../../language/values/struct.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { formulaIn, handleIn } from "../resolve/spelled-functions.ts";
import { type Text, textOf } from "./compile.ts";
import { type Str2num, str2numBy } from "./str2num.ts";
import { outputName } from "./to-code.ts";
import { which } from "./which.ts";

/** The functions that translated code calls. A run that intercepts them puts its own here. */
export const callable: () => { functions: object } = ownedState(() => ({
  // Copying the library would load all of its topics.
  functions: Object.setPrototypeOf(
    { evaluate, evaluated, evaluatedQuietly, evaluateQuietly, inline, str2func, str2num, vectorize, which },
    library,
  ),
}));

/** The variables that a script names, some of which may be unset. */
type Named = Readonly<Record<string, Value | undefined>>;

/** The variables that text can reach. Only text such as `who` or `clear` is worth a look at all of them. */
function reachedBy({ words }: Text, named: Named, others: Struct): Struct {
  const reached: Struct = {};
  for (const name of words ?? Object.keys({ ...others, ...named }).sort()) {
    const holder = Object.hasOwn(named, name) ? named : others;
    const value = Object.hasOwn(holder, name) ? holder[name] : undefined;
    if (value !== undefined) reached[name] = value;
  }
  return reached;
}

/**
 * The statement `eval(text)`. It gives the values that the `named` variables have afterwards, and keeps all other
 * variables in `others`, which it changes. One that is `shared` with functions is given only if the text may have set it.
 * @helper
 */
export function evaluate(text: Value, named: Named, others: Struct, shared: readonly string[] = []): Struct {
  const code = textOf("eval", toText(text, "eval: the text"), 0);
  const mayChange = (name: string): boolean => !code.words || code.assigned.has(name);
  const given = reachedBy(code, named, others);
  for (const name of Object.keys(given).filter(mayChange)) given[name] = copy(given[name]);
  const left = code.run(callable().functions, given);

  const result = workspaceOf(named);
  const holderOf = (name: string): Struct => (Object.hasOwn(named, name) ? result : others);
  for (const name of shared) delete result[name];
  for (const name of Object.keys(given)) if (!Object.hasOwn(left, name)) delete holderOf(name)[name];
  for (const [name, value] of Object.entries(left))
    if (code.assigned.has(name) || value !== given[name]) holderOf(name)[name] = copy(value);
  return result;
}

function valuesOf(caller: string, count: number, text: Value, named: Named, others: Struct = {}): Value[] {
  const code = textOf(caller, toText(text, `${caller}: the text`), count);
  const left = code.run(callable().functions, reachedBy(code, named, others));
  return Array.from({ length: count }, (_, i) => copy(left[outputName(i)]));
}

type Evaluation = [text: Value, named: Named, others?: Struct];

/**
 * `eval(text)` where a value is wanted of it.
 * @helper
 * @forwards
 */
export const evaluated: Multiple<Evaluation, readonly Value[]> = multiple("eval", (count, ...given) =>
  valuesOf("eval", Math.max(count, 1), ...given),
);

function quietly<Result>(work: () => Result): [printed: string, result: Result] {
  let printed = "";
  const keep = (text: string): void => {
    printed += text;
  };
  const before = setOutput({ out: keep, err: keep });
  try {
    const result = work();
    return [printed, result];
  } finally {
    setOutput(before);
  }
}

/**
 * The statement `output = evalc(text)`: as `evaluate`, with all that the text prints in the variable `output`.
 * @helper
 */
export function evaluateQuietly(
  output: string,
  text: Value,
  named: Named,
  others: Struct,
  shared?: readonly string[],
): Struct {
  const [printed, result] = quietly(() => evaluate(text, named, others, shared));
  return { ...result, [output]: printed };
}

/**
 * `evalc(text)` inside an expression or with several outputs: what the text prints, and then its values.
 * @helper
 * @forwards
 */
export const evaluatedQuietly: Multiple<Evaluation, readonly Value[]> = multiple(
  "evalc",
  (count, text, named, others = {}): Value[] => {
    if (count > 1) return quietly(() => valuesOf("evalc", count - 1, text, named, others)).flat() as Value[];
    const before = reachedBy(textOf("evalc", toText(text, "evalc: the text"), 0), named, others);
    const after = { ...before };
    const [printed] = quietly(() => evaluate(text, {}, after));
    const changed = Object.keys({ ...before, ...after }).find(
      (name) => name !== "ans" && after[name] !== before[name],
    );
    if (changed === undefined) return [printed];
    throw new MatlabError(
      `evalc: text that changes '${changed}' needs a statement of its own: T = evalc(text);`,
    );
  },
);

function functionOf(caller: string, text: string, workspace: Struct = {}): FunctionHandle {
  return toFunction(valuesOf(caller, 1, text, workspace)[0], `${caller}: the text`);
}

/**
 * Lets the function handles that `load` reads be called. `run` does this itself.
 * @helper
 */
export function enableStoredHandles(): void {
  handleMaker().make = (text, workspace) => {
    if (handleIn(text)) return functionOf("load", text, workspace);
    throw new MatlabError(`load: the stored text '${text}' does not spell a function.`);
  };
}

/**
 * The function that text names or spells: `'sin'`, `'@(x) x.^2'`. One of the script's own functions must have its
 * name somewhere in the script's text, whole or in pieces.
 * @lookup
 */
export function str2func(text: Value): FunctionHandle {
  if (typeof text === "function") return text;
  const code = toText(text, "str2func: the text").trim();
  const named = namedFunction(code.replace(/^@/, ""));
  if (named) return named;
  if (!handleIn(code)) throw new MatlabError(`str2func: the text '${code}' does not spell a function.`);
  return functionOf("str2func", isValidName(code) ? `@${code}` : code);
}

/**
 * A formula as an anonymous function of `names`: by default of its own variables in alphabetical order, or of `x`.
 * @lookup
 */
export function inline(formula: Value, ...names: Value[]): FunctionHandle {
  const text = toText(formula, "inline: the formula");
  const parameters = names.map((name) => toText(name, "inline: a variable's name"));
  const made = parameters.every(isValidName) ? formulaIn(text, parameters) : undefined;
  if (made?.kind !== "anonymous")
    throw new MatlabError(`inline: the text '${text}' does not spell a function.`);
  return functionOf("inline", `@(${made.parameters.join()})${text}`);
}

/**
 * A formula, as text or from `inline`, with `.*`, `./` and `.^` in place of `*`, `/` and `^`.
 * @lookup
 */
export function vectorize(formula: Value): Value {
  const text = typeof formula === "function" ? func2str(formula) : toText(formula, "vectorize: the formula");
  const dotted = text.replace(/\.?([*/^])/g, ".$1");
  return typeof formula === "function" ? str2func(dotted) : dotted;
}

/**
 * The value of text between brackets, or `[]` if it has none. The second output says which.
 * @lookup
 */
export const str2num: Str2num = str2numBy((code) => valuesOf("str2num", 1, code, {})[0]);
