import { callOutputs, checkOutputs } from "../call.ts";
import { ownedState } from "../environment.ts";
import { MatlabError } from "../errors.ts";
import { type Multiple, multiple } from "../outputs.ts";
import { mismatch, toText } from "../values/convert.ts";
import { isFunctionHandle } from "../values/inspect.ts";
import type { FunctionHandle, Value } from "../values/value.ts";

/**
 * `@name`: a handle to `f` that prints as `source`.
 * @helper
 */
export function handle<Target extends FunctionHandle>(source: string, f: Target): Target & FunctionHandle;
export function handle(source: string, f: FunctionHandle): FunctionHandle {
  return Object.assign((...args: Value[]) => f(...args), { source, target: f, outputs: f.outputs });
}

/**
 * `@(x) ...`: a handle that prints as `source`, and refuses more arguments than `body` names.
 * @helper
 */
export function anonymous<Body extends FunctionHandle>(source: string, body: Body): Body & FunctionHandle;
export function anonymous(source: string, body: FunctionHandle): FunctionHandle {
  const { length } = body;
  const checked: FunctionHandle = (...args) => {
    if (args.length > length)
      throw new MatlabError(`${source}: too many input arguments.`, "MATLAB:TooManyInputs");
    return body(...args);
  };
  return Object.assign(checked, { source });
}

/**
 * A handle whose body is told how many outputs are wanted, and gives a list of them.
 * @helper
 */
export function forwarding(
  source: string,
  body: (nargout: number, ...args: Value[]) => readonly Value[],
): FunctionHandle {
  const outputs = (nargout: number, ...args: Value[]): readonly Value[] => {
    const results = body(nargout, ...args);
    checkOutputs(source, nargout, results.length);
    return results.slice(0, Math.max(nargout, 1));
  };
  return Object.assign((...args: Value[]) => outputs(1, ...args)[0], { source, outputs });
}

/**
 * The outputs of a function like `plot`, which gives its value only if that is wanted.
 * @helper
 */
export function ifWanted(nargout: number, value: Value): Value[] {
  return nargout > 0 ? [value] : [];
}

const named: () => Map<string, FunctionHandle> = ownedState(() => new Map());

/**
 * Lets `str2func` and `feval` find these handles by name.
 * @helper
 */
export function nameFunctions(handles: readonly FunctionHandle[]): void {
  named().clear();
  for (const f of handles) named().set(func2str(f), f);
}

/** The function that `nameFunctions` was given under this name. */
export function namedFunction(name: string): FunctionHandle | undefined {
  return named().get(name);
}

/** The text of a handle: `sin`, or `@(x)x.^2`. */
export function func2str(f: Value): string {
  if (!isFunctionHandle(f)) throw mismatch("func2str: the argument", "a function handle", f);
  return (f.source ?? f.name).replace(/^@(?!\()/, "");
}

/** The function of a given name. In a script, the name or its pieces must stand somewhere as text. */
export function str2func(name: Value): FunctionHandle {
  if (typeof name === "function") return name;
  const text = toText(name, "str2func: the name");
  const f = named().get(text.replace(/^@/, ""));
  if (f) return f;
  throw new MatlabError(
    `No function '${text}' is known. If there is one, its name is not spelled out anywhere in the script: use a handle such as @name.`,
    "MATLAB:UndefinedFunction",
  );
}

/**
 * Calls a function, given as a handle or by name, with the further arguments.
 * @forwards
 */
export const feval: Multiple<[f: Value, ...args: Value[]], readonly Value[]> = multiple(
  "feval",
  (count: number, f: Value, ...args: Value[]) => callOutputs(str2func(f), count, args),
);
