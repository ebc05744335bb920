/** Plots of samples by their class. */
import { mismatch, toNumber, toText } from "../../language/values/convert.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { group, membersOf, toLabels } from "../../library/statistics/groups.ts";
import { rowOf } from "../../toolbox/companions/rows.ts";
import { addPlot, begin, begin3, dataSettings, toPlane } from "../commands/add-plot.ts";
import { axis } from "../commands/appearance.ts";
import { currentAxes } from "../commands/desktop.ts";
import { legend } from "../commands/legend.ts";
import { lineStyle, parseStyle } from "../commands/options.ts";
import { isWord, takeAxes, toGraphics } from "../commands/targets.ts";
import { rangeOf } from "../geometry/limits.ts";
import { rulerLimits } from "../geometry/rulers.ts";
import type { Axes } from "../model/axes.ts";
import { colormapNamed } from "../model/colormaps.ts";
import type { Graphic } from "../model/graphic.ts";
import { type Handles, handleColumn } from "../model/graphic-array.ts";
import { colorAt, toColorTable } from "../model/paint.ts";
import { LINE } from "../model/plots.ts";
import type { Settings } from "../model/properties.ts";
import { toRow } from "../model/readers.ts";
import { caption } from "./panels.ts";

/** Adds the samples of each class as markers, in the look that `lookOf` gives to its label. */
function addClasses(
  caller: string,
  axes: Axes,
  coordinates: readonly Float64Array[],
  classes: Value,
  lookOf: (label: number | string, k: number, count: number) => Settings,
): Graphic[] {
  const grouping = group(toLabels(classes, `${caller}: the classes`));
  if (coordinates.some((values) => values.length !== grouping.codes.length)) {
    throw mismatch(`${caller}: the classes`, `one for each of the ${coordinates[0].length} samples`, classes);
  }
  return membersOf(grouping).map((members, k, all) => {
    const data = dataSettings(coordinates.map((values) => members.map((i) => values[i])));
    return addPlot(caller, axes, LINE, {
      ...data,
      LineStyle: "none",
      ...lookOf(grouping.levels[k], k, all.length),
    });
  });
}

/** An optional argument; `[]` and `''` ask for the default. */
function given(value: Value | undefined): Value | undefined {
  return value === undefined || countOf(value) === 0 ? undefined : value;
}

/**
 * Draws points by group: `gscatter(x, y, groups, colours, markers, sizes, legend, xLabel, yLabel)`. Colours and
 * markers are letters, such as `'rgb'` and `'o+x'`.
 * @command
 */
export function gscatter(...args: Value[]): Handles {
  const axes = takeAxes("gscatter", args);
  const [x, y, groups, colors, markers = ".", sizes, showsLegend, xLabel = "", yLabel = ""] = args.map(given);
  const coordinates = [x, y].map((values) => toRow(values ?? [], "gscatter: x and y").data);
  const pick = <Item>(list: ArrayLike<Item>, k: number): Item => list[k % list.length];
  const colorOf = (k: number, count: number): Value =>
    isText(colors)
      ? pick(toText(colors, "gscatter"), k)
      : colorAt(
          colors === undefined ? colormapNamed("hsv", count) : toColorTable(colors, "gscatter: the colours"),
          k,
        );
  const plots = addClasses(
    "gscatter",
    begin(axes),
    coordinates,
    groups ?? coordinates[0].map(() => 1),
    (label, k, count) => {
      const Marker = pick(toText(markers, "gscatter: the markers"), k);
      const MarkerSize = pick(toRow(sizes ?? (Marker === "." ? 15 : 6), "gscatter: the sizes").data, k);
      return { Marker, MarkerSize, Color: colorOf(k, count), DisplayName: label };
    },
  );
  if (groups !== undefined && !isWord(showsLegend, "off"))
    legend(axes, handleColumn(plots), "Location", "best");
  for (const [d, label] of [xLabel, yLabel].entries())
    if (label !== "") axes.rulers[d].part("label").put({ String: label });
  return handleColumn(plots);
}

