/** What a kind of network shows of itself, and which changes it takes. */
import { transposed } from "../../../src/dense.ts";
import {
  type Net,
  TRANSFERS,
  type TransferName,
  targetRange,
  withLayer,
} from "../../../src/networks/index.ts";
import { rowRanges } from "../../../src/rows.ts";
import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { copy } from "../../language/values/copy.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { type Port, plainPort } from "./components.ts";
import { type NetworkParts, wrap } from "./parts.ts";
import { type ComponentName, withConnection } from "./places.ts";
import { withComponentSettings } from "./settings.ts";
import type { PortView } from "./views.ts";

/** A new value for a property: `net.<name>{<index + 1>}.<property>`, which messages call `subject`. */
export interface Edit {
  readonly name: ComponentName;
  readonly index: number;
  readonly property: string;
  readonly subject: string;
  readonly value: Value;
}

export interface Rules {
  readonly port: PortView;
  /** The parts that a new value of a component's property changes. It throws if the change cannot be made. */
  editComponent(parts: NetworkParts, edit: Edit): Partial<NetworkParts>;
  /** The net after a new value for a property of its whole structure, such as `biasConnect`. */
  editStructure(net: Net, name: string, value: Value): Net;
  editSetting(settings: Struct, name: string, value: Value): Struct;
}

export function keepAsSetting({ net, settings }: NetworkParts, edit: Edit): Partial<NetworkParts> {
  const added = { [edit.property]: copy(edit.value) };
  return { settings: withComponentSettings(settings, net, edit.name, edit.index, added) };
}

export function editTransfer(net: Net, { index, value, subject }: Edit): Partial<NetworkParts> {
  const transfer = toChoice(value, subject, Object.keys(TRANSFERS) as TransferName[]);
  return { net: withLayer(net, index, { transfer }) };
}

/** A radial network does not record its inputs' range. The centres show where it has data. */
function radialPort(net: Net, side: "input" | "output"): Port {
  if (side === "output") return plainPort("Output", { ...net.output, range: targetRange(net) });
  const span = net.input.range ?? rowRanges(transposed(net.layers[0].connections[0].weights));
  return { ...plainPort("Input", net.input), processedRange: wrap(span).copy() };
}

/** A radial network is designed whole, so its structure stays as it is. */
export const RADIAL_RULES: Rules = {
  port: radialPort,
  editComponent(parts, edit) {
    const { name, index, property, subject, value } = edit;
    if (/^(?:name|userdata|range|learn|learnFcn|learnParam)$/.test(property))
      return keepAsSetting(parts, edit);
    if (property === "transferFcn") return editTransfer(parts.net, edit);
    if (name === "layerWeights" && property === "weightFcn") {
      const weightFunction = toChoice(value, subject, ["dotprod", "normprod"]);
      return { net: withConnection(parts.net, "layers", index, { weightFunction }) };
    }
    throw new MatlabError(
      `${subject} cannot be changed: only weights, biases, transfer functions and descriptions can. ` +
        "For another number of neurons, design a new network.",
    );
  },
  editStructure(_net, name) {
    throw new MatlabError(`net.${name} describes how the network is built, and cannot be changed.`);
  },
  editSetting: (settings, name, value) => ({ ...settings, [name]: copy(value) }),
};
