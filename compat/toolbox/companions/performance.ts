/** Error measures. NaN marks an unknown target, and is left out of both the sum and the count. */
import { MatlabError } from "../../language/errors.ts";
import { minus, times } from "../../language/operators/arithmetic.ts";
import { broadcast, broadcastSize, type Loop, loopOf } from "../../language/operators/broadcast.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { mismatch, toNumber } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { isStruct, type Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { asDoubles } from "../../library/numeric/classes.ts";
import { Network, toNetwork } from "../networks/network.ts";
import { toJoined } from "./data.ts";
import { rowExtremes } from "./rows.ts";
import { getwb } from "./weights.ts";

type Measure = "mse" | "sse" | "mae" | "sae";

const weightedSquare: Loop = /* @__PURE__ */ loopOf((error, weight) => error * error * weight);
const weightedMagnitude: Loop = /* @__PURE__ */ loopOf((error, weight) => Math.abs(error) * weight);

function total(name: Measure, errors: Matrix, weights?: Matrix): number {
  const squares = name === "mse" || name === "sse";
  const terms = weights && broadcast(name, errors, weights, squares ? weightedSquare : weightedMagnitude);
  const { data } = terms ?? errors;
  let sum = 0;
  let count = 0;
  for (let i = 0; i < data.length; i++) {
    if (Number.isNaN(data[i])) continue;
    sum += terms ? data[i] : squares ? data[i] * data[i] : Math.abs(data[i]);
    count++;
  }
  return name === "mse" || name === "mae" ? sum / count : sum;
}

/** The options given, over those in the network's `performParam`. */
function toSettings(name: Measure, net: Network | undefined, options: readonly Value[]): Partial<Struct> {
  const stored = net?.getField("performParam");
  const pairs = options.length === 1 && isStruct(options[0]) ? Object.entries(options[0]).flat() : options;
  return {
    ...(isStruct(stored) ? stored : {}),
    ...parseOptions(name, pairs, ["regularization", "normalization"]),
  };
}

/** Scales each output's errors as if its targets ran from −1 to 1, or from 0 to 1. */
function normalised(errors: Matrix, targets: Matrix, width: number): Matrix {
  const [min, max] = rowExtremes(targets);
  const ranges = minus(max, min).data;
  return times(errors, Matrix.column(ranges.map((range) => (range > 0 ? width / range : 1))));
}

function measure(name: Measure, args: readonly Value[]): number {
  const net = args[0] instanceof Network ? args[0] : undefined;
  const optionsAt = args.findIndex((arg) => isText(arg) || isStruct(arg));
  const data = args.slice(net ? 1 : 0, optionsAt < 0 ? undefined : optionsAt);
  if (data.length < (net ? 2 : 1) || data.length > 3) {
    throw new MatlabError(
      `${name}: expected numeric data as in ${name}(e), ${name}(t, y) or ${name}(net, t, y, ew).`,
    );
  }
  // As doubles, the differences of integers do not saturate.
  const [t, y, ew] = data.map((value) => asDoubles(toJoined(value, `${name}: the data`)));
  if (y) broadcastSize(name, t.size, y.size);
  const errors = y ? minus(t, y) : t;
  if (!net && optionsAt < 0) return total(name, errors, ew);

  const { regularization = 0, normalization = "none" } = toSettings(
    name,
    net,
    args.slice(data.length + (net ? 1 : 0)),
  );
  const scale = toChoice(normalization, `${name}: normalization`, ["none", "standard", "percent"]);
  const ratio = toNumber(regularization, `${name}: regularization`);
  if (!(ratio >= 0 && ratio <= 1)) throw mismatch(`${name}: regularization`, "between 0 and 1", ratio);
  const fit = total(
    name,
    scale === "none" ? errors : normalised(errors, t, scale === "standard" ? 2 : 1),
    ew,
  );
  return ratio === 0 ? fit : (1 - ratio) * fit + ratio * total(name, getwb(toNetwork(args[0], name)));
}

/**
 * The mean squared error: `mse(e)`, `mse(t, y)` or `mse(net, t, y)`, then optionally error weights.
 * NaN is left out. Options: `'regularization'`, the share from 0 to 1 that goes to the same measure of the
 * weights and biases; and `'normalization'`, where `'standard'` and `'percent'` scale each row's errors as if
 * its targets `t` spanned 2 or 1.
 */
export function mse(...args: Value[]): number {
  return measure("mse", args);
}

/** The sum of squared errors, in the forms of `mse`. */
export function sse(...args: Value[]): number {
  return measure("sse", args);
}

/** The mean absolute error, in the forms of `mse`. */
export function mae(...args: Value[]): number {
  return measure("mae", args);
}

/** The sum of absolute errors, in the forms of `mse`. */
export function sae(...args: Value[]): number {
  return measure("sae", args);
}

/** The error of outputs `y` against targets `t`, by the measure that `net.performFcn` names. */
export function perform(net: Value, t: Value, y: Value, ew?: Value): number {
  const name = toChoice(toNetwork(net, "perform").performFcn, "perform: net.performFcn", [
    "mse",
    "sse",
    "mae",
    "sae",
  ]);
  return measure(name, ew === undefined ? [net, t, y] : [net, t, y, ew]);
}
