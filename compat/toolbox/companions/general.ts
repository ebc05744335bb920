/** Arithmetic on the toolbox's data: it expands as `+` does, and reaches into cell arrays. */
import { minus, plus, rdivide, times } from "../../language/operators/arithmetic.ts";
import { expandedOffsets } from "../../language/operators/broadcast.ts";
import { Cell } from "../../language/values/cell.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Plain, Value } from "../../language/values/value.ts";

export interface General {
  (a: Matrix, b: Plain): Matrix;
  (a: Plain, b: Matrix): Matrix;
  (a: Plain, b: Plain): Numeric;
  (a: Value, b: Value): Value;
}

/** @__NO_SIDE_EFFECTS__ */
function general(name: string, operation: (a: Value, b: Value) => Value): General {
  function apply(a: Value, b: Value): Value {
    if (!(a instanceof Cell || b instanceof Cell)) return operation(a, b);
    const [x, y] = [a, b].map((value): Cell => (value instanceof Cell ? value : Cell.row([value])));
    const left = expandedOffsets(name, x.size, y.size);
    const right = expandedOffsets(name, y.size, x.size);
    return new Cell(
      left.size,
      Array.from(left.data, (i, k) => operation(x.items[i], y.items[right.data[k]])),
    );
  }
  return apply as General;
}

/**
 * `a + b`, for matrices or cell arrays of them.
 * @gives same class, broadcast size
 */
export const gadd: General = general("gadd", plus);

/**
 * `a − b`, for matrices or cell arrays of them.
 * @gives same class, broadcast size
 */
export const gsubtract: General = general("gsubtract", minus);

/**
 * `a .* b`, for matrices or cell arrays of them.
 * @gives same class, broadcast size
 */
export const gmultiply: General = general("gmultiply", times);

/**
 * `a ./ b`, for matrices or cell arrays of them.
 * @gives same class, broadcast size
 */
export const gdivide: General = general("gdivide", rdivide);
