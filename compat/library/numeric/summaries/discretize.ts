import { formatGeneral } from "../../../language/number-format.ts";
import { colon } from "../../../language/operators/colon.ts";
import { parseOptions, toChoice } from "../../../language/options.ts";
import { type Multiple, multiple } from "../../../language/outputs.ts";
import { Cell } from "../../../language/values/cell.ts";
import { mismatch, simplifyNumeric, toMatrix, toTexts } from "../../../language/values/convert.ts";
import { countOf, isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import type { CategoricalArray } from "../../categorical/categorical-array.ts";
import { categorical } from "../../categorical/create.ts";
import { resultOf } from "../result-class.ts";
import { toVector } from "../shapes.ts";
import { binsOf } from "./bins.ts";
import { chooseEdges } from "./edges.ts";

/** `[0, 1)` and so on. The outer bin includes both its edges. */
function intervalNames(edges: Float64Array, includesLeft: boolean): string[] {
  return Array.from(edges.subarray(1), (upper, k) => {
    const [open, close] = [
      includesLeft || k === 0 ? "[" : "(",
      !includesLeft || k === edges.length - 2 ? "]" : ")",
    ];
    return `${open}${formatGeneral(edges[k], 5)}, ${formatGeneral(upper, 5)}${close}`;
  });
}

/**
 * `[bin, edges] = discretize(x, bins, values)`: each element's bin, or its entry of `values`; NaN outside.
 * `bins` is their edges or their number. With `'IncludedEdge', 'right'` a bin includes its right edge.
 * `'categorical'`, with or without the bins' names after it, gives categories.
 */
export const discretize: Multiple<
  [x: Value, bins: Value, ...options: Value[]],
  [Numeric | CategoricalArray, Matrix]
> = multiple(
  "discretize",
  (_count: number, x: Value, bins: Value, ...options: Value[]): [Numeric | CategoricalArray, Matrix] => {
    const { data, size } = toMatrix(x, "discretize: x");
    const edges = chooseEdges(
      "discretize",
      data,
      countOf(bins) === 1 ? { NumBins: bins } : { BinEdges: bins },
    );
    const count = edges.length - 1;
    const isCategorical = options[0] === "categorical";
    if (isCategorical) options.shift();
    const names =
      isCategorical && options.length % 2 === 1
        ? toTexts(options.shift(), "discretize: the names")
        : undefined;
    const values =
      options.length > 0 && !isText(options[0])
        ? toVector(options.shift(), "discretize: the values")
        : undefined;
    if (values && values.count !== count)
      throw mismatch("discretize: the values", `one for each of the ${count} bins`, values);
    const { IncludedEdge = "left" } = parseOptions("discretize", options, ["IncludedEdge"]);
    const mirror = (numbers: Float64Array): Float64Array => numbers.map((value) => -value);
    const isLeft = toChoice(IncludedEdge, "discretize: IncludedEdge", ["left", "right"]) === "left";
    const found = isLeft
      ? binsOf(data, edges, count)
      : binsOf(mirror(data), mirror(edges).reverse(), count).map((bin) => bin && count + 1 - bin);
    const labels = found.map((bin) => (bin === 0 ? NaN : values ? values.data[bin - 1] : bin));
    if (isCategorical) {
      const binned = categorical(
        Matrix.of(size, labels),
        colon(1, count),
        Cell.row(names ?? intervalNames(edges, isLeft)),
        "Ordinal",
        true,
      );
      return [binned, Matrix.row(edges)];
    }
    return [simplifyNumeric(resultOf(size, labels, values?.class ?? "double")), Matrix.row(edges)];
  },
);
