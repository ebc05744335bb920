import { countOf, sizeOf } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { find } from "../../library/arrays/find.ts";
import { currentAxes } from "../commands/desktop.ts";
import { plot } from "../commands/plot.ts";
import { caption } from "./panels.ts";

/** Marks where a matrix is not zero: `spy(A, style)`. */
export function spy(A: Value, style: Value = "."): void {
  const [rows, columns] = find.outputs(2, A);
  const [height, width] = sizeOf(A);
  plot(columns, rows, style, "LineStyle", "none");
  const axes = currentAxes().put({ DataAspectRatio: [1, 1, 1] });
  axes.rulers[0].put({ Limits: [0, width + 1] });
  axes.rulers[1].put({ Limits: [0, height + 1], Direction: "reverse" });
  caption(axes, "", `nz = ${countOf(rows)}`, "", false);
}
