import { toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch } from "../../language/values/convert.ts";
import type { Value } from "../../language/values/value.ts";
import { sprintf } from "../../library/text/sprintf.ts";
import { toPair } from "../../toolbox/companions/data.ts";
import { fitLine } from "../../toolbox/companions/regression.ts";
import { minmax } from "../../toolbox/companions/scaling.ts";
import { title, xlabel, ylabel } from "../commands/labels.ts";
import { legend } from "../commands/legend.ts";
import { plot } from "../commands/plot.ts";

type Fit = [m: number, b: number, r: number];

function draw(targets: Float64Array, outputs: Float64Array, [m, b, r]: Fit): void {
  const ends = minmax(targets).data;
  plot(
    targets,
    outputs,
    "ko",
    ends,
    ends.map((t) => m * t + b),
    "r-",
    ends,
    ends,
    "k:",
  );
  xlabel("Targets T");
  ylabel("Outputs Y");
  title(sprintf("Y = %.3g T %+.3g, R = %.5g", m, b, r));
  legend("Data", "Best linear fit", "Y = T", "Location", "northwest");
}

/**
 * The retired form of `regression`: `[m, b, r] = postreg(y, t)` plots one row of outputs against its targets,
 * and gives the line's slope and offset, and the correlation. `'hide'` leaves out the plot.
 */
export const postreg: Multiple<[y: Value, t: Value, display?: Value], Fit> = multiple(
  "postreg",
  (_, y, t, display): Fit => {
    const [T, Y] = toPair("postreg", t, y);
    if (T.rows > 1 && T.columns > 1) throw mismatch("postreg: t", "one row (regression takes several)", T);
    const [r, m, b] = fitLine(T.data, Y.data);
    if (display === undefined) draw(T.data, Y.data, [m, b, r]);
    else toChoice(display, "postreg: the third argument", ["hide"]);
    return [m, b, r];
  },
);
