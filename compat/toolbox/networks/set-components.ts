/** Assignments such as `net.layers{2}.transferFcn = 'logsig'`. */

import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { countOf } from "../../language/values/inspect.ts";
import { formatSize, sameSize } from "../../language/values/size.ts";
import type { Struct } from "../../language/values/struct.ts";
import { isStruct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { isequal } from "../../library/arrays/isequal.ts";
import type { NetworkParts } from "./parts.ts";
import { toTransferName } from "./transfers.ts";

/** Properties with no effect on `sim`. What is assigned to them is kept in the settings, under the component's name. */
const DESCRIPTIVE: readonly string[] = ["name", "userdata", "range", "learn", "learnFcn", "learnParam"];

/** The items of a cell array that must have the shape of `old`. */
export function itemsLike(old: Cell, value: Value, name: string): Value[] {
  if (value instanceof Cell && sameSize(value.size, old.size)) return value.items;
  throw mismatch(`net.${name}`, `a ${formatSize(old.size)} cell array`, value);
}

/** Item `i` of a cell with two rows or one, as a message names it. */
export function placeIn(name: string, i: number): string {
  return `net.${name}{${/^[IL]W$|Weights$/.test(name) ? `${(i % 2) + 1},${(i >> 1) + 1}` : i + 1}}`;
}

/** Components as they are built, with the descriptive properties that have been assigned. */
export function withAssigned(built: Cell, assigned: Value | undefined): Cell {
  if (!(assigned instanceof Cell)) return built;
  const items = built.items.map((item, i) => {
    const own = assigned.items[i];
    return isStruct(item) && isStruct(own) ? { ...item, ...own } : item;
  });
  return new Cell(built.size, items);
}

function isUnchanged(old: Value | undefined, value: Value): boolean {
  return old !== undefined && (isequal(old, value) || (countOf(old) === 0 && countOf(value) === 0));
}

/** The change to a network that a new value of a property makes. */
function changeOf(parts: NetworkParts, subject: string, value: Value): Partial<NetworkParts> {
  if (subject === "net.layers{2}.transferFcn") return { outputTransfer: toTransferName(value, subject) };
  if (subject === "net.layers{1}.transferFcn" && !parts.kernel)
    return { hiddenTransfer: toTransferName(value, subject) };
  if (subject === "net.layerWeights{2,1}.weightFcn" && !parts.kernel)
    return { layerWeighting: toChoice(value, subject, ["dotprod", "normprod"]) };
  throw new MatlabError(
    `${subject} cannot be changed: only weights, biases, transfer functions and descriptions can. ` +
      "For another number of neurons, design a new network.",
  );
}

/** Takes over whatever `value` has changed in the components `built`. If one change is refused, none is made. */
export function setComponents(parts: NetworkParts, name: string, built: Cell, value: Value): void {
  const changes: Partial<NetworkParts> = {};
  const assigned = itemsLike(built, value, name).map((item, i): Struct => {
    const old = built.items[i];
    if (isUnchanged(old, item)) return {};
    if (!isStruct(old)) throw new MatlabError(`This network has no ${placeIn(name, i)}.`);
    if (!isStruct(item)) throw mismatch(placeIn(name, i), "a struct of properties", item);
    const own: Struct = {};
    for (const [property, given] of Object.entries(item)) {
      if (isUnchanged(old[property], given)) continue;
      if (DESCRIPTIVE.includes(property) && Object.hasOwn(old, property)) own[property] = copy(given);
      else Object.assign(changes, changeOf(parts, `${placeIn(name, i)}.${property}`, given));
    }
    return own;
  });
  Object.assign(parts, changes);
  parts.settings = { ...parts.settings, [name]: new Cell(built.size, assigned) };
}
