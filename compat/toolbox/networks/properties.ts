/** Reading and assigning a network's properties by name. */

import { MatlabError } from "../../language/errors.ts";
import { Cell } from "../../language/values/cell.ts";
import { toText } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import { formatSize } from "../../language/values/size.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { isequal } from "../../library/arrays/isequal.ts";
import { toTable } from "../companions/data.ts";
import type { NetworkParts } from "./parts.ts";
import { itemsLike, placeIn, setComponents, withAssigned } from "./set-components.ts";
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
    derivFcn: "defaultderiv",
    plotFcns: new Cell([1, 0], []),
    plotParams: new Cell([1, 0], []),
    efficiency: { cacheDelayedInputs: true, flattenTime: true, memoryReduction: 1 },
    sampleTime: 1,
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
  const assigned = parts.settings?.[name];
  if (!isView(name)) return assigned ?? defaultSettings()[name];
  const view = VIEWS[name](parts);
  return view instanceof Cell ? withAssigned(view, assigned) : view;
}

/** Copies of the matrices in a cell of weights, each of which must keep its shape. */
function toWeights(old: Cell<Matrix>, value: Value, name: string): Matrix[] {
  return itemsLike(old, value, name).map((item, i) => {
    const subject = placeIn(name, i);
    const { rows, columns, count } = old.items[i];
    const matrix = toTable(item, subject);
    if (count === 0 ? matrix.count === 0 : matrix.rows === rows && matrix.columns === columns)
      return ownCopy(matrix);
    throw new MatlabError(
      `${subject} must be a ${rows}-by-${columns} matrix. It is ${formatSize(matrix.size)}.`,
    );
  });
}

function setStructure(parts: NetworkParts, name: keyof Views, value: Value): void {
  const built = VIEWS[name](parts);
  if (built instanceof Cell) setComponents(parts, name, built, value);
  else if (!isequal(built, value))
    throw new MatlabError(`net.${name} describes how the network is built, and cannot be changed.`);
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
  } else if (isView(name)) setStructure(parts, name, value);
  else parts.settings = { ...parts.settings, [name]: copy(value) };
}
