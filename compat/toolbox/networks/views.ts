/** A network's structure, as MATLAB's properties lay it out. Weight matrices in them are the network's own, not copies. */
import { longestDelay, type Net, weightCount } from "../../../src/networks/index.ts";
import { Cell } from "../../language/values/cell.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { type Bias, bias, type Connection, connection, type Layer, layer, type Port } from "./components.ts";
import { exposeWeights, type NetworkParts } from "./parts.ts";
import { connectionCells, type Links } from "./places.ts";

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
  readonly inputs: Cell<Port>;
  readonly layers: Cell<Layer>;
  /** The output is the last cell. */
  readonly outputs: Cell<Port | Matrix>;
  readonly biases: Cell<Bias | Matrix>;
  readonly inputWeights: Cell<Connection | Matrix>;
  readonly layerWeights: Cell<Connection | Matrix>;
  /**
   * `IW.get(1, 1)` has a row for each neuron of the first layer: in a radial network, its centre.
   * @doubles
   */
  IW: Cell<Matrix>;
  /**
   * `LW.get(2, 1)` has a row for each neuron of layer 2, and a column for each of layer 1.
   * @doubles
   */
  LW: Cell<Matrix>;
  /**
   * `b.get(1)` is the column of the first layer's biases. It is empty if the layer has none.
   * @doubles
   */
  b: Cell<Matrix>;
}

/** Shows the input or the output. It is an argument so that only networks with processing bring the code for it. */
export type PortView = (net: Net, side: "input" | "output") => Port;

function none(): Matrix {
  return new Matrix(0, 0);
}

function flags({ size, items }: Cell): Matrix {
  return Matrix.of(
    size,
    Float64Array.from(items, (item) => +(item === true)),
    "logical",
  );
}

function weightsOf(parts: NetworkParts, links: Links): Cell<Matrix> {
  return connectionCells(exposeWeights(parts), links, ({ weights }) => weights as Matrix);
}

export const VIEWS: { readonly [Name in keyof Views]: (parts: NetworkParts, port: PortView) => Views[Name] } =
  {
    numInputs: () => 1,
    numLayers: ({ net }) => net.layers.length,
    numOutputs: () => 1,
    numInputDelays: () => 0,
    numLayerDelays: ({ net }) => longestDelay(net),
    numFeedbackDelays: () => 0,
    numWeightElements: ({ net }) => weightCount(net),
    biasConnect: ({ net }) => flags(Cell.column(net.layers.map((layer) => layer.bias !== undefined))),
    inputConnect: ({ net }) => flags(connectionCells(net, "input", () => true)),
    layerConnect: ({ net }) => flags(connectionCells(net, "layers", () => true)),
    outputConnect: ({ net }) => flags(Cell.row(net.layers.map((_, i) => i === net.layers.length - 1))),
    inputs: ({ net }, port) => Cell.column([port(net, "input")]),
    layers: ({ net }) => Cell.column(net.layers.map(layer)),
    outputs: ({ net }, port) => Cell.row([...net.layers.slice(1).map(none), port(net, "output")]),
    biases: ({ net }) => Cell.column(net.layers.map((layer) => (layer.bias ? bias(layer.bias) : none()))),
    inputWeights: ({ net }) => connectionCells(net, "input", connection),
    layerWeights: ({ net }) => connectionCells(net, "layers", connection),
    IW: (parts) => weightsOf(parts, "input"),
    LW: (parts) => weightsOf(parts, "layers"),
    b: (parts) => Cell.column(exposeWeights(parts).layers.map((layer) => (layer.bias as Matrix) ?? none())),
  };
