import { type Multiple, multiple } from "../../language/outputs.ts";
import { toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { group, membersOf, toLabels } from "../../library/statistics/groups.ts";
import { silhouetteValues } from "../../library/statistics/silhouette.ts";
import { barh } from "../commands/bars.ts";
import { currentAxes, currentFigure } from "../commands/desktop.ts";
import type { Graphic } from "../model/graphic.ts";
import { caption } from "./panels.ts";

type Silhouette = [values: Matrix, figure?: Graphic];

/**
 * `[s, figure] = silhouette(X, clusters, distance)`: for each row, from −1 to 1, how much nearer it lies to its own
 * cluster than to the next, by default in squared distances. It is drawn unless `s` alone is wanted.
 * @nargout
 */
export const silhouette: Multiple<[X: Value, clusters: Value, distance?: Value], Silhouette> = multiple(
  "silhouette",
  (count, X, clusters, distance = "sqEuclidean"): Silhouette => {
    const isSquared = isText(distance) && /^sqe/i.test(toText(distance, "silhouette: the distance"));
    const values = silhouetteValues(X, clusters, isSquared ? "squaredeuclidean" : distance);
    if (count === 1) return [values];
    const grouping = group(toLabels(clusters, "silhouette: the clusters"));
    const bars: number[] = [];
    const ticks = membersOf(grouping).map((members) => {
      const middle = bars.push(0, 0) + (members.length + 1) / 2;
      for (const value of members.map((row) => values.data[row]).sort((a, b) => b - a)) bars.push(value);
      return middle;
    });
    barh(bars, 1, "EdgeColor", "none");
    const axes = currentAxes();
    axes.rulers[1].put({ Direction: "reverse", Ticks: ticks, TickLabels: grouping.levels.map(String) });
    caption(axes, "", "Silhouette Value", "Cluster", false);
    return [values, currentFigure()];
  },
);
