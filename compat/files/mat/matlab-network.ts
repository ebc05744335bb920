/** MATLAB's saved `network` objects. An error's message completes "it was left out, because …". */
import { gainsOf, TRANSFERS, VERSION } from "../../../src/networks/index.ts";
import { MatlabError } from "../../language/errors.ts";
import { Cell } from "../../language/values/cell.ts";
import { toMatrix, toNumber } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { isStruct, type Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import type { Network } from "../../toolbox/networks/network.ts";
import { defaultSettings } from "../../toolbox/networks/settings.ts";
import { networkFromStruct } from "../../toolbox/networks/stored.ts";

const DAMAGED: string = "the network is damaged";

/** For each kind of component, the properties that describe it or that training reads. */
const COMPONENT_SETTINGS: Readonly<Record<string, readonly string[]>> = {
  inputs: ["name"],
  layers: ["name", "initFcn", "dimensions", "topologyFcn", "distanceFcn"],
  outputs: ["name"],
  biases: ["initFcn", "learn", "learnFcn", "learnParam"],
  inputWeights: ["initFcn", "learn", "learnFcn", "learnParam"],
  layerWeights: ["initFcn", "learn", "learnFcn", "learnParam"],
};

function itemsOf(cell: Value | undefined): Value[] {
  return cell instanceof Cell ? cell.items : [];
}

/** The struct in a cell at a 0-based linear index. */
function partOf(cell: Value | undefined, index: number): Struct {
  const part = itemsOf(cell)[index];
  return isStruct(part) ? part : {};
}

function numbersOf(value: Value | undefined, label: string): Float64Array {
  return toMatrix(value, `${DAMAGED}: ${label}`).data;
}

/** A setting as text: a function's name, or numbers in column order. */
function spell(value: Value | undefined): string {
  if (value === undefined || countOf(value) === 0) return "none";
  return typeof value === "string" ? value : numbersOf(value, "a setting").join(" ");
}

/** Gives a setting that bears on `sim`, as text, if it is one that radbas can run. */
function supported(label: string, found: Value | undefined, allowed: readonly string[]): string {
  if (allowed.includes(spell(found))) return spell(found);
  throw new MatlabError(`it is a network whose ${label} is ${spell(found)}, which radbas cannot run`);
}

/** A processing function's settings as a stored step. Older releases saved fewer fields. */
function storedStep(name: string, settings: Struct): Struct {
  const numbers = (field: string): Float64Array => numbersOf(settings[field], `${name}'s ${field}`);
  if (name === "removeconstantrows") {
    const constants = new Matrix(numbers("keep").length + numbers("remove").length, 1);
    for (const [i, row] of numbers("remove").entries()) constants.data[row - 1] = numbers("value")[i];
    return { ...settings, name, constants };
  }
  if (name === "fixunknowns" || settings.gain !== undefined) return { ...settings, name };
  const { gain, xoffset } =
    name === "mapstd"
      ? gainsOf(numbers("xmean"), numbers("xstd"), numbers("ymean")[0], numbers("ystd")[0])
      : gainsOf(numbers("xmin"), numbers("xrange"), numbers("ymin")[0], numbers("yrange")[0]);
  return { ...settings, name, gain: Matrix.column(gain), xoffset: Matrix.column(xoffset) };
}

function storedPort({ size, range, processFcns, processSettings }: Struct, label: string): object {
  const steps = itemsOf(processFcns).flatMap((given, i) => {
    const settings = partOf(processSettings, i);
    // MATLAB passes over a function that says it changes nothing.
    if (spell(settings.no_change) === "1") return [];
    const known = ["mapminmax", "mapstd", "removeconstantrows", "fixunknowns"];
    return storedStep(supported(`${label}.processFcns{${i + 1}}`, given, known), settings);
  });
  return { size, range, steps };
}

function storedLayer(net: Struct, index: number, count: number): object {
  const connections = Array.from({ length: count + 1 }, (_, source) => {
    const at = index + count * Math.max(0, source - 1);
    const [kind, weights] = source === 0 ? ["input", net.IW] : ["layer", net.LW];
    if (!numbersOf(net[`${kind}Connect`], `${kind}Connect`)[at]) return [];
    const label = `${kind}Weights{${index + 1},${Math.max(1, source)}}`;
    const { delays, weightFcn } = partOf(net[`${kind}Weights`], at);
    // Only a layer's feedback, as in an Elman network, may be delayed.
    const isFeedback = source > index;
    if (!isFeedback) supported(`${label}.delays`, delays, ["0"]);
    const weightFunction = supported(`${label}.weightFcn`, weightFcn, [
      "dotprod",
      "normprod",
      "dist",
      "negdist",
    ]);
    return { source, delays: isFeedback ? delays : undefined, weightFunction, weights: itemsOf(weights)[at] };
  });
  const { size, netInputFcn, transferFcn } = partOf(net.layers, index);
  return {
    size,
    connections: connections.flat(),
    bias: numbersOf(net.biasConnect, "biasConnect")[index] ? (itemsOf(net.b)[index] ?? "") : undefined,
    netInput: supported(`layers{${index + 1}}.netInputFcn`, netInputFcn, ["netsum", "netprod"]),
    transfer: supported(`layers{${index + 1}}.transferFcn`, transferFcn, Object.keys(TRANSFERS)),
  };
}

/** Those of the named fields that hold something. MATLAB saves `[]` for the others. */
function filledFields(struct: Struct, names: readonly string[]): Struct {
  return Object.fromEntries(
    Object.entries(struct).filter(([name, value]) => names.includes(name) && countOf(value) > 0),
  );
}

function settingsOf(net: Struct): Struct {
  const settings = filledFields(net, Object.keys(defaultSettings()));
  for (const [name, kept] of Object.entries(COMPONENT_SETTINGS))
    settings[name] = Cell.column(itemsOf(net[name]).map((_, i) => filledFields(partOf(net[name], i), kept)));
  return settings;
}

/** A network with one input, one output at its last layer and no tapped delays. All that bears on `sim` is checked. */
export function fromMatlabNetwork(net: Struct): Network {
  const count = itemsOf(net.layers).length;
  if (count === 0 || count !== toNumber(net.numLayers, `${DAMAGED}: numLayers`))
    throw new MatlabError(`${DAMAGED}: numLayers does not count its layers`);
  supported("numInputs", net.numInputs, ["1"]);
  supported("outputConnect", net.outputConnect, [`${"0 ".repeat(count - 1)}1`]);
  const stored = {
    name: typeof net.name === "string" ? net.name : "",
    layers: Array.from({ length: count }, (_, index) => storedLayer(net, index, count)),
    input: storedPort(partOf(net.inputs, 0), "inputs{1}"),
    output: storedPort(partOf(net.outputs, count - 1), `outputs{${count}}`),
    settings: settingsOf(net),
  };
  return networkFromStruct(stored, VERSION);
}
