import { unfilled } from "#platform/memory";
import { applyToEach, hasNaN, type Operation } from "../../../../src/kernels/elementwise.ts";
import { applyComplex, hasComplexForm } from "../../../language/complex/complex-array.ts";
import { dispatch } from "../../../language/dispatch.ts";
import { MatlabError } from "../../../language/errors.ts";
import { toMatrix } from "../../../language/values/convert.ts";
import type { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { numberClass, resultOf, toFloats } from "../classes.ts";

/** A function that is applied to each element. */
export interface Elementwise {
  (x: number): number;
  (x: Matrix): Matrix;
  (x: Value): Numeric;
}

interface UnaryTraits {
  /** Whether the function takes integer classes. */
  readonly integers?: boolean;
  /** The arguments whose result is real, in words. The scalar form must give NaN for the others. */
  readonly domain?: string;
  /**
   * The scalar form over a whole array. The engine compiles a loop for the calls that it has seen there,
   * so a common function is several times faster in a loop of its own than in the shared one.
   */
  readonly loop?: (x: Float64Array, y: Float64Array) => void;
  /** The kernel that gives the same results as the scalar form. */
  readonly kernel?: Operation;
}

const FEWEST_FOR_KERNEL: number = 16;

export function complexResult(name: string, domain: string, x: number): MatlabError {
  return new MatlabError(
    `${name}: the result for ${x} would be complex. The argument must be ${domain}.`,
    "radbas:complexResult",
  );
}

/** Applies `scalar` to each element of an array. */
export function mapElements(
  name: string,
  value: Value,
  scalar: (x: number) => number,
  { integers, domain, loop, kernel }: UnaryTraits = {},
): Matrix {
  const source = (integers ? toMatrix : toFloats)(value, `${name}: the argument`);
  const x = source.data;
  const y = unfilled(x.length);
  if (kernel && x.length >= FEWEST_FOR_KERNEL) applyToEach(kernel, x, y);
  else if (loop) loop(x, y);
  else for (let i = 0; i < x.length; i++) y[i] = scalar(x[i]);
  const outside = domain === undefined ? undefined : firstOutsideDomain(x, y);
  if (domain && outside !== undefined) return beyondDomain(name, domain, source, outside);
  const result = resultOf(source.size, y, numberClass(source));
  result.sparse = source.sparse;
  return result;
}

function firstOutsideDomain(x: Float64Array, y: Float64Array): number | undefined {
  return hasNaN(y) ? x.find((element, i) => Number.isNaN(y[i]) && !Number.isNaN(element)) : undefined;
}

/** The complex result for an argument with the element `outside`, or an error if the function has none. */
function beyondDomain<Result extends Numeric>(
  name: string,
  domain: string,
  x: Result,
  outside: number,
): Result {
  if (hasComplexForm(name)) return applyComplex(name, x);
  throw complexResult(name, domain, outside);
}

/**
 * Defines an element-wise function by what it does to one number.
 * @__NO_SIDE_EFFECTS__
 */
export function unary(name: string, scalar: (x: number) => number, traits: UnaryTraits = {}): Elementwise {
  const { domain } = traits;
  function apply(x: number): number;
  function apply(x: Matrix): Matrix;
  function apply(x: Value): Numeric;
  function apply(x: Value): Numeric {
    if (typeof x !== "number") return dispatch(name, x) ?? mapElements(name, x, scalar, traits);
    const y = scalar(x);
    return Number.isNaN(y) && domain && !Number.isNaN(x) ? beyondDomain(name, domain, x, x) : y;
  }
  return apply;
}
