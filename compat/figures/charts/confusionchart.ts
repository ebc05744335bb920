import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch } from "../../language/values/convert.ts";
import { classOf, isText, sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { type Label, toLabels } from "../../library/statistics/groups.ts";
import { confusionmat } from "../../library/statistics/index.ts";
import { toPlane } from "../commands/add-plot.ts";
import { applyOptions } from "../commands/options.ts";
import { rangeOf } from "../geometry/limits.ts";
import { counting, shortNumber } from "../geometry/ticks.ts";
import { Axes } from "../model/axes.ts";
import type { Graphic } from "../model/graphic.ts";
import type { Kind } from "../model/kind.ts";
import { COLOR_ORDER } from "../model/paint.ts";
import { toLabelList, toLines, toRow } from "../model/readers.ts";
import { caption } from "./panels.ts";
import { chartKind, drawTable, type Entry, margins, percent, sum, takeChartAxes, tinted } from "./table.ts";

const SCALINGS = ["absolute", "row-normalized", "column-normalized", "total-normalized"] as const;

/** The counts, which the chart keeps as its `Data`, divided as its `Normalization` says. An empty class has zeros. */
function normalizedValues(chart: Graphic): Matrix {
  const counts = chart.prop("Data");
  const scaling = SCALINGS.indexOf(
    toChoice(chart.prop("Normalization"), "confusionchart: Normalization", SCALINGS),
  );
  const [byRow, byColumn] = margins(counts);
  const [{ rows }, total] = [counts, sum(byRow)];
  const wholeOf = (k: number): number => [1, byRow[k % rows], byColumn[Math.floor(k / rows)], total][scaling];
  return new Matrix(
    rows,
    rows,
    counts.data.map((count, k) => count / wholeOf(k) || 0),
  );
}

/** Makes the cells of one table. Each is shaded by its value's share of `largest`. */
function cellMaker(
  chart: Graphic,
  isAbsolute: boolean,
  largest: number,
): (value: number, isRight: boolean) => Entry {
  return (value, isRight) => {
    const strength = value > 0 ? 0.1 + (0.9 * value) / largest : 0;
    const color = toRow(
      chart.prop(isRight ? "DiagonalColor" : "OffDiagonalColor"),
      "confusionchart: a colour",
    ).data;
    const text = isAbsolute ? shortNumber(value) : percent(value, 1);
    return {
      look: { FaceColor: tinted([...color], strength) },
      lines: value > 0 ? [[text, { Color: strength > 0.6 ? "w" : chart.prop("FontColor") }]] : [],
    };
  };
}

/** For each class, the cells of the right answers and of the wrong ones among `totals`; none if the summary is off. */
function summarize(
  chart: Graphic,
  name: "RowSummary" | "ColumnSummary",
  totals: number[],
): Entry[][] | undefined {
  const [scaling, counts, all] = [chart.prop(name), chart.prop("Data"), sum(totals)];
  if (scaling === "off") return undefined;
  const pairs = totals.map((total, k) => {
    const right = counts.get(k + 1, k + 1);
    const whole = scaling === "absolute" ? 1 : scaling === "total-normalized" ? all : total;
    return [right / whole || 0, (total - right) / whole || 0];
  });
  const cell = cellMaker(chart, scaling === "absolute", Math.max(...pairs.flat()));
  return pairs.map(([right, wrong]) => [cell(right, true), cell(wrong, false)]);
}

function drawConfusion(chart: Axes): void {
  const values = chart.prop("NormalizedValues");
  const classes = values.rows;
  const names = toLines(chart.prop("ClassLabels"), "confusionchart: the classes");
  const [byRow, byColumn] = margins(chart.prop("Data"));
  const [beside, below] = [
    summarize(chart, "RowSummary", byRow),
    summarize(chart, "ColumnSummary", byColumn),
  ];
  const cell = cellMaker(chart, chart.prop("Normalization") === "absolute", rangeOf([values.data])[1]);
  const entryAt = (i: number, j: number): Entry | undefined => {
    if (i >= classes) return below?.[j]?.[i - classes];
    return j >= classes ? beside?.[i][j - classes] : cell(values.get(i + 1, j + 1), i === j);
  };
  drawTable(chart, names, names, entryAt, [beside ? 2 : 0, below ? 2 : 0]);
}

const CONFUSION_CHART: Kind = chartKind("graphics.chart.ConfusionMatrixChart", drawConfusion, {
  Data: [],
  ClassLabels: [],
  NormalizedValues: normalizedValues,
  Normalization: "absolute",
  RowSummary: "off",
  ColumnSummary: "off",
  DiagonalColor: () => COLOR_ORDER[0],
  OffDiagonalColor: () => COLOR_ORDER[1],
});

function isNumericTable(value: Value): boolean {
  return sizeOf(value).every((length) => length > 1) && classOf(value) !== "char";
}

function takeCounts(args: Value[]): { Data: Matrix; ClassLabels: Value } {
  const isCounted = args.length % 2 === 1 || (isNumericTable(args[0]) && !isText(args[1]));
  const [first, second] = args.splice(0, args.length % 2 === 1 ? 1 : 2);
  const [Data, order] = isCounted
    ? [toPlane("confusionchart", first), second]
    : confusionmat.outputs(2, first, second);
  const ClassLabels = toLabelList(order ?? counting(Data.rows), "confusionchart: the classes");
  if (Data.rows === Data.columns && ClassLabels.count === Data.rows) return { Data, ClassLabels };
  throw mismatch(
    "confusionchart: the counts",
    `a square matrix with a row for each of ${ClassLabels.count} classes`,
    first,
  );
}

function labelsOf(chart: Graphic): Label[] {
  return toLabels(chart.prop("ClassLabels"), "The classes");
}

/** Sorts the classes by a key for each. Those with equal keys keep their order. */
function sortBy(chart: Graphic, keys: readonly Label[]): void {
  const order = keys.map((_, k) => k).sort((a, b) => Number(keys[a] > keys[b]) - Number(keys[a] < keys[b]));
  const [{ rows, data }, labels] = [chart.prop("Data"), chart.prop("ClassLabels")];
  chart.put({
    Data: new Matrix(
      rows,
      rows,
      data.map((_, k) => data[order[k % rows] + rows * order[Math.floor(k / rows)]]),
    ),
    ClassLabels:
      labels instanceof Cell
        ? Cell.column(order.map((k) => labels.items[k]))
        : Matrix.column(
            order.map((k) => labels.data[k]),
            labels.class,
          ),
  });
}

/**
 * Draws a confusion matrix with the true classes down, in their sorted order: `confusionchart(actual, predicted)` or
 * `confusionchart(counts, names)`. Options include `Title`, `Normalization`, `RowSummary` and `ColumnSummary`.
 * @command
 */
export function confusionchart(...args: Value[]): Graphic {
  const chart = takeChartAxes("confusionchart", args);
  const counted = takeCounts(args);
  chart.become(CONFUSION_CHART).put(counted);
  sortBy(chart, labelsOf(chart));
  caption(chart, "", "Predicted Class", "True Class", false);
  drawConfusion(applyOptions("confusionchart", chart, args));
  return chart;
}

function sortKeys(chart: Graphic, order: Value): Label[] {
  const labels = labelsOf(chart);
  if (!isText(order)) {
    const wanted = toLabels(order, "sortClasses: the order");
    if (wanted.length === labels.length && labels.every((label) => wanted.includes(label)))
      return labels.map((label) => wanted.indexOf(label));
    throw mismatch("sortClasses: the order", "a list of the chart's classes, each once", order);
  }
  const rule = toChoice(order, "sortClasses: the order", [
    "auto",
    "ascending-diagonal",
    "descending-diagonal",
    "cluster",
  ]);
  if (rule === "cluster")
    throw new MatlabError("sortClasses: the order 'cluster' is not implemented.", "radbas:notImplemented");
  const sign = rule === "ascending-diagonal" ? 1 : -1;
  return rule === "auto"
    ? labels
    : labels.map((_, k) => sign * chart.prop("NormalizedValues").get(k + 1, k + 1));
}

/** Puts the classes of a `confusionchart` in the order of a list of them, or `'auto'`, `'ascending-diagonal'` or `'descending-diagonal'`. */
export function sortClasses(chart: Value, order: Value): void {
  if (!(chart instanceof Axes) || chart.kind !== CONFUSION_CHART)
    throw mismatch("sortClasses: the first argument", "a confusionchart", chart);
  sortBy(chart, sortKeys(chart, order));
  drawConfusion(chart);
}
