import { call } from "../../language/call.ts";
import { isTrue } from "../../language/control.ts";
import { assign } from "../../language/indexing/assign.ts";
import { index } from "../../language/indexing/read.ts";
import { foldSize, positionAt, select } from "../../language/indexing/selection.ts";
import { horzcat } from "../../language/operators/concatenate.ts";
import { join } from "../../language/operators/join.ts";
import { Cell } from "../../language/values/cell.ts";
import { fitToClass } from "../../language/values/classes.ts";
import { mismatch, toArrayValue, toMatrix, toNumber } from "../../language/values/convert.ts";
import { toFunction } from "../../language/values/handle.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { allowedCount, elementCount, formatSize, normalSize, type Size } from "../../language/values/size.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { toIndices, toIntegers } from "./along-dimension.ts";
import { cast } from "./casts.ts";
import { columnKeys } from "./ordering.ts";
import { positionsByValue } from "./pool.ts";
import { repmat } from "./repeat.ts";

function isGiven(value: Value | undefined): value is Value {
  return value !== undefined && countOf(value) > 0;
}

/** The size of the result, and the offset in it of each row of subscripts. */
function locateBins(subs: Value, requested: Value | undefined): { size: Size; bins: Int32Array } {
  const table = toMatrix(
    subs instanceof Cell ? horzcat(...subs.items.map((item) => index(item, ":"))) : subs,
    "accumarray: subs",
  );
  const columns = Array.from({ length: table.columns }, (_, j) =>
    select(new Matrix(table.rows, 1, columnKeys(table, j, "accumarray")), 0),
  );
  const needed = columns.length === 0 ? [0, 0] : columns.map((column) => column.extent);
  const size = isGiven(requested) ? toIntegers(requested, "accumarray: sz", 0) : needed;
  const lengths = foldSize(size, needed.length);
  if (needed.some((extent, d) => extent > lengths[d])) {
    throw mismatch("accumarray: sz", `at least the largest subscripts, ${formatSize(needed)}`, requested);
  }
  allowedCount(size);
  if (columns.length === 1 && columns[0].offsets) return { size: normalSize(size), bins: columns[0].offsets };
  const bins = new Int32Array(table.rows);
  columns.forEach((column, d) => {
    const stride = elementCount(lengths.slice(0, d));
    for (let i = 0; i < bins.length; i++) bins[i] += stride * positionAt(column, i);
  });
  return { size: normalSize(size), bins };
}

function sumBins(size: Size, bins: Int32Array, values: Matrix, fill: number): Matrix {
  const result = Matrix.of(size, undefined, values.class === "single" ? "single" : "double");
  const data = result.data.fill(fill);
  const terms = values.data;
  const step = values.count === 1 ? 0 : 1;
  if (fill !== 0) for (let i = 0; i < bins.length; i++) data[bins[i]] = 0;
  for (let i = 0; i < bins.length; i++) data[bins[i]] += terms[i * step];
  fitToClass(data, result.class);
  return result;
}

function applyToBins(
  size: Size,
  bins: Int32Array,
  values: Matrix,
  f: FunctionHandle,
  fill: Value | undefined,
): Value {
  const groups = positionsByValue(bins);
  const results = [...groups.values()].map((group) =>
    call(f, values.pick(values.count === 1 ? group.fill(0) : group, [group.length, 1])),
  );
  const odd = results.find((result) => countOf(result) !== 1);
  if (odd !== undefined)
    throw mismatch("accumarray: the function's result", "1×1 (use @(x) {x} to collect)", odd);
  const joined = toArrayValue(join("accumarray", 0, results), "accumarray: the function's result");
  const blank = joined instanceof Cell ? Cell.row([new Matrix(0, 0)]) : cast(0, "like", joined);
  return assign(repmat(fill ?? blank, ...size), [toIndices([...groups.keys()])], joined);
}

/**
 * Sums the `values` that share a row of subscripts in `subs`, or applies `f` to each such column of values.
 * `sz` is the size of the result, and `fill` (by default 0) stands where no subscript points.
 * @gives data, same class
 */
export function accumarray(subs: Value, values: Value, sz?: Value): Matrix;
export function accumarray(
  subs: Value,
  values: Value,
  sz?: Value,
  f?: Value,
  fill?: Value,
  sparse?: Value,
): Value;
export function accumarray(
  subs: Value,
  values: Value,
  sz?: Value,
  f?: Value,
  fill?: Value,
  sparse: Value = false,
): Value {
  const { size, bins } = locateBins(subs, sz);
  const numbers = toMatrix(values, "accumarray: the values");
  if (numbers.count !== 1 && numbers.count !== bins.length) {
    throw mismatch(
      "accumarray: the values",
      `one number, or one for each of the ${bins.length} rows of subs`,
      values,
    );
  }
  const result = isGiven(f)
    ? applyToBins(
        size,
        bins,
        numbers,
        toFunction(f, "accumarray: the function"),
        isGiven(fill) ? fill : undefined,
      )
    : sumBins(size, bins, numbers, isGiven(fill) ? toNumber(fill, "accumarray: the fill value") : 0);
  if (result instanceof Matrix) result.sparse = isTrue(sparse);
  return result;
}