/** The rows of a matrix of samples; one row gets a second of zeros. */
function coordinatesOf(samples: Matrix, most: number): Float64Array[] {
  const rows = Array.from({ length: Math.min(most, samples.rows) }, (_, i) => rowOf(samples, i));
  return rows.length === 1 ? [...rows, new Float64Array(samples.columns)] : rows;
}

/**
 * Draws the columns of `P`, of up to three rows, with a marker for each pattern of 0s and 1s in `T`.
 * @command
 */
export function plotpv(P: Value, T: Value, limits?: Value): Handles {
  const [samples, targets] = [toPlane("plotpv", P), toPlane("plotpv", T)];
  if (samples.rows < 1 || samples.rows > 3)
    throw mismatch("plotpv: P", "1 to 3 rows, with a sample in each column", P);
  const coordinates = coordinatesOf(samples, 3);
  const patterns = targets
    .toArray()
    .reduce((codes, row) => row.map((bit, j) => 2 * (codes[j] ?? 0) + Number(bit > 0)), []);
  const axes = (samples.rows === 3 ? begin3 : begin)(currentAxes());
  const plots = addClasses("plotpv", axes, coordinates, patterns, (code) => ({
    Marker: "o+*x"[Number(code) % 4],
    Color: "brgm"[(Number(code) >> 2) % 4],
  }));
  const padded = coordinates
    .map((values) => rangeOf([values]))
    .flatMap(([low, high]) => [low - 0.4 * (high - low) - 0.1, high + 0.4 * (high - low) + 0.1]);
  axis.outputs(0, axes, limits ?? padded);
  caption(axes, "Vectors to be Classified", "P(1)", "P(2)", false);
  return handleColumn(plots);
}

/**
 * Adds each neuron's boundary W·p + b = 0 to a plot of two inputs, and deletes the lines `previous` first.
 * @command
 */
export function plotpc(W: Value, b: Value, previous: Value = []): Handles {
  const [weights, biases] = [toPlane("plotpc", W), toRow(b, "plotpc: b").data];
  if (weights.columns < 1 || weights.columns > 2) throw mismatch("plotpc: W", "1 or 2 columns", W);
  for (const line of toGraphics(previous, "plotpc: the previous lines")) line.delete();
  const axes = currentAxes();
  const [xs, ys] = axes.rulers
    .slice(0, 2)
    .map((ruler) => ruler.put({ Limits: rulerLimits(ruler) }).prop("Limits").data);
  const lines = weights.toArray().map(([wx, wy = 0], k) => {
    const bias = toNumber(biases[k], "plotpc: each neuron's bias");
    const ends = wy === 0 ? [ys.map(() => -bias / wx), ys] : [xs, xs.map((x) => -(wx * x + bias) / wy)];
    return addPlot("plotpc", axes, LINE, dataSettings(ends), [], "Color");
  });
  return handleColumn(lines);
}

/**
 * Draws the first two rows of `X`, coloured by the numbers in `classes`, with a marker (`'+'`).
 * @command
 */
export function plotvec(X: Value, classes?: Value, marker: Value = "+"): Handles {
  const samples = toPlane("plotvec", X);
  const [labels, style] = isText(classes) ? [undefined, parseStyle(classes)] : [classes, parseStyle(marker)];
  if (!style) throw mismatch("plotvec: the marker", "a marker such as '+' or 'o'", marker);
  const colorOf = (k: number, count: number): Matrix => colorAt(colormapNamed("hsv", count), k);
  const look = (_: unknown, k: number, count: number): Settings => ({
    Color: colorOf(k, count),
    ...lineStyle(style),
  });
  return handleColumn(
    addClasses(
      "plotvec",
      begin(currentAxes()),
      coordinatesOf(samples, 2),
      labels ?? new Float64Array(samples.columns),
      look,
    ),
  );
}
