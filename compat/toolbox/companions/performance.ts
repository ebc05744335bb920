/** Error measures. NaN marks an unknown target, and is left out of both the sum and the count. */
import type { Measure } from "../../../src/training/performance.ts";
import { MatlabError } from "../../language/errors.ts";
import { minus, plus } from "../../language/operators/arithmetic.ts";
import { broadcastSize } from "../../language/operators/broadcast.ts";
import { parseOptions } from "../../language/options.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { formatSize, sameSize } from "../../language/values/size.ts";
import { isStruct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { asDoubles } from "../../library/numeric/result-class.ts";
import { Network, toNetwork } from "../networks/network.ts";
import { toJoined } from "./data.ts";
import { measured, parametersOf, toPerformance } from "./network-performance.ts";

/** The plain measure of errors, which scripts call in their inner loops. */
function total(name: Measure, { data }: Matrix): number {
  const squares = name === "mse" || name === "sse";
  let sum = 0;
  let count = 0;
  for (let i = 0; i < data.length; i++) {
    if (Number.isNaN(data[i])) continue;
    sum += squares ? data[i] * data[i] : Math.abs(data[i]);
    count++;
  }
  return name === "mse" || name === "mae" ? sum / count : sum;
}

function expanded(matrix: Matrix, size: readonly number[]): Matrix {
  return sameSize(matrix.size, size) ? matrix : plus(new Matrix(size[0], size[1]), matrix);
}

/** A weight for each target, from one for each target, each row, each sample or all. */
export function toErrorWeights(caller: string, value: Value, targets: Matrix): Matrix {
  const weights = asDoubles(toJoined(value, `${caller}: the error weights`));
  if (weights.size.every((length, d) => length === 1 || length === targets.size[d]))
    return expanded(weights, targets.size);
  throw new MatlabError(
    `${caller}: the error weights are ${formatSize(weights.size)}, which does not expand to the targets' ${formatSize(targets.size)}.`,
  );
}

function measure(name: Measure | "perform", args: readonly Value[]): number {
  const net = args[0] instanceof Network ? args[0] : undefined;
  const optionsAt = args.findIndex((arg) => isText(arg) || isStruct(arg));
  const data = args.slice(net ? 1 : 0, optionsAt < 0 ? undefined : optionsAt);
  if (data.length < (net || name === "crossentropy" ? 2 : 1) || data.length > 3) {
    const forms = `${name === "crossentropy" ? "" : `${name}(e), `}${name}(t, y) or ${name}(net, t, y, ew)`;
    throw new MatlabError(`${name}: expected numeric data as in ${forms}.`);
  }
  // As doubles, the differences of integers do not saturate.
  const [t, y] = data.slice(0, 2).map((value) => asDoubles(toJoined(value, `${name}: the data`)));
  const size = y ? broadcastSize(name, t.size, y.size) : t.size;
  if (args.length === data.length && data.length < 3 && name !== "perform" && name !== "crossentropy")
    return total(name, y ? minus(t, y) : t);

  const options = optionsAt < 0 ? [] : args.slice(optionsAt);
  const pairs = options.length === 1 && isStruct(options[0]) ? Object.entries(options[0]).flat() : options;
  const parameters = {
    ...parametersOf(net),
    ...parseOptions(name, pairs, ["regularization", "normalization"]),
  };
  const performance = toPerformance(net && name === "perform" ? net.performFcn : name, parameters);
  if (performance.regularization > 0 && name !== "crossentropy") toNetwork(args[0], name);
  const targets = expanded(t, size);
  const errorWeights = data.length === 3 ? toErrorWeights(name, data[2], targets) : undefined;
  return measured(net, performance, targets, expanded(y ?? new Matrix(1, 1), size), errorWeights);
}

/**
 * The mean squared error: `mse(e)`, `mse(t, y)` or `mse(net, t, y)`, then optionally error weights.
 * NaN is left out. Options: `'regularization'`, the share from 0 to 1 that goes to the same measure of the
 * weights and biases; and `'normalization'`, where `'standard'` and `'percent'` scale each row's errors as if
 * its targets `t` spanned 2 or 1.
 * @gives nonnegative
 */
export function mse(...args: Value[]): number {
  return measure("mse", args);
}

/**
 * The sum of squared errors, in the forms of `mse`.
 * @gives nonnegative
 */
export function sse(...args: Value[]): number {
  return measure("sse", args);
}

/**
 * The mean absolute error, in the forms of `mse`.
 * @gives nonnegative
 */
export function mae(...args: Value[]): number {
  return measure("mae", args);
}

/**
 * The sum of absolute errors, in the forms of `mse`.
 * @gives nonnegative
 */
export function sae(...args: Value[]): number {
  return measure("sae", args);
}

/** The mean of −t·ln y over all entries, in the forms of `mse` that have targets. One row counts as two classes. */
export function crossentropy(...args: Value[]): number {
  return measure("crossentropy", args);
}

/** The error of outputs `y` against targets `t`, by the measure that `net.performFcn` names. */
export function perform(net: Value, t: Value, y: Value, ew?: Value): number {
  return measure("perform", [toNetwork(net, "perform"), t, y, ...(ew === undefined ? [] : [ew])]);
}
