/** The plots of a training record. */
import { mismatch, toMatrix, toTexts } from "../../language/values/convert.ts";
import { isStruct, type Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { num2str } from "../../library/text/num2str.ts";
import { legend } from "../commands/legend.ts";
import { plot } from "../commands/plot.ts";
import { rangeOf } from "../geometry/limits.ts";
import type { Axes } from "../model/axes.ts";
import type { Graphic } from "../model/graphic.ts";
import { caption, drawPanels, SET_COLORS } from "./panels.ts";

const MEASURE_NAMES: Readonly<Record<string, string>> = {
  mse: "Mean Squared Error",
  msereg: "Mean Squared Error with Regularization",
  sse: "Sum Squared Error",
  mae: "Mean Absolute Error",
  sae: "Sum Absolute Error",
  crossentropy: "Cross-Entropy",
};

const STATE_NAMES: Readonly<Record<string, string>> = {
  gradient: "Gradient",
  mu: "Mu",
  gamk: "Num Parameters",
  ssX: "Sum Squared Param",
  val_fail: "Validation Checks",
  lr: "Learning Rate",
  a: "Step Size",
  resets: "Resets",
};

function toRecord(caller: string, value: Value): Struct {
  if (isStruct(value) && value.epoch !== undefined && value.perf !== undefined) return value;
  throw mismatch(`${caller}: the argument`, "a training record", value);
}

function historyOf(caller: string, record: Struct, name: string): Float64Array {
  return toMatrix(record[name] ?? [], `${caller}: the record's ${name}`).data;
}

function spanEpochs(axes: Axes, scale: "log" | "linear"): void {
  axes.rulers[0].put({ LimitMethod: "tight" });
  axes.rulers[1].put({ Scale: scale });
}

/**
 * Draws the performance in each epoch of a training record, from `train` or `newrb`, and marks the best epoch.
 * @command
 */
export function plotperform(tr: Value): Graphic {
  const record = toRecord("plotperform", tr);
  const [epochs, perf, vperf, tperf, [recordedBest], [goal]] = [
    "epoch",
    "perf",
    "vperf",
    "tperf",
    "best_epoch",
    "goal",
  ].map((name) => historyOf("plotperform", record, name));
  const sets = [perf, vperf, tperf].map((values, k) => ({
    values,
    name: ["Train", "Validation", "Test"][k],
    color: SET_COLORS[k],
  }));
  const drawn = sets.filter(({ values }, k) => k === 0 || !values.every(Number.isNaN));
  const judged = drawn.includes(sets[1]) ? sets[1] : sets[0];
  const bestEpoch = recordedBest ?? epochs[perf.indexOf(rangeOf([perf])[0])] ?? 0;
  const best = judged.values[epochs.indexOf(bestEpoch)] ?? NaN;
  const last = epochs.at(-1) ?? 0;
  const measure = typeof record.performFcn === "string" ? record.performFcn : "mse";
  return drawPanels([record], [560, 420], (axes) => {
    for (const { values, color } of drawn) plot(axes, epochs, values, "Color", color, "LineWidth", 2);
    plot(axes, [0, last], [best, best], ":", "Color", judged.color);
    if (goal > 0) plot(axes, [0, last], [goal, goal], "k:");
    plot(axes, bestEpoch, best, "o", "Color", judged.color, "MarkerSize", 16, "LineWidth", 1.5);
    legend(axes, ...drawn.map(({ name }) => name), "Best", ...(goal > 0 ? ["Goal"] : []));
    spanEpochs(axes, "log");
    caption(
      axes,
      `Best ${judged === sets[1] ? "Validation" : "Training"} Performance is ${num2str(best)} at epoch ${bestEpoch}`,
      `${last} Epochs`,
      `${MEASURE_NAMES[measure] ?? "Performance"} (${measure})`,
    );
  });
}

/**
 * Draws the training function's own state in each epoch of a record from `train`, such as the gradient and `mu`.
 * @command
 */
export function plottrainstate(tr: Value): Graphic {
  const record = toRecord("plottrainstate", tr);
  const epochs = historyOf("plottrainstate", record, "epoch");
  const last = epochs.at(-1) ?? 0;
  const listed =
    record.states === undefined ? [] : toTexts(record.states, "plottrainstate: the record's states");
  const states = Object.keys(STATE_NAMES).filter((name) => listed.includes(name));
  if (states.length === 0) throw mismatch("plottrainstate: the argument", "a record that train has made", tr);
  const draw = (axes: Axes, name: string): void => {
    const values = historyOf("plottrainstate", record, name);
    const isCount = name === "val_fail" || name === "resets";
    if (isCount) plot(axes, epochs, values, "d", "Color", SET_COLORS[0], "MarkerFaceColor", SET_COLORS[2]);
    else plot(axes, epochs, values, "Color", SET_COLORS[0], "LineWidth", 2);
    spanEpochs(axes, isCount || name === "lr" || name === "gamk" ? "linear" : "log");
    const title = `${STATE_NAMES[name]} = ${num2str(values.at(-1) ?? NaN)}, at epoch ${last}`;
    caption(axes, title, name === states.at(-1) ? `${last} Epochs` : "", name.replace("_", " "));
  };
  return drawPanels(states, [560, Math.max(170, 420 / states.length)], draw, 1);
}
