import { callOutputs, checkOutputs } from "./call.ts";
import { findOverload } from "./dispatch.ts";
import type { Value } from "./values/value.ts";

/** The further outputs of a function: `[m, i] = max(x)` is `const [m, i] = max.outputs(2, x)`. */
export interface Outputs<Arguments extends unknown[], Results extends readonly unknown[]> {
  /** Calls the function with MATLAB's `nargout` equal to `count`. Only that many results are promised. */
  outputs(count: number, ...args: Arguments): Required<Results>;
}

/** A function's body: it is told how many outputs are wanted, and may leave out the others. */
type Body<Arguments extends unknown[], Results> = (count: number, ...args: Arguments) => Results;

/** A function whose plain call gives its first output. */
export type Multiple<Arguments extends unknown[], Results extends readonly unknown[]> = ((
  ...args: Arguments
) => Required<Results>[0]) &
  Outputs<Arguments, Results>;

/**
 * Gives further outputs to a function that has a plain form of its own, for its types or for speed. The class of an
 * argument may take over the call.
 * @__NO_SIDE_EFFECTS__
 */
export function withOutputs<
  Plain extends object,
  Arguments extends unknown[],
  Results extends readonly unknown[],
>(name: string, plain: Plain, body: Body<Arguments, Results>): Plain & Outputs<Arguments, Results> {
  const outputs = (count: number, ...args: Arguments): Required<Results> => {
    const overload = findOverload(name, args as Value[]);
    const results: readonly unknown[] = overload
      ? callOutputs(overload, count, args as Value[])
      : body(count, ...args);
    checkOutputs(name, count, results.length);
    return results as Required<Results>;
  };
  return Object.assign(plain, { outputs });
}

/**
 * Defines a function with several outputs, or one that depends on how many are wanted.
 * @helper
 * @__NO_SIDE_EFFECTS__
 */
export function multiple<Arguments extends unknown[], Results extends readonly unknown[]>(
  name: string,
  body: Body<Arguments, Results>,
): Multiple<Arguments, Results> {
  const self: Multiple<Arguments, Results> = withOutputs(
    name,
    (...args: Arguments): Required<Results>[0] => self.outputs(1, ...args)[0],
    body,
  );
  return self;
}
