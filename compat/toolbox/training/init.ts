/** Starting weights. */
import { type Dense, dense } from "../../../src/dense.ts";
import type { Connection, Layer, Net } from "../../../src/networks/index.ts";
import { nguyenWidrow, sourceRanges } from "../../../src/training/initial-weights.ts";
import { spreadOverAxes } from "../../../src/training/principal-axes.ts";
import { conscience } from "../../../src/training/rules/competitive.ts";
import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { isStruct, type Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { rands } from "../../library/random/index.ts";
import { stream } from "../../library/random/stream.ts";
import { toNumericMatrix } from "../companions/data.ts";
import { normc, normr } from "../companions/unit-length.ts";
import { type Network, toNetwork } from "../networks/network.ts";
import { matrixCopy, type NetworkParts } from "../networks/parts.ts";
import { connectionCells } from "../networks/places.ts";
import { type ArrayPlace, arrayPlaces, assignedTo, describePlace } from "./arrays.ts";
import { gridOf } from "./grids.ts";

function filled(rows: number, columns: readonly number[]): Dense {
  const result = dense(rows, columns.length);
  for (const [j, value] of columns.entries()) result.data.fill(value, j * rows, (j + 1) * rows);
  return result;
}

const ARRAY_FUNCTIONS = [
  "initzero",
  "rands",
  "randnr",
  "randnc",
  "midpoint",
  "initcon",
  "initlvq",
  "initsompc",
] as const;

/** An array as its own `initFcn` makes it. With none, it stays as it is. */
function initialArray(parts: NetworkParts, place: ArrayPlace, array: Dense, link?: Connection): Dense {
  const { initFcn, initSettings } = assignedTo(parts, place.name, place.index);
  const { rows, columns } = array;
  if (!initFcn || countOf(initFcn) === 0 || rows * columns === 0) return array;
  const subject = `${describePlace(parts, place)}.initFcn`;
  const name = toChoice(initFcn, subject, ARRAY_FUNCTIONS);
  if (name === "initzero") return dense(rows, columns);
  if (name === "rands") return rands(rows, columns);
  if (name === "randnr" || name === "randnc")
    return (name === "randnr" ? normr : normc)(rands(rows, columns));
  if (name === "initcon" && !link) return filled(rows, [conscience(1 / rows)]);
  if (name === "initcon" || !link)
    throw new MatlabError(`${subject} cannot be ${name}, which is for ${link ? "biases" : "weights"}.`);
  // `configure` has dealt the neurons among the classes.
  if (name === "initlvq") return array;
  if (name === "initsompc" && isStruct(initSettings) && initSettings.axes) {
    const grid = gridOf(assignedTo(parts, "layers", place.layer), rows, `net.layers{${place.layer + 1}}`);
    const axes = {
      mean: toNumericMatrix(initSettings.mean, subject).data,
      axes: toNumericMatrix(initSettings.axes, subject),
    };
    if (axes.mean.length === columns) return spreadOverAxes(axes, grid.sides, grid.positions);
  }
  return filled(
    rows,
    sourceRanges(parts.net, link).map(([low, high]) => (low + high) / 2),
  );
}

function initialLayer(parts: NetworkParts, layer: Layer, index: number): Layer {
  const initFcn = assignedTo(parts, "layers", index).initFcn ?? "initwb";
  if (countOf(initFcn) === 0) return layer;
  if (toChoice(initFcn, `net.layers{${index + 1}}.initFcn`, ["initnw", "initwb"]) === "initnw")
    return nguyenWidrow(parts.net, layer, stream().uniform);
  const places = arrayPlaces(parts.net).filter((place) => place.layer === index);
  const bias = layer.bias && initialArray(parts, places[0], layer.bias);
  const connections = layer.connections.map((link, k) => ({
    ...link,
    weights: initialArray(parts, places[bias ? k + 1 : k], link.weights, link),
  }));
  return { ...layer, bias, connections };
}

/** The weights and biases as `net.revert` holds them. */
function snapshot(net: Net): Struct {
  const weightsOf = ({ weights }: Connection): Matrix => matrixCopy(weights);
  return {
    IW: connectionCells(net, "input", weightsOf),
    LW: connectionCells(net, "layers", weightsOf),
    b: Cell.column(net.layers.map(({ bias }) => (bias ? matrixCopy(bias) : new Matrix(0, 0)))),
  };
}

/** Gives new weights to a network that nothing else refers to yet. */
export function initialise(network: Network): Network {
  const { parts } = network;
  const initFcn = network.getField("initFcn");
  if (countOf(initFcn) === 0) return network;
  toChoice(initFcn, "net.initFcn", ["initlay"]);
  const layers = parts.net.layers.map((layer, i) => initialLayer(parts, layer, i));
  parts.net = { ...parts.net, layers };
  // A designed network has no initialisation functions, and nothing to go back to.
  if (parts.settings?.layers) parts.settings = { ...parts.settings, revert: snapshot(parts.net) };
  return network;
}

/**
 * A copy of the network with new starting weights, from its layers' `initFcn`. A radial-basis network has none, and
 * keeps its weights.
 */
export function init(net: Value): Network {
  return initialise(toNetwork(net, "init").copy());
}

/** A copy of the network with the weights that it had when it was last initialised. If they no longer fit, it gets new ones. */
export function revert(net: Value): Network {
  const network = toNetwork(net, "revert").copy();
  const saved = network.getField("revert");
  if (!(isStruct(saved) && saved.IW)) return initialise(network);
  try {
    for (const name of ["IW", "LW", "b"]) network.setField(name, saved[name]);
    return network;
  } catch (error) {
    if (error instanceof MatlabError) return initialise(network);
    throw error;
  }
}
