import { parseOptions } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toMatrix, toNumber, toText } from "../../language/values/convert.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { prctile } from "../../library/numeric/index.ts";
import { group, membersOf, toLabels } from "../../library/statistics/groups.ts";
import { parseStyle } from "../commands/options.ts";
import { addPlot, begin, dataSettings, pairUp } from "../commands/series.ts";
import { isWord, takeAxes } from "../commands/targets.ts";
import { rangeOf } from "../geometry/limits.ts";
import { counting } from "../geometry/ticks.ts";
import { GraphicArray } from "../model/graphic-array.ts";
import { colorAt, toColorTable } from "../model/paint.ts";
import { LINE } from "../model/plots.ts";
import type { Settings } from "../model/properties.ts";
import { toRow } from "../model/readers.ts";

/** A part of a box: its offsets from the box's centre in half widths, its values, and its look. */
type Part = readonly [across: readonly number[], values: ArrayLike<number>, look: Settings];

const PARTS_PER_BOX: number = 7;

function boxParts(
  sample: Float64Array,
  whisker: number,
  isNotched: boolean,
  color: Value | undefined,
  symbol: Settings,
): Part[] {
  const [q1, median, q3] =
    sample.length > 0 ? toMatrix(prctile(sample, [25, 50, 75]), "boxplot").data : [NaN, NaN, NaN];
  const isInlier = (value: number): boolean =>
    value >= q1 - whisker * (q3 - q1) && value <= q3 + whisker * (q3 - q1);
  const [low, high] = rangeOf([sample.filter(isInlier), Float64Array.of(q1, q3)]);
  const outliers = sample.filter((value) => !isInlier(value));
  const [waist, notch] = isNotched ? [0.5, (1.57 * (q3 - q1)) / Math.sqrt(sample.length)] : [1, 0];
  const side = [q1, median - notch, median, median + notch, q3];
  return [
    [[0, 0], [q3, high], { LineStyle: "--", Tag: "Upper Whisker" }],
    [[0, 0], [low, q1], { LineStyle: "--", Tag: "Lower Whisker" }],
    [[-0.5, 0.5], [high, high], { Tag: "Upper Adjacent Value" }],
    [[-0.5, 0.5], [low, low], { Tag: "Lower Adjacent Value" }],
    [
      [-1, -1, -waist, -1, -1, 1, 1, waist, 1, 1, -1],
      [...side, ...side.toReversed(), q1],
      { Color: color ?? "b", Tag: "Box" },
    ],
    [[-waist, waist], [median, median], { Color: color ?? "r", Tag: "Median" }],
    [Array.from(outliers, () => 0), outliers, { LineStyle: "none", Color: "r", ...symbol, Tag: "Outliers" }],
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
    const known = sample.filter((value) => !Number.isNaN(value));
    return boxParts(known, toNumber(Whisker, "boxplot: Whisker"), isWord(Notch, "on"), color, symbol).map(
      ([across, values, look]) => {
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
