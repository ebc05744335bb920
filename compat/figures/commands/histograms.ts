import { colon } from "../../language/operators/colon.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { toInteger } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { RankedArray } from "../../library/arrays/ranked-array.ts";
import { CategoricalArray } from "../../library/categorical/categorical-array.ts";
import { edgesUpTo } from "../../library/numeric/summaries/bins.ts";
import { rangeOf } from "../geometry/limits.ts";
import type { Graphic } from "../model/graphic.ts";
import { BAR_PATCH, HISTOGRAM } from "../model/plots.ts";
import type { Settings } from "../model/properties.ts";
import { toIncreasing } from "../model/readers.ts";
import { addPlot, begin, isVector, pairUp, toPlane } from "./add-plot.ts";
import { arrange } from "./bars.ts";
import { currentAxes } from "./desktop.ts";
import { checkSpent, takeData } from "./options.ts";
import { isHandles, takeAxes } from "./targets.ts";

/**
 * Draws how many values fall in each bin: `histogram(x)`, `histogram(x, count)` or `histogram(x, edges)`, with the
 * options of `histcounts`. The handle has the results as `Values` and `BinEdges`.
 * @command
 */
export function histogram(...args: Value[]): Graphic {
  const axes = takeAxes("histogram", args);
  const [Data, bins] = takeData("histogram", args, 0, 2);
  const binning: Settings =
    Data instanceof CategoricalArray
      ? { BinEdges: colon(0.5, Data.categories.length + 0.5) }
      : bins === undefined
        ? {}
        : countOf(bins) === 1
          ? { NumBins: bins }
          : { BinEdges: bins };
  const plot = addPlot("histogram", begin(axes), HISTOGRAM, { Data, ...binning }, args, "FaceColor");
  if (Data instanceof RankedArray) axes.scales.set(axes.rulers[0], Data);
  // Options that cannot be met must fail here, not when the figure is written.
  plot.prop("Values");
  return plot;
}

/** The centres of `hist`'s bins, and the edges between them. */
function histBins(values: Float64Array, bins: Value): [centres: Float64Array, edges: Float64Array] {
  if (countOf(bins) !== 1) {
    const { data } = toIncreasing(bins, "hist: the centres");
    return [data, data.subarray(1).map((centre, k) => data[k] + (centre - data[k]) / 2)];
  }
  const count = toInteger(bins, "hist: the number of bins", 1);
  let [low, high] = rangeOf([values]);
  if (low > high) [low, high] = [0.5, count + 0.5];
  if (low === high) [low, high] = [low - Math.floor(count / 2) - 0.5, high + Math.ceil(count / 2) - 0.5];
  const width = (high - low) / count;
  const starts = new Matrix(1, count).data.map((_, k) => low + k * width);
  return [starts.map((start) => start + width / 2), starts.subarray(1)];
}

/**
 * `[n, centres] = hist(x, bins)` counts the values in 10 bins, in `bins` of them, or around the centres `bins`.
 * Each column of a matrix is counted apart. As a statement it draws them.
 * @command
 * @nargout
 * @gives same class; -
 */
export const hist: Multiple<Value[], [counts?: Matrix, centres?: Matrix]> = multiple(
  "hist",
  (count, ...args): [Matrix?, Matrix?] => {
    const axes = isHandles(args[0]) ? takeAxes("hist", args) : undefined;
    const [x, bins = 10] = takeData("hist", args, 1, 2);
    checkSpent("hist", args);
    const values = toPlane("hist", x);
    const [centres, edges] = histBins(values.data, bins);
    const isOne = isVector(values) || values.count === 0;
    const counts = isOne ? new Matrix(1, centres.length) : new Matrix(centres.length, values.columns);
    const [data, tallies] = [values.data, counts.data];
    for (let i = 0; i < data.length; i++) {
      const value = data[i];
      const above = edgesUpTo(edges, value);
      // A value on an edge belongs to the bin below it.
      const bin = edges[above - 1] === value ? above - 1 : above;
      if (!Number.isNaN(value)) tallies[bin + (isOne ? 0 : Math.floor(i / values.rows) * centres.length)]++;
    }
    if (count > 0) return [counts, isOne ? Matrix.row(centres) : Matrix.column(centres)];
    const target = begin(axes ?? currentAxes());
    for (const [k, bars] of arrange(pairUp("hist", [centres, counts]), false).entries()) {
      addPlot("hist", target, BAR_PATCH, { ...bars, CData: k + 1 });
    }
    if (!target.isSet("CLim")) target.put({ CLim: [1, isOne ? 2 : values.columns] });
    return [];
  },
);
