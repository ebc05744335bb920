/** MATLAB's saved `network` objects. An error's message completes "it was left out, because …". */
import { MatlabError } from "../../language/errors.ts";
import { Cell } from "../../language/values/cell.ts";
import { toMatrix } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { isStruct, type Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { Network } from "../../toolbox/networks/network.ts";
import { partsFromStruct } from "../../toolbox/networks/stored.ts";

/** A cell's element by its 1-based linear index, or `[]`. */
function elementOf(cell: Value | undefined, index: number): Value {
  return (cell instanceof Cell ? cell.items[index - 1] : undefined) ?? new Matrix(0, 0);
}

function partOf(cell: Value | undefined, index: number): Struct {
  const part = elementOf(cell, index);
  return isStruct(part) ? part : {};
}

/** A setting as text: a function's name, or numbers in column order. */
function spell(value: Value | undefined): string {
  if (value === undefined || countOf(value) === 0) return "none";
  if (value instanceof Cell) return value.items.map(spell).join(", ");
  return typeof value === "string"
    ? value
    : toMatrix(value, "the network is damaged: a setting").data.join(" ");
}

/** A network of newrb, newrbe, newgrnn or newpnn. Every setting that bears on `sim` is checked. */
export function fromMatlabNetwork(net: Struct): Network {
  const name = typeof net.name === "string" ? net.name : "";
  const [hidden, output] = [partOf(net.layers, 1), partOf(net.layers, 2)];
  const [inputWeight, layerWeight] = [partOf(net.inputWeights, 1), partOf(net.layerWeights, 2)];
  const settings: [label: string, found: Value | undefined, ...allowed: string[]][] = [
    ["layers{1}.transferFcn", hidden.transferFcn, "radbas", "radbasn"],
    ["numLayers", net.numLayers, "2"],
    ["numInputs", net.numInputs, "1"],
    ["layers{2}.transferFcn", output.transferFcn, "purelin", "compet"],
    ["layers{1}.netInputFcn", hidden.netInputFcn, "netprod"],
    ["layers{2}.netInputFcn", output.netInputFcn, "netsum"],
    ["inputWeights{1,1}.weightFcn", inputWeight.weightFcn, "dist"],
    ["layerWeights{2,1}.weightFcn", layerWeight.weightFcn, "dotprod", "normprod"],
    ["inputWeights{1,1}.delays", inputWeight.delays, "0"],
    ["layerWeights{2,1}.delays", layerWeight.delays, "0"],
    ["inputConnect", net.inputConnect, "1 0"],
    ["layerConnect", net.layerConnect, "0 1 0 0"],
    ["outputConnect", net.outputConnect, "0 1"],
    ["biasConnect", net.biasConnect, "1 1", "1 0"],
    ["inputs{1}.processFcns", partOf(net.inputs, 1).processFcns, "none"],
    ["outputs{2}.processFcns", partOf(net.outputs, 2).processFcns, "none"],
  ];
  for (const [label, found, ...allowed] of settings) {
    if (allowed.includes(spell(found))) continue;
    throw new MatlabError(
      `it is a${name && ` '${name}'`} network whose ${label} is ${spell(found)}. ` +
        "radbas runs the networks of newrb, newrbe, newgrnn and newpnn",
    );
  }
  const stored: Struct = {
    name,
    IW: elementOf(net.IW, 1),
    b1: elementOf(net.b, 1),
    LW: elementOf(net.LW, 2),
    b2: spell(net.biasConnect) === "1 1" ? elementOf(net.b, 2) : new Matrix(0, 0),
    hiddenTransferFcn: hidden.transferFcn,
    layerWeightFcn: layerWeight.weightFcn,
    outputTransferFcn: output.transferFcn,
    ...(net.userdata !== undefined && { settings: { userdata: net.userdata } }),
  };
  return new Network(partsFromStruct(stored, "the network is damaged"));
}
