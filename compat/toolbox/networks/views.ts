/** A network's properties, as MATLAB lays them out. Weight matrices in them are the network's own, not copies. */

import { Cell } from "../../language/values/cell.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Bias, Connection, Input, Layer, Port } from "./components.ts";
import { bias, connection, inputPort, layer, port } from "./components.ts";
import type { NetworkParts } from "./parts.ts";
import { exposed } from "./storage.ts";

function none(): Matrix {
  return new Matrix(0, 0);
}

function flags(rows: number, ...values: number[]): Matrix {
  return new Matrix(rows, values.length / rows, Float64Array.from(values), "logical");
}

export interface Views {
  readonly numInputs: number;
  readonly numLayers: number;
  readonly numOutputs: number;
  readonly numInputDelays: number;
  readonly numLayerDelays: number;
  readonly numFeedbackDelays: number;
  /** The number of weights and biases. */
  readonly numWeightElements: number;
  readonly biasConnect: Matrix;
  readonly inputConnect: Matrix;
  readonly layerConnect: Matrix;
  readonly outputConnect: Matrix;
  readonly inputs: Cell<Input>;
  readonly layers: Cell<Layer>;
  /** The output is the second cell. */
  readonly outputs: Cell<Port | Matrix>;
  readonly biases: Cell<Bias | Matrix>;
  readonly inputWeights: Cell<Connection | Matrix>;
  readonly layerWeights: Cell<Connection | Matrix>;
  /** `IW.get(1, 1)` has a centre in each row. */
  readonly IW: Cell<Matrix>;
  /** `LW.get(2, 1)` has a row per output and a column per neuron. */
  readonly LW: Cell<Matrix>;
  /** `b.get(1)` is the column of hidden biases, and `b.get(2)` that of output biases, which may be empty. */
  readonly b: Cell<Matrix>;
}

export const VIEWS: { readonly [Name in keyof Views]: (parts: NetworkParts) => Views[Name] } = {
  numInputs: () => 1,
  numLayers: () => 2,
  numOutputs: () => 1,
  numInputDelays: () => 0,
  numLayerDelays: () => 0,
  numFeedbackDelays: () => 0,
  numWeightElements: (net) =>
    net.centres.count + net.biases.count + net.weights.count + (net.offsets?.count ?? 0),
  biasConnect: (net) => flags(2, net.kernel ? 0 : 1, net.offsets ? 1 : 0),
  inputConnect: () => flags(2, 1, 0),
  layerConnect: () => flags(2, 0, 1, 0, 0),
  outputConnect: () => flags(1, 0, 1),
  inputs: (net) => Cell.column([inputPort(net.centres.columns)]),
  layers: (net) =>
    Cell.column([
      layer(net.centres.rows, net.kernel?.name ?? net.hiddenTransfer, "netprod"),
      layer(net.weights.rows, net.outputTransfer, "netsum"),
    ]),
  outputs: (net) => Cell.row([none(), port("Output", net.weights.rows)]),
  biases: (net) => Cell.column([net.biases, net.offsets].map((b) => (b?.count ? bias(b.count) : none()))),
  inputWeights: (net) => Cell.column([connection(net.centres, net.kernel ? "kernel" : "dist"), none()]),
  layerWeights: (net) =>
    new Cell([2, 2], [none(), connection(net.weights, net.layerWeighting), none(), none()]),
  IW: (net) => Cell.column([exposed(net, net.centres), none()]),
  LW: (net) => new Cell([2, 2], [none(), exposed(net, net.weights), none(), none()]),
  b: (net) => Cell.column([exposed(net, net.biases), exposed(net, net.offsets ?? none())]),
};
