/** What the constructors share. */
import { type Dense, dense } from "../../../src/dense.ts";
import {
  fitPort,
  type Net,
  type Port,
  type ProcessFunction,
  processedRange,
  TRANSFERS,
  type TransferName,
} from "../../../src/networks/index.ts";
import { rowRanges } from "../../../src/rows.ts";
import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { toInteger } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { countOf } from "../../language/values/inspect.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { toNumericMatrix } from "../companions/data.ts";
import { EditableNetwork } from "../networks/editable.ts";
import type { Network } from "../networks/network.ts";
import { type ArrayPlace, arrayPlaces } from "./arrays.ts";
import { toExamples } from "./data.ts";
import { functionSettings } from "./settings.ts";

export interface Blueprint {
  /** The constructor, for messages. */
  readonly caller: string;
  readonly name: string;
  readonly net: Net;
  readonly trainFcn: Value;
  readonly performFcn: Value;
  readonly divideFcn?: Value;
  readonly plotFcns: readonly string[];
  /** The settings of each layer, and of each array of weights or biases. */
  readonly layer: (index: number) => Struct;
  readonly array: (place: ArrayPlace) => Struct;
  readonly others?: Struct;
}

/** The network of a blueprint, with its weights as they are. */
export function build({ caller, name, net, layer, array, ...functions }: Blueprint): Network {
  const { length } = net.layers;
  const blanks = (count: number): Struct[] => Array.from({ length: count }, () => ({}));
  const arrays = {
    biases: blanks(length),
    inputWeights: blanks(length),
    layerWeights: blanks(length * length),
  };
  for (const place of arrayPlaces(net)) arrays[place.name][place.index] = copy(array(place));
  const settings = {
    ...functionSettings("train", functions.trainFcn, `${caller}: the training function`),
    ...functionSettings("perform", functions.performFcn, `${caller}: the performance function`),
    ...functionSettings("divide", functions.divideFcn ?? "", `${caller}: the division function`),
    adaptFcn: "adaptwb",
    plotFcns: Cell.row([...functions.plotFcns]),
    layers: Cell.column(net.layers.map((_, i) => layer(i))),
    biases: Cell.column(arrays.biases),
    inputWeights: Cell.column(arrays.inputWeights),
    layerWeights: Cell.column(arrays.layerWeights),
    ...functions.others,
  };
  return new EditableNetwork({ name, net, settings });
}

/** A port that has seen no data. */
export function unconfigured(functions: readonly ProcessFunction[] = []): Port {
  return fitPort(functions, dense(0, 0));
}

/** A port of a known size, with no processing and no bounds. */
export function unbounded(size: number): Port {
  return { size, range: processedRange({ size, steps: [] }), steps: [] };
}

/** A port without processing, for examples or for the two columns of their extremes. */
export function spanning(examples: Value, subject: string): Port {
  const range: Dense = rowRanges(toExamples(examples, subject));
  return { size: range.rows, range, steps: [] };
}

/** They take 1 GB, and training keeps several copies. */
const MAX_WEIGHTS: number = 2 ** 27;

/** The sizes of consecutive layers. */
export function toSizes(value: Value, subject: string): number[] {
  const sizes = Array.from(toNumericMatrix(value, subject).data, (size) =>
    toInteger(size, `${subject}: each`, 1),
  );
  const weights = sizes.reduce((count, size, i) => count + size * (1 + (sizes[i - 1] ?? 1)), 0);
  if (weights <= MAX_WEIGHTS) return sizes;
  throw new MatlabError(
    `${subject} make for ${weights} weights or more, and the limit is ${MAX_WEIGHTS}.`,
    "radbas:tooLarge",
  );
}

export function toTransfer(value: Value, subject: string): TransferName {
  return toChoice(value, subject, Object.keys(TRANSFERS) as TransferName[]);
}

/** An argument, unless it is absent or `[]`. */
export function orDefault(value: Value | undefined, otherwise: Value): Value {
  return value === undefined || countOf(value) === 0 ? otherwise : value;
}
