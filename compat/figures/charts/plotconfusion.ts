import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { confusion } from "../../toolbox/companions/confusion.ts";
import { toJoined } from "../../toolbox/companions/data.ts";
import type { Graphic } from "../model/graphic.ts";
import { caption, drawPanels, toDataSets } from "./panels.ts";
import { drawTable, type Entry, margins, percent, sum } from "./table.ts";

/** The cells of `plotconfusion`: outputs down, targets across, and the shares right and wrong in the margins. */
function confusionEntries(counts: Matrix): (output: number, target: number) => Entry {
  const classes = counts.rows;
  const [byTarget, byOutput] = margins(counts);
  const total = sum(byTarget);
  const hits = byTarget.map((_, k) => counts.get(k + 1, k + 1));
  const margin = (right: number, all: number, shade: number, FontWeight?: string): Entry => ({
    look: { FaceColor: [shade, shade, shade] },
    lines: [
      [percent(right, all), { Color: "#22ac3c", FontWeight }],
      [percent(all - right, all), { Color: "#e23d2d", FontWeight }],
    ],
  });
  return (output, target) => {
    if (output === classes && target === classes) return margin(sum(hits), total, 0.85, "bold");
    if (output === classes) return margin(hits[target], byTarget[target], 0.94);
    if (target === classes) return margin(hits[output], byOutput[output], 0.94);
    const count = counts.get(target + 1, output + 1);
    return {
      look: { FaceColor: output === target ? "#bce6c4" : "#f9c4c0" },
      lines: [
        [String(count), { FontWeight: "bold" }],
        [percent(count, total), {}],
      ],
    };
  };
}

/**
 * Draws the confusion matrix of one-hot targets and outputs, with outputs down and targets across:
 * `plotconfusion(targets, outputs, name, ...)`.
 * @command
 */
export function plotconfusion(...args: Value[]): Graphic {
  const sets = toDataSets("plotconfusion", args, 2).map(({ data: [targets, outputs], name }) => {
    const counts = confusion.outputs(2, targets, outputs)[1];
    const first = toJoined(targets, "plotconfusion: the targets").rows === 1 ? 0 : 1;
    return { counts, name, names: [...Array.from({ length: counts.rows }, (_, k) => String(first + k)), ""] };
  });
  return drawPanels(sets, [600, 600], (axes, { counts, name, names }) => {
    drawTable(axes.put({ PlotBoxAspectRatio: [1, 1, 1] }), names, names, confusionEntries(counts));
    caption(axes, `${name} Confusion Matrix`.trim(), "Target Class", "Output Class");
  });
}
