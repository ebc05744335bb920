/** Reading and assigning a network's properties by name. */
import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toNumber, toText } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import { formatSize, sameSize } from "../../language/values/size.ts";
import { isStruct, type Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { toTable } from "../companions/data.ts";
import type { NetworkParts } from "./parts.ts";
import { ownCopy } from "./storage.ts";
import { VIEWS, type Views } from "./views.ts";

/** The properties that scripts set out of habit. Only `performFcn` and `performParam` have an effect, on `perform`. */
function defaultSettings(): Struct {
  return {
    performFcn: "mse",
    performParam: { regularization: 0, normalization: "none" },
    trainFcn: "",
    trainParam: {},
    divideFcn: "",
    divideParam: {},
    divideMode: "sample",
    adaptFcn: "",
    adaptParam: {},
    initFcn: "initlay",
    plotFcns: new Cell([0, 0], []),
    userdata: {},
  };
}

export function propertyNames(): string[] {
  return ["name", ...Object.keys(VIEWS), ...Object.keys(defaultSettings())];
}

/** MATLAB finds a network's properties in any letter case. */
function canonicalName(name: string): string {
  if (Object.hasOwn(VIEWS, name)) return name;
  const found = propertyNames().find((known) => known.toLowerCase() === name.toLowerCase());
  if (found) return found;
  throw new MatlabError(`A network has no property '${name}'. It has ${propertyNames().join(", ")}.`);
}

function isView(name: string): name is keyof Views {
  return Object.hasOwn(VIEWS, name);
}

export function getProperty(parts: NetworkParts, given: string): Value {
  const name = canonicalName(given);
  if (name === "name") return parts.name;
  return isView(name) ? VIEWS[name](parts) : (parts.settings?.[name] ?? defaultSettings()[name]);
}

/** The items of a cell array that must have the shape of `old`. */
function itemsLike(old: Cell, value: Value, name: string): Value[] {
  if (value instanceof Cell && sameSize(value.size, old.size)) return value.items;
  throw mismatch(`net.${name}`, `a ${formatSize(old.size)} cell array`, value);
}

/** Copies of the matrices in a cell of weights, each of which must keep its shape. */
function toWeights(old: Cell<Matrix>, value: Value, name: string): Matrix[] {
  return itemsLike(old, value, name).map((item, i) => {
    const subject = `net.${name}{${(i % 2) + 1}${name === "b" ? "" : `,${(i >> 1) + 1}`}}`;
    const { rows, columns, count } = old.items[i];
    const matrix = toTable(item, subject);
    if (count === 0 ? matrix.count === 0 : matrix.rows === rows && matrix.columns === columns)
      return ownCopy(matrix);
    throw new MatlabError(
      `${subject} must be a ${rows}-by-${columns} matrix. It is ${formatSize(matrix.size)}.`,
    );
  });
}

function setLayers(parts: NetworkParts, value: Value): void {
  const old = VIEWS.layers(parts);
  const [hidden, output] = itemsLike(old, value, "layers").map((layer, i) => {
    const subject = `net.layers{${i + 1}}`;
    if (!isStruct(layer)) throw mismatch(subject, "a layer", layer);
    const { size, netInputFcn } = old.items[i];
    if (
      toNumber(layer.size, `${subject}.size`) !== size ||
      layer.netInputFcn !== netInputFcn ||
      Object.keys(layer).length > 3
    ) {
      throw new MatlabError(`Of ${subject}, only transferFcn can be changed.`);
    }
    return layer.transferFcn;
  });
  const outputTransfer = toChoice(output, "net.layers{2}.transferFcn", ["purelin", "compet"]);
  if (parts.kernel) toChoice(hidden, "net.layers{1}.transferFcn", [parts.kernel.name]);
  else parts.hiddenTransfer = toChoice(hidden, "net.layers{1}.transferFcn", ["radbas", "radbasn"]);
  parts.outputTransfer = outputTransfer;
}

export function setProperty(parts: NetworkParts, given: string, value: Value): void {
  const name = canonicalName(given);
  if (name === "name") parts.name = toText(value, "net.name");
  else if (name === "IW") [parts.centres] = toWeights(VIEWS.IW(parts), value, name);
  else if (name === "LW") [, parts.weights] = toWeights(VIEWS.LW(parts), value, name);
  else if (name === "b") {
    const [biases, offsets] = toWeights(VIEWS.b(parts), value, name);
    parts.biases = biases;
    parts.offsets &&= offsets;
  } else if (name === "layers") setLayers(parts, value);
  else if (isView(name))
    throw new MatlabError(`net.${name} describes how the network is built, and cannot be changed.`);
  else parts.settings = { ...parts.settings, [name]: copy(value) };
}
