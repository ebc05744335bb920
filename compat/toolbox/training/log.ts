/** What training prints if `showCommandLine` is set. */
import type { Limits, Monitoring } from "../../../src/training/epochs.ts";
import { MAX_RESETS } from "../../../src/training/methods/bfgs.ts";
import { write } from "../../language/console.ts";
import { hideProgress } from "../../language/engine.ts";
import { num2str } from "../../library/text/num2str.ts";
import { STOP_MESSAGES } from "./record.ts";

export interface LogParameters extends Limits {
  /** The number of epochs between lines. */
  readonly show: number;
  readonly mu_max?: number;
  readonly min_step?: number;
}

type Column = readonly [label: string, value: number | undefined, limit?: number];

function formatColumn([label, value, limit = Infinity]: Column): string[] {
  if (value === undefined || (label === "Performance" && Number.isNaN(value))) return [];
  return [`${label} ${num2str(value)}${Number.isFinite(limit) ? `/${num2str(limit)}` : ""}`];
}

export function commandLineLog(
  networkName: string,
  trainFcn: string,
  parameters: LogParameters,
): Monitoring["onEpoch"] {
  const name = trainFcn.toUpperCase();
  let lowest = NaN;
  return ({ time, perf, val_fail, states }, stop) => {
    const epoch = perf.length - 1;
    if (!(lowest <= perf[epoch]) || trainFcn === "trainbr") lowest = perf[epoch];
    if (epoch > 0 && !stop && epoch % parameters.show !== 0) return;
    const columns: Column[] = [
      ["Epoch", epoch, parameters.epochs],
      ["Time", Math.round(1000 * time[epoch]) / 1000, parameters.time],
      ["Performance", lowest, parameters.goal],
      ["Gradient", states.gradient?.[epoch], parameters.min_grad],
      ["Mu", states.mu?.[epoch], parameters.mu_max],
      ["Effective # Param", states.gamk?.[epoch]],
      ["Sum Squared Param", states.ssX?.[epoch]],
      [
        "Validation Checks",
        states.gradient || trainFcn === "trainb" ? val_fail[epoch] : undefined,
        parameters.max_fail,
      ],
      states.resets
        ? ["Resets", states.resets[epoch], MAX_RESETS]
        : ["Step Size", states.a?.[epoch], parameters.min_step],
    ];
    hideProgress();
    if (epoch === 0) write(`Calculation mode: MEX\n \nTraining ${networkName} with ${name}.\n`);
    write(`${columns.flatMap(formatColumn).join(", ")}\n`);
    if (stop) write(`Training with ${name} completed: ${STOP_MESSAGES[stop]}\n`);
  };
}
