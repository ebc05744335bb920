import { mismatch } from "../../language/values/convert.ts";
import { isCell } from "../../language/values/foreign-cell.ts";
import { StringArray } from "../../language/values/string-array.ts";
import type { Value } from "../../language/values/value.ts";
import { addPlot, begin } from "../commands/add-plot.ts";
import { addText } from "../commands/labels.ts";
import { checkSpent } from "../commands/options.ts";
import { takeAxes } from "../commands/targets.ts";
import { type Handles, handleRow } from "../model/graphic-array.ts";
import { PATCH } from "../model/plots.ts";
import { toLines, toRow } from "../model/readers.ts";

const POINTS_PER_TURN: number = 180;

/** The point at a distance from the centre, some turns anticlockwise from the top. */
function around(turns: number, distance: number): number[] {
  return [-distance * Math.sin(2 * Math.PI * turns), distance * Math.cos(2 * Math.PI * turns)];
}

/**
 * Draws shares as slices: `pie(x, explode, labels)`. Values that sum to less than 1 leave a gap. It gives each
 * slice and its label in turn.
 * @command
 */
export function pie(...args: Value[]): Handles {
  const axes = takeAxes("pie", args);
  const last = args.at(-1);
  const labels =
    isCell(last) || last instanceof StringArray ? toLines(args.splice(-1)[0], "pie: the labels") : undefined;
  const [values, explode] = [args[0], args[1] ?? []].map((arg) => toRow(arg, "pie: the data").data);
  checkSpent("pie", args.slice(2));
  if (!values.every((value) => value >= 0 && value < Infinity))
    throw mismatch("pie: x", "finite and not negative", args[0]);
  if (labels && labels.length !== values.length)
    throw mismatch("pie: the labels", `${values.length} texts`, last);
  const total = Math.max(
    1,
    values.reduce((sum, value) => sum + value, 0),
  );
  begin(axes, { Visible: "off", DataAspectRatio: [1, 1, 1], XLim: [-1.2, 1.2], YLim: [-1.2, 1.2] });
  let start = 0;
  const parts = [...values].flatMap((value, k) => {
    const share = value / total;
    const [middle, shift, steps] = [
      start + share / 2,
      explode[k] ? 0.1 : 0,
      Math.ceil(share * POINTS_PER_TURN) || 1,
    ];
    const rim = Array.from({ length: steps + 1 }, (_, i) => around(start + (i * share) / steps, 1));
    const [XData, YData] = around(middle, shift).map((offset, d) => [
      offset,
      ...rim.map((point) => offset + point[d]),
    ]);
    start += share;
    const [x, y] = around(middle, 1.08 + shift);
    const label = labels?.[k] ?? (share > 0 && share < 0.01 ? "< 1%" : `${Math.round(100 * share)}%`);
    return [
      addPlot("pie", axes, PATCH, { XData, YData, FaceColor: "flat", CData: k + 1 }),
      addText(axes, [x, y, 0], label).put({
        HorizontalAlignment: x > 0.2 ? "left" : x < -0.2 ? "right" : "center",
      }),
    ];
  });
  return handleRow(parts);
}
