import { asCell, isCell } from "../../language/values/foreign-cell.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { StringArray } from "../../language/values/string-array.ts";
import type { Value } from "../../language/values/value.ts";
import { leastGap } from "../geometry/bars.ts";
import type { PlotKind } from "../geometry/mark.ts";
import { counting } from "../geometry/ticks.ts";
import type { Axes } from "../model/axes.ts";
import type { Graphic } from "../model/graphic.ts";
import { type Handles, handleRow } from "../model/graphic-array.ts";
import { toPaint } from "../model/paint.ts";
import { AREA, BAR } from "../model/plots.ts";
import type { Settings } from "../model/properties.ts";
import { toNumeric } from "../model/readers.ts";
import { addPlot, begin, dataSettings, pairUp } from "./add-plot.ts";
import { takeData, takeStyle } from "./options.ts";
import { takeAxes, takeWord } from "./targets.ts";

/** Up to this many groups of bars each get a tick. */
const MOST_TICKED: number = 15;

/** Adds `values` to a stack, and gives the heights at which they start. */
function pile(stack: Float64Array, values: Float64Array): Float64Array {
  const bases = stack.slice();
  for (let i = 0; i < stack.length; i++) stack[i] += values[i] || 0;
  return bases;
}

/** The place and width of each series within its group, or its base in a stack. */
export function arrange(series: readonly Float64Array[][], isStacked: boolean): Settings[] {
  const stack = new Float64Array(series[0]?.[0].length ?? 0);
  const count = series.length;
  const SlotWidth = count === 1 ? 1 : Math.min(0.8, count / (count + 1.5)) / count;
  return series.map(([x, y], k) => ({
    ...dataSettings([x, y]),
    ...(isStacked
      ? { StackBase: pile(stack, y) }
      : { SlotWidth, XOffset: (k - (count - 1) / 2) * SlotWidth * leastGap(x) }),
  }));
}

/** Adds bars in the axes' next colour, which is also the `CData` of each, for scripts that recolour a few. */
function addBars(
  caller: string,
  axes: Axes,
  kind: PlotKind,
  settings: Settings,
  options: readonly Value[],
): Graphic {
  const color = toNumeric(toPaint(settings.FaceColor ?? axes.nextColor(), caller), caller);
  const count = countOf(settings.YData ?? []);
  const CData = new Matrix(
    count,
    3,
    counting(3 * count).map((k) => color.data[Math.floor((k - 1) / count)]),
  );
  return addPlot(caller, axes, kind, { CData, ...settings, FaceColor: color }, options);
}

function plotBars(caller: string, args: Value[], dimension: number): Handles {
  const axes = takeAxes(caller, args);
  const isStacked = takeWord(args, "stacked", "stack");
  const isJoined = takeWord(args, "hist", "histc");
  takeWord(args, "grouped", "group");
  const names = isCell(args[0]) || args[0] instanceof StringArray ? asCell(args[0]) : undefined;
  if (names) args[0] = counting(names.count);
  const data = takeData(caller, args, 1, 3);
  const hasWidth = data.length === 3 || (data.length === 2 && countOf(data[1]) === 1 && countOf(data[0]) > 1);
  const BarWidth = hasWidth ? data.pop() : isJoined ? 1 : undefined;
  const series = pairUp(caller, data);
  const look = { BarWidth, FaceColor: takeStyle(args).Color, Horizontal: dimension === 1 };
  const places = series[0]?.[0].toSorted() ?? new Float64Array(0);
  const ruler = begin(axes).rulers[dimension];
  const isTicked =
    places.length <= MOST_TICKED && places.every((x, i) => Number.isInteger(x) && x !== places[i - 1]);
  if (names || (isTicked && axes.children.length === 0 && !ruler.isSet("Ticks")))
    ruler.put({ Ticks: places, TickLabels: names });
  return handleRow(
    arrange(series, isStacked).map((settings) => addBars(caller, axes, BAR, { ...settings, ...look }, args)),
  );
}

/**
 * Draws bars: `bar(y)` or `bar(x, y, width, colour)`. The rows of a matrix are groups, or with `'stacked'` stacks.
 * `x` may be names.
 * @command
 */
export function bar(...args: Value[]): Handles {
  return plotBars("bar", args, 0);
}

/**
 * Like `bar`, with horizontal bars.
 * @command
 */
export function barh(...args: Value[]): Handles {
  return plotBars("barh", args, 1);
}

/**
 * Fills the area under a line: `area(y)` or `area(x, y, base)`. The columns of a matrix are stacked.
 * @command
 */
export function area(...args: Value[]): Handles {
  const axes = takeAxes("area", args);
  const data = takeData("area", args, 1, 3);
  const BaseValue = data.length > 1 && countOf(data[data.length - 1]) === 1 ? data.pop() : undefined;
  const layers = arrange(pairUp("area", data), true);
  if (layers.length > 0) layers[0].StackBase = undefined;
  begin(axes);
  return handleRow(
    layers.map((layer) => addPlot("area", axes, AREA, { ...layer, BaseValue }, args, "FaceColor")),
  );
}
