/** Charts that show a matrix as shaded cells with their values in them. */
import { toChoice } from "../../language/options.ts";
import { mismatch } from "../../language/values/convert.ts";
import { classOf, isText, sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { confusionmat } from "../../library/statistics/index.ts";
import { takeFigure } from "../commands/axes.ts";
import { applyOptions } from "../commands/options.ts";
import { toPlane } from "../commands/series.ts";
import { takeOption } from "../commands/targets.ts";
import { rangeOf } from "../geometry/limits.ts";
import { counting, shortNumber } from "../geometry/ticks.ts";
import type { Axes } from "../model/axes.ts";
import { Graphic } from "../model/graphic.ts";
import { COLORBAR } from "../model/kinds.ts";
import { COLOR_ORDER } from "../model/paint.ts";
import { toLines } from "../model/readers.ts";
import { caption } from "./panels.ts";
import { drawTable, margins, percent, sum } from "./table.ts";

/** The axes of a chart that replaces whatever the current ones hold. */
function chartAxes(caller: string, args: Value[]): Axes {
  const figure = takeFigure(caller, args);
  const axes = figure.currentAxes ?? figure.addAxes();
  axes.reset();
  return axes;
}

/** A colour thinned with white to a `strength` from 0 to 1. */
function tinted(color: readonly number[], strength: number): number[] {
  return color.map((level) => 1 - strength * (1 - level));
}

function takeCounts(args: Value[]): [counts: Matrix, names: string[]] {
  const isCounted = args.length % 2 === 1 || (isNumericTable(args[0]) && !isText(args[1]));
  const [first, second] = args.splice(0, args.length % 2 === 1 ? 1 : 2);
  const [counts, order] = isCounted
    ? [toPlane("confusionchart", first), second]
    : confusionmat.outputs(2, first, second);
  const names = toLines(order ?? counting(counts.rows), "confusionchart: the classes");
  if (counts.rows === counts.columns && names.length === counts.rows) return [counts, names];
  throw mismatch(
    "confusionchart: the counts",
    `a square matrix with a row for each of ${names.length} classes`,
    first,
  );
}

function isNumericTable(value: Value): boolean {
  return sizeOf(value).every((length) => length > 1) && classOf(value) !== "char";
}

/**
 * Draws a confusion matrix with the true classes down: `confusionchart(actual, predicted)` or
 * `confusionchart(counts, names)`. Options include `Title` and `Normalization`.
 * @command
 */
export function confusionchart(...args: Value[]): Graphic {
  const axes = chartAxes("confusionchart", args);
  const [counts, names] = takeCounts(args);
  const scalings = ["absolute", "row-normalized", "column-normalized", "total-normalized"];
  const scaling = scalings.indexOf(
    toChoice(takeOption(args, "normalization") ?? "absolute", "confusionchart: Normalization", scalings),
  );
  const [byRow, byColumn] = margins(counts);
  const wholeOf = (i: number, j: number): number => [1, byRow[i], byColumn[j], sum(byRow)][scaling];
  const values = new Matrix(
    counts.rows,
    counts.rows,
    counts.data.map((count, k) => count / wholeOf(k % counts.rows, Math.floor(k / counts.rows))),
  );
  const largest = rangeOf([values.data])[1];
  drawTable(axes, names, names, (i, j) => {
    const value = values.get(i + 1, j + 1);
    const strength = value > 0 ? 0.1 + (0.9 * value) / largest : 0;
    const text = scaling === 0 ? shortNumber(value) : percent(value, 1);
    return {
      look: { FaceColor: tinted(COLOR_ORDER[i === j ? 0 : 1], strength) },
      lines: value > 0 ? [[text, { Color: strength > 0.6 ? "w" : "k" }]] : [],
    };
  });
  caption(axes, "", "Predicted Class", "True Class", false);
  return applyOptions("confusionchart", axes, ["NormalizedValues", values, ...args]);
}

/**
 * Draws a matrix as coloured cells that show their values: `heatmap(values)` or `heatmap(xNames, yNames, values)`.
 * @command
 */
export function heatmap(...args: Value[]): Graphic {
  const axes = chartAxes("heatmap", args);
  const [across, down] = args.length > 2 && !isText(args[1]) ? args.splice(0, 2) : [];
  const values = toPlane("heatmap", args.splice(0, 1)[0]);
  const [columns, rows] = [across ?? counting(values.columns), down ?? counting(values.rows)].map((names) =>
    toLines(names, "heatmap: the names"),
  );
  if (rows.length !== values.rows || columns.length !== values.columns)
    throw mismatch("heatmap: the values", `${rows.length}×${columns.length}`, values);
  const [low, high] = rangeOf([values.data]);
  axes.put({
    Colormap: Array.from({ length: 256 }, (_, k) => tinted(COLOR_ORDER[0], 0.1 + (0.9 * k) / 255)),
  });
  axes.colorbar = new Graphic(COLORBAR, axes);
  drawTable(axes, rows, columns, (i, j) => {
    const value = values.get(i + 1, j + 1);
    return {
      look: { FaceColor: "flat", CData: value },
      lines: [
        [String(Number(value.toPrecision(4))), { Color: value - low > 0.6 * (high - low) ? "w" : "k" }],
      ],
    };
  });
  return applyOptions("heatmap", axes, args);
}
