import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { cellstr } from "../../library/text/create.ts";
import { datestr } from "../../library/time/serial-dates.ts";
import { currentAxes } from "./desktop.ts";
import { checkSpent } from "./options.ts";
import { isHandles, isWord, takeAxes, takeWord } from "./targets.ts";

/** Labels the ticks of an axis (`'x'`) with their dates, in a format of `datestr`. The ticks and limits stay as they are. */
export function datetick(...args: Value[]): void {
  const axes = isHandles(args[0]) && typeof args[0] !== "number" ? takeAxes("datetick", args) : currentAxes();
  for (const flag of ["keeplimits", "keepticks"]) takeWord(args, flag);
  const named = ["x", "y", "z"].findIndex((name) => isWord(args[0], name));
  const [format = -1, ...rest] = args.slice(named < 0 ? 0 : 1);
  checkSpent("datetick", rest);
  const ruler = axes.rulers[Math.max(0, named)];
  const Ticks = ruler.prop("Ticks");
  ruler.put({ Ticks, TickLabels: cellstr(datestr(Matrix.column(Ticks.data), format)) });
}
