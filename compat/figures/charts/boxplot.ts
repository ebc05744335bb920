import { parseOptions } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toNumber, toText } from "../../language/values/convert.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { group, membersOf, toLabels } from "../../library/statistics/groups.ts";
import { addPlot, begin, dataSettings, pairUp } from "../commands/add-plot.ts";
import { parseStyle } from "../commands/options.ts";
import { isWord, takeAxes } from "../commands/targets.ts";
import { boxStrokes, type Stroke } from "../geometry/boxes.ts";
import { rangeOf } from "../geometry/limits.ts";
import { counting } from "../geometry/ticks.ts";
import { GraphicArray } from "../model/graphic-array.ts";
import { colorAt, toColorTable } from "../model/paint.ts";
import { LINE } from "../model/plots.ts";
import type { Settings } from "../model/properties.ts";
import { toRow } from "../model/readers.ts";

const PARTS_PER_BOX: number = 7;

/** The lines of a box, in MATLAB's order and with its tags, by which scripts find and restyle them. */
function boxParts(
  sample: Float64Array,
  whisker: number,
  isNotched: boolean,
  color: Value | undefined,
  symbol: Settings,
): [Stroke, look: Settings][] {
  const strokes = boxStrokes(sample, whisker, isNotched);
  return [
    [strokes.upperWhisker, { LineStyle: "--", Tag: "Upper Whisker" }],
    [strokes.lowerWhisker, { LineStyle: "--", Tag: "Lower Whisker" }],
    [strokes.upperCap, { Tag: "Upper Adjacent Value" }],
    [strokes.lowerCap, { Tag: "Lower Adjacent Value" }],
    [strokes.box, { Color: color ?? "b", Tag: "Box" }],
    [strokes.median, { Color: color ?? "r", Tag: "Median" }],
    [strokes.outliers, { LineStyle: "none", Color: "r", ...symbol, Tag: "Outliers" }],
  ];
}

/** The samples that each get a box, and their names. */
function toSamples(x: Value, groups: Value | undefined): [samples: Float64Array[], names: Value] {
  const columns = pairUp("boxplot", [x]).map(([, values]) => values);
  if (groups === undefined) return [columns, counting(columns.length)];
  if (columns.length > 1 && countOf(groups) === columns.length) return [columns, groups];
  const [{ data }, grouping] = [toRow(x, "boxplot: x"), group(toLabels(groups, "boxplot: the groups"))];
  if (grouping.codes.length !== data.length)
    throw mismatch("boxplot: the groups", `${data.length} labels`, groups);
  return [
    membersOf(grouping).map((members) => Float64Array.from(members, (i) => data[i])),
    Cell.column([...grouping.levels]),
  ];
}

/**
 * Draws the median, quartiles, whiskers and outliers of each column or group: `boxplot(x, groups)`. Options:
 * `Labels`, `Whisker` (1.5), `Notch`, `Symbol`, `Colors`, `Widths`, `Positions`, `Orientation` and `OutlierSize`.
 * @command
 */
export function boxplot(...args: Value[]): GraphicArray {
  const axes = takeAxes("boxplot", args);
  const [x, groups] = args.splice(0, args.length % 2 === 0 ? 2 : 1);
  const options = parseOptions("boxplot", args, [
    "Labels",
    "Whisker",
    "Notch",
    "Symbol",
    "Colors",
    "Widths",
    "Positions",
    "Orientation",
    "OutlierSize",
  ]);
  const { Colors, Whisker = 1.5, Notch, OutlierSize: MarkerSize } = options;
  const [samples, names] = toSamples(x, groups);
  const places = toRow(options.Positions ?? counting(samples.length), "boxplot: Positions").data;
  const widths = toRow(options.Widths ?? Math.min(0.5, 0.15 * samples.length), "boxplot: Widths").data;
  const dimension = isWord(options.Orientation, "horizontal") ? 1 : 0;
  const symbol = { MarkerSize, ...parseStyle(options.Symbol ?? "r+") };
  begin(axes);
  const lines = samples.flatMap((sample, k) => {
    const letters = isText(Colors) ? toText(Colors, "boxplot: Colors") : undefined;
    const color =
      letters?.[k % letters.length] ?? (Colors && colorAt(toColorTable(Colors, "boxplot: Colors"), k));
    return boxParts(sample, toNumber(Whisker, "boxplot: Whisker"), isWord(Notch, "on"), color, symbol).map(
      ([[across, values], look]) => {
        const data = [
          across.map((offset) => places[k] + (offset * widths[k % widths.length]) / 2),
          Array.from(values),
        ];
        return addPlot("boxplot", axes, LINE, {
          ...dataSettings(dimension === 0 ? data : data.reverse()),
          ...look,
        });
      },
    );
  });
  const [first, last] = samples.length > 0 ? rangeOf([places]) : [1, 1];
  axes.rulers[dimension].put({
    Limits: [first - 0.5, last + 0.5],
    Ticks: places,
    TickLabels: options.Labels ?? names,
    TickLabelInterpreter: "none",
  });
  axes.rulers[1 - dimension].put({ LimitMethod: "padded" });
  return new GraphicArray([PARTS_PER_BOX, samples.length], lines);
}
