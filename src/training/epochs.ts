/** The loop that every training method shares: record an epoch, test whether to stop, and ask for the next. */
import { listenToProgress, reportProgress } from "../progress.ts";
import type { Objective } from "./objective.ts";

/** Why training ended. */
export type Stop = "goal" | "epochs" | "time" | "gradient" | "mu" | "step" | "resets" | "validation";

/** The state of training after some epochs. Names are those of MATLAB's training record. */
export interface Epoch {
  /** The method may write to these again once it resumes. */
  readonly weights: Float64Array;
  /** The performance on the training samples. */
  readonly perf: number;
  /** The method's own figures, such as `gradient` and `mu`. Every epoch has the same ones. */
  readonly states: Readonly<Record<string, number>>;
  /** The method can go no further. */
  readonly stop?: Stop;
}

/** A training method yields the untouched weights as epoch 0, and then one epoch for each update. */
export type Epochs = Generator<Epoch, never>;

export interface Limits {
  readonly epochs: number;
  /** In seconds. */
  readonly time: number;
  readonly goal: number;
  readonly min_grad: number;
  /** How many epochs may be worse on the validation samples than the best one. */
  readonly max_fail: number;
}

/** A value for each epoch, from 0 on. The performance of an empty set is NaN. */
export interface History {
  readonly time: number[];
  readonly perf: number[];
  readonly vperf: number[];
  readonly tperf: number[];
  readonly val_fail: number[];
  readonly states: Record<string, number[]>;
}

export interface Outcome {
  readonly weights: Float64Array;
  /** The epoch that `weights` come from. */
  readonly bestEpoch: number;
  readonly stop: Stop;
  readonly history: History;
}

export interface Monitoring {
  readonly validation?: Objective;
  readonly test?: Objective;
  /** Gives the last epoch's weights rather than the best one's, and never stops for validation. */
  readonly keepsLast?: boolean;
  /** Hears of each epoch once it is recorded. `stop` comes with the last. */
  readonly onEpoch?: (history: History, stop: Stop | undefined) => void;
}

function reasonToStop(
  epoch: Epoch,
  number: number,
  time: number,
  failures: number,
  limits: Limits,
): Stop | undefined {
  if (epoch.perf <= limits.goal) return "goal";
  if (number >= limits.epochs) return "epochs";
  if (time >= limits.time) return "time";
  if (epoch.states.gradient <= limits.min_grad) return "gradient";
  return epoch.stop ?? (failures > 0 && failures >= limits.max_fail ? "validation" : undefined);
}

/** The best epoch has the lowest validation performance or, with no validation samples, the lowest of its own. */
export function runEpochs(
  epochs: Epochs,
  limits: Limits,
  { validation, test, keepsLast, onEpoch }: Monitoring,
): Outcome {
  const history: History = { time: [], perf: [], vperf: [], tperf: [], val_fail: [], states: {} };
  const start = performance.now();
  const next = (): Epoch => epochs.next().value;
  let epoch = listenToProgress(undefined, next);
  const names = Object.keys(epoch.states);
  for (const name of names) history.states[name] = [];
  const weights = epoch.weights.slice();
  let lowest = Infinity;
  let bestEpoch = 0;
  let failures = 0;
  for (let number = 0; ; number++) {
    const vperf = validation ? validation.evaluate(epoch.weights) : NaN;
    const score = validation ? vperf : epoch.perf;
    if (keepsLast || score < lowest) {
      weights.set(epoch.weights);
      lowest = score;
      bestEpoch = number;
      failures = 0;
    } else if (validation && score > lowest) failures++;

    const time = (performance.now() - start) / 1000;
    history.time.push(time);
    history.perf.push(epoch.perf);
    history.vperf.push(vperf);
    history.tperf.push(test ? test.evaluate(epoch.weights) : NaN);
    history.val_fail.push(failures);
    for (const name of names) history.states[name].push(epoch.states[name]);

    const stop = reasonToStop(epoch, number, time, failures, limits);
    onEpoch?.(history, stop);
    if (stop) return { weights, bestEpoch, stop, history };
    reportProgress(Math.max(number / limits.epochs, time / limits.time));
    // The progress of a solve within an epoch would pass for that of the training.
    epoch = listenToProgress(undefined, next);
  }
}
