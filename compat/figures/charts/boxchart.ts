import { Cell } from "../../language/values/cell.ts";
import { mismatch } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { group, type Label, membersOf, toLabels } from "../../library/statistics/groups.ts";
import { addPlot, begin, isVector, toPlane } from "../commands/add-plot.ts";
import { takeData } from "../commands/options.ts";
import { takeAxes, takeOption } from "../commands/targets.ts";
import { counting } from "../geometry/ticks.ts";
import { type Handles, handleColumn } from "../model/graphic-array.ts";
import { BOX_CHART } from "../model/plots.ts";
import type { Settings } from "../model/properties.ts";

function toLabelsOf(values: Matrix, labels: Value, subject: string): Label[] {
  const list = toLabels(labels, subject);
  if (isVector(values) && list.length === values.count) return list;
  throw mismatch(subject, "a label for each value of a vector", labels);
}

/** Where each value or column stands, and the names of the places unless those are numbers of the script's own. */
function placesOf(values: Matrix, groups: Value | undefined): { XData: Float64Array; names?: Label[] } {
  if (groups === undefined) {
    const XData = isVector(values) ? values.data.map(() => 1) : counting(values.columns);
    return { XData, names: [...new Set(XData)] };
  }
  const labels = toLabelsOf(values, groups, "boxchart: the groups");
  if (typeof labels[0] !== "string") return { XData: Float64Array.from(labels, Number) };
  const { codes, levels } = group(labels);
  return { XData: codes, names: [...levels] };
}

/** A chart for each colour group. Their boxes stand side by side. */
function splitByColor(XData: Float64Array, values: Matrix, colors: Value): Settings[] {
  const grouping = group(toLabelsOf(values, colors, "boxchart: GroupByColor"));
  const count = grouping.levels.length;
  return membersOf(grouping).map((members, k) => ({
    XData: members.map((i) => XData[i]),
    YData: members.map((i) => values.data[i]),
    XOffset: (k - (count - 1) / 2) / count,
    SlotWidth: 1 / count,
    DisplayName: String(grouping.levels[k]),
  }));
}

/**
 * Draws the median, quartiles, whiskers and outliers of each column or group: `boxchart(y)` or `boxchart(groups, y)`,
 * then properties such as `BoxFaceColor` and `Notch`. `'GroupByColor'` splits each group by further labels.
 * @command
 */
export function boxchart(...args: Value[]): Handles {
  const axes = takeAxes("boxchart", args);
  const colors = takeOption(args, "groupbycolor");
  const [y, groups] = takeData("boxchart", args, 1, 2).reverse();
  const values = toPlane("boxchart", y);
  const { XData, names } = placesOf(values, groups);
  const YData = isVector(values) ? Matrix.row(values.data) : values;
  const series = colors === undefined ? [{ XData, YData }] : splitByColor(XData, values, colors);
  begin(axes, {});
  const charts = series.map((settings) =>
    addPlot("boxchart", axes, BOX_CHART, settings, args, "BoxFaceColor"),
  );
  const ruler = axes.rulers[charts[0]?.prop("Orientation").startsWith("h") ? 1 : 0];
  if (names) ruler.put({ Ticks: counting(names.length), TickLabels: Cell.column(names.map(String)) });
  return handleColumn(charts);
}
