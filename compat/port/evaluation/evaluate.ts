/** Running text. It reaches the library, the variables that it is handed and the functions that its script names. */
import * as library from "../../index.ts";
import { setOutput } from "../../language/console.ts";
import { ownedState } from "../../language/environment.ts";
import { MatlabError } from "../../language/errors.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { func2str, namedFunction } from "../../language/scripts/handles.ts";
import { handleMaker } from "../../language/scripts/stored-handles.ts";
import { toText, toTexts } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { toFunction } from "../../language/values/handle.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { isValidName, type Struct } from "../../language/values/struct.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { OPAQUE } from "../resolve/evaluation.ts";
import { formulaIn, handleIn } from "../resolve/spelled-functions.ts";
import { arithmeticIn, bracketed } from "../str2num.ts";
import { compile, outputName } from "./compile.ts";
import { which } from "./which.ts";

/** The functions that translated code calls. A run that intercepts them puts its own here. */
export const callable: () => { functions: object } = ownedState(() => ({
  // Copying the library would load all of its topics.
  functions: Object.setPrototypeOf(
    { evaluate, evaluated, evaluatedQuietly, evaluateQuietly, inline, str2func, str2num, vectorize, which },
    library,
  ),
}));

function variablesFor(text: string, workspace: Struct): string[] {
  if (OPAQUE.test(text)) return Object.keys(workspace);
  return [...new Set(text.match(/[A-Za-z]\w*/g))].filter((name) => Object.hasOwn(workspace, name));
}

/**
 * The statement `eval(text)`: changes `workspace` as the text does, and gives it back. Variables that are
 * `shared` with functions stay in it only if the text itself may have set them.
 * @helper
 */
export function evaluate(text: Value, workspace: Struct, shared: readonly string[] = []): Struct {
  const code = toText(text, "eval: the text");
  const names = variablesFor(code, workspace);
  const { assigned, run } = compile("eval", code, names, 0);
  const isOpaque = OPAQUE.test(code);
  const given: Struct = {};
  for (const name of names)
    given[name] = isOpaque || assigned.has(name) ? copy(workspace[name]) : workspace[name];
  const left = run(callable().functions, given);
  for (const name of shared) delete workspace[name];
  for (const name of names) if (!Object.hasOwn(left, name)) delete workspace[name];
  for (const [name, value] of Object.entries(left))
    if (assigned.has(name) || value !== given[name]) workspace[name] = copy(value);
  return workspace;
}

function valuesOf(caller: string, count: number, text: Value, workspace: Struct): Value[] {
  const code = toText(text, `${caller}: the text`);
  const left = compile(caller, code, variablesFor(code, workspace), count).run(
    callable().functions,
    workspace,
  );
  return Array.from({ length: count }, (_, i) => copy(left[outputName(i)]));
}

/**
 * `eval(text)` where a value is wanted of it.
 * @helper
 * @forwards
 */
export const evaluated: Multiple<[text: Value, workspace: Struct], readonly Value[]> = multiple(
  "eval",
  (count: number, text: Value, workspace: Struct) => valuesOf("eval", Math.max(count, 1), text, workspace),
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
  workspace: Struct,
  shared?: readonly string[],
): Struct {
  const [printed, result] = quietly(() => evaluate(text, workspace, shared));
  return { ...result, [output]: printed };
}

/**
 * `evalc(text)` inside an expression or with several outputs: what the text prints, and then its values.
 * @helper
 * @forwards
 */
export const evaluatedQuietly: Multiple<[text: Value, workspace: Struct], readonly Value[]> = multiple(
  "evalc",
  (count: number, text: Value, workspace: Struct): Value[] => {
    if (count > 1) return quietly(() => valuesOf("evalc", count - 1, text, workspace)).flat() as Value[];
    const [printed, result] = quietly(() => evaluate(text, { ...workspace }));
    const names = Object.keys({ ...workspace, ...result });
    const changed = names.find((name) => name !== "ans" && result[name] !== workspace[name]);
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
export const str2num: Multiple<[text: Value], [x: Value, ok: boolean]> = multiple(
  "str2num",
  (_count: number, text: Value): [Value, boolean] => {
    const code = bracketed(toTexts(text, "str2num: the text"));
    try {
      return [arithmeticIn(code) ?? valuesOf("str2num", 1, code, {})[0], true];
    } catch (error) {
      if (error instanceof MatlabError) return [new Matrix(0, 0), false];
      throw error;
    }
  },
);
