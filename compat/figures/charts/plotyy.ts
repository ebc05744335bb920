import { call } from "../../language/call.ts";
import { toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { area, bar } from "../commands/bars.ts";
import { checkSpent, takeData } from "../commands/options.ts";
import { loglog, plot, semilogx, semilogy } from "../commands/plot.ts";
import { scatter, stairs, stem } from "../commands/points.ts";
import { takeAxes, toFigure } from "../commands/targets.ts";
import { rulerLimits } from "../geometry/rulers.ts";
import { type Handles, handleRow } from "../model/graphic-array.ts";
import { colorAt } from "../model/paint.ts";

function toPlotter(given: Value): FunctionHandle {
  const known: Record<string, FunctionHandle> = {
    plot,
    semilogx,
    semilogy,
    loglog,
    stem,
    stairs,
    bar,
    area,
    scatter,
  };
  return typeof given === "function"
    ? given
    : known[toChoice(given, "plotyy: the function", Object.keys(known))];
}

type Results = [axes: Handles, left: Value, right: Value];

/**
 * `[ax, h1, h2] = plotyy(x1, y1, x2, y2, f1, f2)` draws two plots in two axes, with y rulers on the left and on
 * the right. The functions default to `plot`.
 * @command
 */
export const plotyy: Multiple<Value[], Results> = multiple("plotyy", (_, ...args): Results => {
  const left = takeAxes("plotyy", args);
  const [x1, y1, x2, y2] = takeData("plotyy", args.splice(0, 4), 4, 4);
  checkSpent("plotyy", args.slice(2));
  const [drawLeft, drawRight] = [args[0] ?? "plot", args[1] ?? args[0] ?? "plot"].map(toPlotter);
  const figure = toFigure(left, "plotyy");
  figure.currentAxes = left;
  const first = call(drawLeft, x1, y1);
  // The second plot's colours carry on from the first's.
  const [order, used] = [left.prop("ColorOrder"), left.prop("ColorOrderIndex") - 1];
  const colors = Array.from({ length: order.rows }, (_, k) => colorAt(order, used + k).data);
  const right = figure.addAxes().put({ NextPlot: "replacechildren", ColorOrder: colors });
  right.slot = left.slot;
  const second = call(drawRight, x2, y2);
  figure.currentAxes = left.put({ Box: "off" });
  right.put({
    Box: "off",
    Color: "none",
    Position: left.isSet("Position") ? left.prop("Position") : undefined,
  });
  const ends = [left, right].flatMap((axes) => rulerLimits(axes.rulers[0]));
  for (const [k, axes] of [left, right].entries()) {
    axes.rulers[0].put({ Limits: [Math.min(...ends), Math.max(...ends)], Visible: k === 0 });
    axes.rulers[1].put({ Color: colorAt(axes.prop("ColorOrder"), 0), Location: k === 0 ? "left" : "right" });
  }
  return [handleRow([left, right]), first, second];
});
