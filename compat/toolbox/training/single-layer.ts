/** Perceptrons and linear layers. */
import { type Port, type TransferName, withWeightVector } from "../../../src/networks/index.ts";
import { layeredNet } from "../../../src/training/wiring.ts";
import { MatlabError } from "../../language/errors.ts";
import { vertcat } from "../../language/operators/index.ts";
import { toChoice } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { toInteger } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { mrdivide, norm } from "../../library/linear/index.ts";
import { toNumericMatrix } from "../companions/data.ts";
import { toSamples, toTrainingData } from "../networks/arguments.ts";
import type { Network } from "../networks/network.ts";
import { matrixCopy } from "../networks/parts.ts";
import { build, orDefault, spanning, unbounded, unconfigured } from "./build.ts";
import { checkNoStates } from "./data.ts";
import { initialise } from "./init.ts";
import { toParameter } from "./parameters.ts";
import { functionSettings } from "./settings.ts";

function singleLayer(
  caller: string,
  input: Port,
  output: Port,
  transfer: TransferName,
  learning: Struct,
): Network {
  const isLinear = transfer === "purelin";
  return initialise(
    build({
      caller,
      name: isLinear ? "Linear Neural Network" : "Perceptron",
      net: layeredNet(input, [{ size: output.size, transfer }], output),
      trainFcn: isLinear ? "trainb" : "trainc",
      performFcn: isLinear ? "mse" : "mae",
      plotFcns: ["plotperform", "plottrainstate", isLinear ? "plotregression" : "plotconfusion"],
      layer: () => ({ name: isLinear ? "Linear" : "Hard Limit", initFcn: "initwb" }),
      array: () => ({ initFcn: "initzero", ...learning }),
    }),
  );
}

/** The older constructors take the number of outputs, and the later ones targets. */
function toOutput(caller: string, S: Value): Port {
  return countOf(S) === 1 && !(S instanceof Cell)
    ? unbounded(toInteger(S, `${caller}: S`, 1))
    : spanning(S, `${caller}: T`);
}

function perceptronOf(caller: string, input: Port, output: Port, TF: Value, LF: Value): Network {
  const transfer = toChoice(TF, `${caller}: the transfer function`, ["hardlim", "hardlims"]);
  const rule = toChoice(LF, `${caller}: the learning function`, ["learnp", "learnpn"]);
  return singleLayer(caller, input, output, transfer, functionSettings("learn", rule, caller));
}

/** A layer of threshold neurons that starts from zero weights and learns by the perceptron rule. */
export function perceptron(TF: Value = "hardlim", LF: Value = "learnp"): Network {
  return perceptronOf("perceptron", unconfigured(), unconfigured(), TF, LF);
}

/** A `perceptron` for inputs like `P`, or with the ranges `P`, and with `S` neurons or for targets like `S`. */
export function newp(P: Value, S: Value, TF: Value = "hardlim", LF: Value = "learnp"): Network {
  return perceptronOf("newp", spanning(P, "newp: P"), toOutput("newp", S), TF, LF);
}

function linearOf(caller: string, input: Port, output: Port, delays: Value, rate: Value): Network {
  const { data } = toNumericMatrix(delays, `${caller}: the delays`);
  if (data.length !== 1 || data[0] !== 0) {
    throw new MatlabError(
      `${caller}: networks with tapped delays are outside radbas's scope. Put the earlier values into further rows ` +
        "of the input, and give the delay 0.",
    );
  }
  const lr = toParameter("lr", rate, `${caller}: the learning rate`);
  return singleLayer(caller, input, output, "purelin", functionSettings("learn", "learnwh", caller, { lr }));
}

/** A linear layer that starts from zero weights and learns by Widrow and Hoff's rule, at the rate `lr`. The delay must be 0. */
export function linearlayer(delays: Value = 0, lr: Value = 0.01): Network {
  return linearOf("linearlayer", unconfigured(), unconfigured(), delays, lr);
}

/** A `linearlayer` for inputs like `P`, or with the ranges `P`, and with `S` neurons or for targets like `S`. */
export function newlin(P: Value, S: Value, delays?: Value, lr: Value = 0.01): Network {
  return linearOf("newlin", spanning(P, "newlin: P"), toOutput("newlin", S), orDefault(delays, 0), lr);
}

function onesLike({ columns }: Matrix): Matrix {
  return Matrix.row(new Float64Array(columns).fill(1));
}

/** The linear layer with the least squared error: `[W b] = T / [P; 1]`. */
export function newlind(P: Value, T: Value, Pi?: Value): Network {
  checkNoStates("newlind", Pi);
  const samples = toTrainingData("newlind", P, T);
  const [inputs, targets] = [matrixCopy(samples.inputs), matrixCopy(samples.targets)];
  const network = linearOf("newlind", spanning(inputs, "newlind: P"), unbounded(targets.rows), 0, 0.01);
  const { data } = toNumericMatrix(mrdivide(targets, vertcat(inputs, onesLike(inputs))), "newlind");
  const weightCount = targets.rows * inputs.rows;
  const vector = new Float64Array(data.length);
  vector.set(data.subarray(weightCount));
  vector.set(data.subarray(0, weightCount), targets.rows);
  return network.withNet(withWeightVector(network.parts.net, vector));
}

/** The largest stable learning rate of a linear layer for the inputs `P`. Add `'bias'` for a layer that has one. */
export function maxlinlr(P: Value, bias?: Value): number {
  const inputs = matrixCopy(toSamples(P, "maxlinlr: P"));
  if (bias !== undefined) toChoice(bias, "maxlinlr: the second argument", ["bias"]);
  return 0.9999 / Number(norm(bias === undefined ? inputs : vertcat(inputs, onesLike(inputs)))) ** 2;
}
