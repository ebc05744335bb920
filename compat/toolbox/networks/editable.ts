/** Networks whose structure a script may change, as it may a feed-forward network's. */
import { dense } from "../../../src/dense.ts";
import {
  type Connection,
  fitPort,
  INPUT,
  type Net,
  processedRange,
  withFittingWeights,
  withLayer,
  withOutput,
} from "../../../src/networks/index.ts";
import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { mismatch, toInteger } from "../../language/values/convert.ts";
import { formatSize } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { toNumericMatrix } from "../companions/data.ts";
import { withConsequences, withSetting } from "../training/settings.ts";
import { editPort, processedPort } from "./editable-ports.ts";
import { Network } from "./network.ts";
import type { NetworkParts } from "./parts.ts";
import { findConnection, withConnection } from "./places.ts";
import { type Edit, editTransfer, keepAsSetting, RADIAL_RULES, type Rules } from "./rules.ts";
import { withComponentSettings } from "./settings.ts";

/** Properties that only describe a component, or that training reads. */
const SETTINGS: RegExp = /^(?:name|userdata|learn|learnFcn|learnParam|initFcn|topologyFcn|distanceFcn)$/;

/** A layer's `size` is the product of its `dimensions`. The weights to and from it become zeros. */
function resizeLayer(
  { net, settings }: NetworkParts,
  { index, property, subject, value }: Edit,
): Partial<NetworkParts> {
  const lengths = property === "size" ? [value] : Array.from(toNumericMatrix(value, subject).data);
  const size = lengths.reduce<number>((count, length) => count * toInteger(length, subject, 0), 1);
  const dimensions = lengths.length === 1 ? size : toNumericMatrix(value, subject).copy();
  return {
    net:
      index === net.layers.length - 1
        ? withOutput(net, fitPort(net.output.steps, processedRange({ size, steps: [] })))
        : withFittingWeights(withLayer(net, index, { size })),
    settings: withComponentSettings(settings, net, "layers", index, { dimensions }),
  };
}

function editComponent(parts: NetworkParts, edit: Edit): Partial<NetworkParts> {
  const { net } = parts;
  const { name, index, property, subject, value } = edit;
  if (SETTINGS.test(property)) return keepAsSetting(parts, edit);
  if (property === "transferFcn") return editTransfer(net, edit);
  if (property === "netInputFcn")
    return { net: withLayer(net, index, { netInput: toChoice(value, subject, ["netsum", "netprod"]) }) };
  if (property === "weightFcn") {
    const weightFunction = toChoice(value, subject, ["dotprod", "normprod", "dist", "negdist"]);
    return {
      net: withConnection(net, name === "inputWeights" ? "input" : "layers", index, { weightFunction }),
    };
  }
  if (name === "layers" && (property === "size" || property === "dimensions"))
    return resizeLayer(parts, edit);
  const edited = name === "inputs" || name === "outputs" ? editPort(net, edit) : undefined;
  if (edited) return { net: edited };
  throw new MatlabError(
    property === "delays"
      ? `${subject} cannot be changed: networks with tapped delays are outside radbas's scope.`
      : `${subject} follows from the network's other properties, and cannot be changed.`,
  );
}

/** Connects and disconnects biases, the input and layers. New weights are zeros. */
function editStructure(net: Net, name: string, value: Value): Net {
  if (!/^(?:bias|input|layer)Connect$/.test(name)) return RADIAL_RULES.editStructure(net, name, value);
  const { length } = net.layers;
  const size = [length, name === "layerConnect" ? length : 1];
  const { rows, columns, data } = toNumericMatrix(value, `net.${name}`);
  if (rows !== size[0] || columns !== size[1] || data.some((flag) => flag !== 0 && flag !== 1))
    throw mismatch(`net.${name}`, `a ${formatSize(size)} matrix of 0 and 1`, value);

  const connectionOf = (target: number, source: number): Connection[] => {
    const old = findConnection(net, target, source);
    const isSet = name === (source === INPUT ? "inputConnect" : "layerConnect");
    if (!(isSet ? data[target + length * Math.max(0, source)] : old)) return [];
    if (old || source < target) return [old ?? { source, weightFunction: "dotprod", weights: dense(0, 0) }];
    throw new MatlabError(`net.layerConnect: layer ${target + 1} can read only the layers before it.`);
  };
  const sources = [INPUT, ...net.layers.keys()];
  const layers = net.layers.map((layer, i) => ({
    ...layer,
    bias: name !== "biasConnect" ? layer.bias : data[i] ? (layer.bias ?? dense(0, 0)) : undefined,
    connections: sources.flatMap((source) => connectionOf(i, source)),
  }));
  return withFittingWeights({ ...net, layers });
}

const EDITABLE_RULES: Rules = {
  port: processedPort,
  editComponent: (parts, edit) => withConsequences({ ...parts, ...editComponent(parts, edit) }, edit),
  editStructure,
  editSetting: withSetting,
};

/** A network with processing, sizes and connections that can be assigned. Radial networks leave this code out of a bundle. */
export class EditableNetwork extends Network {
  /** @internal */
  override get rules(): Rules {
    return EDITABLE_RULES;
  }
}

/** The network for any net. One that is radial, and has no processing, keeps its structure as a designed one does. */
export function networkOf(parts: NetworkParts): Network {
  const { input, layers, output } = parts.net;
  const isRadial =
    layers.length === 2 && layers[0].netInput === "netprod" && findConnection(parts.net, 0, INPUT);
  return new (isRadial && input.steps.length + output.steps.length === 0 ? Network : EditableNetwork)(parts);
}
