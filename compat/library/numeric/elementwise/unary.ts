import type { Operation } from "../../../../src/kernels/elementwise.ts";
import { application, evaluateFindingNaN, hasNaN } from "../../../../src/kernels/expression.ts";
import { applyComplex, hasComplexForm } from "../../../language/complex/complex-array.ts";
import { dispatch } from "../../../language/dispatch.ts";
import { MatlabError } from "../../../language/errors.ts";
import { isDoubles } from "../../../language/operators/broadcast.ts";
import { expressionOf, fuse, isLarge } from "../../../language/operators/fusion.ts";
import { fitToClass } from "../../../language/values/classes.ts";
import { toMatrix } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { numberClass, toFloats } from "../result-class.ts";

/**
 * A function that is applied to each element.
 * @gives same class, same size
 */
export interface Elementwise {
  (x: number): number;
  (x: Matrix): Matrix;
  (x: Value): Numeric;
}

/** Up to this many elements, a call for each is done before a kernel would have started. */
const MOST_CALLS: number = 48;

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
  const source = isDoubles(value) ? value : (integers ? toMatrix : toFloats)(value, `${name}: the argument`);
  const resultClass = numberClass(source);
  const { count, size } = source;
  const byKernel = (loop ? isLarge(count) : count > MOST_CALLS) && kernel;
  // What may turn complex cannot be deferred.
  const result =
    byKernel && !domain ? fuse(kernel, source, 0, size, resultClass) : Matrix.unwritten(size, resultClass);
  let mayBeOutside = false;
  if (!byKernel) {
    const x = source.elements;
    const y = result.writable();
    if (loop) loop(x, y);
    else for (let i = 0; i < count; i++) y[i] = scalar(x[i]);
    mayBeOutside = domain !== undefined && hasNaN(y);
  } else if (domain)
    mayBeOutside = evaluateFindingNaN(
      application(kernel, expressionOf(source, count, false)),
      result,
      result.writable(),
    );
  const outside = mayBeOutside ? firstOutsideDomain(source, result.elements) : undefined;
  if (domain && outside !== undefined) return beyondDomain(name, domain, source, outside);
  if (resultClass !== "double") fitToClass(result.writable(), resultClass);
  result.sparse = source.sparse;
  return result;
}

function firstOutsideDomain(x: Matrix, y: Float64Array): number | undefined {
  return x.elements.find((element, i) => Number.isNaN(y[i]) && !Number.isNaN(element));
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
