/** The optimisers' plot functions. Each draws once, when the search is done. */

import { field } from "../../language/indexing/contents.ts";
import { index } from "../../language/indexing/read.ts";
import { formatGeneral } from "../../language/number-format.ts";
import { colon } from "../../language/operators/colon.ts";
import { toMatrix, toText } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { countOf } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { bar } from "../commands/bars.ts";
import { legend } from "../commands/legend.ts";
import { plot } from "../commands/plot.ts";
import { figure } from "../commands/windows.ts";
import type { Axes } from "../model/axes.ts";
import { caption, drawPanels } from "./panels.ts";

function whenDone(phase: Value, draw: (axes: Axes) => void): void {
  if (toText(phase, "A plot function's last argument") !== "done") return;
  figure();
  drawPanels([phase], [560, 420], draw);
}

function last(values: Value): string {
  return formatGeneral(toMatrix(values, "The history").data.at(-1) ?? NaN, 6);
}

/** For the `PlotFcn` of `ga`: the best and the mean score of each generation. */
export function gaplotbestf(_options: Value, state: Value, phase: Value): Value {
  whenDone(phase, (axes) => {
    const [best, average] = [field(state, "Best"), field(state, "Mean")];
    const generations = colon(1, countOf(best));
    plot(axes, generations, best, "k.", generations, average, "b.");
    legend(axes, "Best fitness", "Mean fitness");
    caption(axes, `Best: ${last(best)} Mean: ${last(average)}`, "Generation", "Fitness value", false);
  });
  return copy(state);
}

/** For the `PlotFcn` of `ga`: the variables of the best individual. */
export function gaplotbestindiv(_options: Value, state: Value, phase: Value): Value {
  whenDone(phase, (axes) => {
    bar(axes, index(field(state, "Population"), 1, ":"));
    caption(axes, "Current Best Individual", "Variable", "Value", false);
  });
  return copy(state);
}

/** For the `PlotFcn` of `particleswarm`: the best value after each iteration. */
export function pswplotbestf(values: Value, phase: Value): boolean {
  whenDone(phase, (axes) => {
    const history = field(values, "history");
    plot(axes, history, "b.");
    caption(axes, `Best Function Value: ${last(history)}`, "Iteration", "Function value", false);
  });
  return false;
}

/** For the `PlotFcn` of `fminsearch`, `fminunc` and `fmincon`: the value after each iteration. */
export function optimplotfval(_x: Value, values: Value, phase: Value, ..._parameters: Value[]): boolean {
  return pswplotbestf(values, phase);
}
