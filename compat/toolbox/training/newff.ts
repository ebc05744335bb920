/** The older constructors of back-propagation networks, which take the data or its ranges. */
import {
  fitPort,
  type Net,
  type Port,
  PROCESS_FUNCTIONS,
  processedSize,
  type TransferName,
} from "../../../src/networks/index.ts";
import { layeredNet, type Wiring, withFeedback } from "../../../src/training/wiring.ts";
import { MatlabError } from "../../language/errors.ts";
import { Cell } from "../../language/values/cell.ts";
import { toTexts } from "../../language/values/convert.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { toJoined } from "../companions/data.ts";
import { OBSOLETE_WARNING } from "../companions/retired-scaling.ts";
import { toProcessFunctions } from "../networks/editable-ports.ts";
import type { Network } from "../networks/network.ts";
import { build, orDefault, spanning, toSizes, toTransfer, unbounded } from "./build.ts";
import { toExamples } from "./data.ts";
import { initialise } from "./init.ts";
import { functionSettings } from "./settings.ts";

/** What differs between the two forms of a call. */
interface Form {
  readonly input: Port;
  readonly output: Port;
  readonly sizes: readonly number[];
  /** The transfer function of the last layer, unless the call names one. */
  readonly lastTransfer: TransferName;
  readonly divideFcn: Value;
  readonly layerNames: (index: number) => string;
  /** TF, BTF, BLF and PF. */
  readonly functions: readonly Value[];
}

function isOldForm(caller: string, [ranges, sizes, third, ...rest]: readonly Value[]): boolean {
  if (rest.length > 3 || ranges instanceof Cell || sizes instanceof Cell) return false;
  const hasShapes =
    toJoined(ranges, `${caller}: P`).columns === 2 && toJoined(sizes, `${caller}: T`).rows === 1;
  return hasShapes && (third === undefined || third instanceof Cell || isText(third));
}

function oldForm(caller: string, [ranges, layerSizes, ...functions]: readonly Value[]): Form {
  const name = caller.toUpperCase();
  warn(
    `${name} used in an obsolete way.\n          See help for ${name} to update calls to the new argument list.`,
    OBSOLETE_WARNING,
  );
  const sizes = toSizes(layerSizes, `${caller}: the layers' sizes`);
  const input = spanning(ranges, `${caller}: PR`);
  const output = unbounded(sizes[sizes.length - 1]);
  return {
    input,
    output,
    sizes,
    lastTransfer: "tansig",
    divideFcn: "",
    layerNames: () => "Layer",
    functions,
  };
}

function newForm(caller: string, [P, T, H = [], ...rest]: readonly Value[]): Form {
  if (H instanceof Cell) {
    throw new MatlabError(
      `${caller}: the third argument must be the hidden layers' sizes, as in ${caller}(P, T, 10). ` +
        `The older form ${caller}(minmax(P), [10 1], {...}) needs a first argument with two columns.`,
    );
  }
  const { fixunknowns, removeconstantrows, mapminmax } = PROCESS_FUNCTIONS;
  const [IPF, OPF, divideFcn = "dividerand"] = rest.slice(4);
  const inputSteps =
    IPF === undefined
      ? [fixunknowns, removeconstantrows, mapminmax]
      : toProcessFunctions(IPF, `${caller}: IPF`);
  const outputSteps =
    OPF === undefined ? [removeconstantrows, mapminmax] : toProcessFunctions(OPF, `${caller}: OPF`);
  const input = fitPort(inputSteps, toExamples(P, `${caller}: P`));
  const output = fitPort(outputSteps, toExamples(T, `${caller}: T`));
  const hidden = toSizes(H, `${caller}: the hidden sizes`);
  const layerNames = (i: number): string =>
    i === hidden.length ? "Output Layer" : hidden.length > 1 ? `Hidden Layer ${i + 1}` : "Hidden Layer";
  const sizes = [...hidden, processedSize(output)];
  return { input, output, sizes, lastTransfer: "purelin", divideFcn, layerNames, functions: rest };
}

function construct(
  caller: string,
  args: readonly Value[],
  wiring: Wiring,
  defaultTraining: string,
  rewire: (net: Net) => Net = (net) => net,
): Network {
  if (args.length < 2) throw new MatlabError(`${caller}: not enough input arguments.`, "MATLAB:minrhs");
  if (args.length > 10) throw new MatlabError(`${caller}: too many input arguments.`, "MATLAB:maxrhs");
  const { input, output, sizes, lastTransfer, divideFcn, layerNames, functions } = (
    isOldForm(caller, args) ? oldForm : newForm
  )(caller, args);
  const [TF, BTF, BLF, PF] = functions;
  const named = TF === undefined || countOf(TF) === 0 ? [] : toTexts(TF, `${caller}: TF`);
  const layers = sizes.map((size, i) => ({
    size,
    transfer: toTransfer(
      named[i] ?? (i === sizes.length - 1 ? lastTransfer : "tansig"),
      `${caller}: TF{${i + 1}}`,
    ),
  }));
  const learning = functionSettings("learn", orDefault(BLF, "learngdm"), `${caller}: the learning function`);
  return initialise(
    build({
      caller,
      name: "Custom Neural Network",
      net: rewire(layeredNet(input, layers, output, wiring)),
      trainFcn: orDefault(BTF, defaultTraining),
      performFcn: orDefault(PF, "mse"),
      divideFcn,
      plotFcns: ["plotperform", "plottrainstate", "plotregression"],
      layer: (i) => ({ name: layerNames(i), initFcn: "initnw" }),
      array: () => learning,
    }),
  );
}

/**
 * A feed-forward network with random starting weights. `newff(P, T, hiddenSizes, TF, BTF, BLF, PF, IPF, OPF, DDF)` scales
 * and divides the data, as `feedforwardnet` does. The older `newff(minmax(P), [S1 ... Sk], TF, BTF, BLF, PF)` does neither.
 */
export function newff(...args: Value[]): Network {
  return construct("newff", args, "chain", "trainlm");
}

/** `newfit(P, T, hiddenSizes, ...)`: the older name of a network for fitting, with the arguments and defaults of `newff`. */
export function newfit(...args: Value[]): Network {
  return construct("newfit", args, "chain", "trainlm");
}

/** `newpr(P, T, hiddenSizes, ...)`: a network for classes. It is that of `newff` with a tansig output, trained by trainscg. */
export function newpr(
  P: Value,
  T: Value,
  hiddenSizes: Value = [],
  TF: Value = [],
  ...rest: Value[]
): Network {
  const layers = toSizes(hiddenSizes, "newpr: the hidden sizes").length + 1;
  const named = countOf(TF) === 0 ? [] : toTexts(TF, "newpr: TF");
  const transfers = Cell.row(Array.from({ length: layers }, (_, i) => named[i] ?? "tansig"));
  return construct("newpr", [P, T, hiddenSizes, transfers, ...rest], "chain", "trainscg");
}

/** Like `newff`, but each layer reads the input and every earlier layer. */
export function newcf(...args: Value[]): Network {
  return construct("newcf", args, "cascade", "trainlm");
}

/**
 * An Elman network in the forms of `newff`, trained by traingdx. On a matrix of samples the feedback is zero.
 * Sequences are not supported.
 */
export function newelm(...args: Value[]): Network {
  return construct("newelm", args, "chain", "traingdx", (net) => withFeedback(net, [1]));
}
