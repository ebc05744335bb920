import { index } from "../../language/indexing/read.ts";
import { mismatch } from "../../language/values/convert.ts";
import type { Value } from "../../language/values/value.ts";
import { toVector } from "../../library/numeric/shapes.ts";
import { bar } from "../commands/bars.ts";
import { line } from "../commands/lines.ts";
import { xticklabels, ylim } from "../commands/settings.ts";
import { toGraphics } from "../commands/targets.ts";
import { type Handles, handleColumn } from "../model/graphic-array.ts";

const MOST_BARS: number = 10;
const SHARE_SHOWN: number = 0.95;

/**
 * Draws the largest values as bars, at most ten or until they make 95% of the total, under the line of their running
 * sum. The bars are labelled by `names`, or by position. There is no second axis of percentages.
 * @command
 */
export function pareto(y: Value, names?: Value): Handles {
  const { data } = toVector(y, "pareto: y");
  const total = data.reduce((sum, value) => sum + value, 0);
  if (!(total > 0 && total < Infinity) || data.some((value) => value < 0))
    throw mismatch("pareto: y", "finite, not negative and not all zero", y);
  const order = [...data.keys()].sort((a, b) => data[b] - data[a]);
  const sums: number[] = [];
  for (let sum = 0; sums.length < MOST_BARS && sum < SHARE_SHOWN * total; sums.push(sum))
    sum += data[order[sums.length]];
  const shown = order.slice(0, sums.length);
  const places = shown.map((_, k) => k + 1);
  const positions = shown.map((k) => k + 1);
  const drawn = [
    bar(
      places,
      shown.map((k) => data[k]),
    ),
    line(places, sums),
  ];
  xticklabels(names === undefined ? positions : index(names, positions));
  ylim([0, total]);
  return handleColumn(drawn.flatMap((handles) => toGraphics(handles, "pareto")));
}
