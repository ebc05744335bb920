/** Reading and assigning a network's properties by name. */
import { type Net, ownCopy, withLayer } from "../../../src/networks/index.ts";
import { MatlabError } from "../../language/errors.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toText } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import { formatSize, sameSize } from "../../language/values/size.ts";
import { ignoreCase, isStruct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { isequaln } from "../../library/arrays/isequal.ts";
import { toNumericMatrix } from "../companions/data.ts";
import type { NetworkParts } from "./parts.ts";
import { type ComponentName, findConnection, linkAt, placeIn, withConnection } from "./places.ts";
import type { Rules } from "./rules.ts";
import { defaultSettings, withAssigned } from "./settings.ts";
import { VIEWS, type Views } from "./views.ts";

export function propertyNames(): string[] {
  return ["name", ...Object.keys(VIEWS), "input", "output", ...Object.keys(defaultSettings())];
}

/** MATLAB finds a network's properties in any letter case. */
function canonicalName(name: string, names: string[], owner: string): string {
  const found = names.find((known) => known.toLowerCase() === name.toLowerCase());
  if (found) return found;
  throw new MatlabError(`${owner} has no property '${name}'. It has ${names.join(", ")}.`);
}

function isView(name: string): name is keyof Views {
  return Object.hasOwn(VIEWS, name);
}

function propertyName(name: string): string {
  return isView(name) ? name : canonicalName(name, propertyNames(), "A network");
}

function isWeights(name: string): name is "IW" | "LW" | "b" {
  return name === "IW" || name === "LW" || name === "b";
}

export function getProperty(parts: NetworkParts, rules: Rules, given: string): Value {
  const name = propertyName(given);
  if (name === "name") return parts.name;
  if (name === "input" || name === "output") {
    const { items } = getProperty(parts, rules, `${name}s`) as Cell;
    return items[items.length - 1];
  }
  const assigned = parts.settings?.[name];
  if (!isView(name)) return assigned ?? defaultSettings()[name];
  const view = VIEWS[name](parts, rules.port);
  if (!(view instanceof Cell) || isWeights(name)) return view;
  const components = assigned === undefined ? view : withAssigned(view, assigned);
  for (const item of components.items) if (isStruct(item)) ignoreCase(item);
  return components;
}

/** The items of a cell array that must have the given size. */
function itemsOf(value: Value, size: readonly number[], name: string): Value[] {
  if (value instanceof Cell && sameSize(value.size, size)) return value.items;
  throw mismatch(`net.${name}`, `a ${formatSize(size)} cell array`, value);
}

/** The net with copies of the matrices in a cell array, each of which must keep its shape. */
function withWeights(before: Net, name: "IW" | "LW" | "b", value: Value): Net {
  const { length } = before.layers;
  const links = name === "IW" ? "input" : "layers";
  return itemsOf(value, [length, name === "LW" ? length : 1], name).reduce<Net>((net, item, i) => {
    const subject = placeIn(net, name, i);
    const old = name === "b" ? net.layers[i].bias : findConnection(net, ...linkAt(net, links, i))?.weights;
    const { rows = 0, columns = 0 } = old ?? {};
    const matrix = toNumericMatrix(item, subject);
    if (rows * columns === 0 && matrix.count === 0) return net;
    if (matrix.rows !== rows || matrix.columns !== columns) {
      const advice = net.input.size === 0 ? " Configure the network for its data first." : "";
      throw new MatlabError(
        `${subject} must be a ${rows}-by-${columns} matrix. It is ${formatSize(matrix.size)}.${advice}`,
      );
    }
    const own = ownCopy(matrix);
    return name === "b" ? withLayer(net, i, { bias: own }) : withConnection(net, links, i, { weights: own });
  }, before);
}

function isUnchanged(old: Value, value: Value): boolean {
  return (countOf(old) === 0 && countOf(value) === 0) || isequaln(old, value);
}

/** Takes over whatever `value` has changed in the components `shown`. If one change is refused, none is made. */
function setComponents(
  parts: NetworkParts,
  rules: Rules,
  name: ComponentName,
  shown: Cell,
  value: Value,
): void {
  const draft = { ...parts };
  itemsOf(value, shown.size, name).forEach((item, index) => {
    const old = shown.items[index];
    const place = placeIn(parts.net, name, index);
    if (isUnchanged(old, item)) return;
    if (!isStruct(old)) throw new MatlabError(`This network has no ${place}.`);
    if (!isStruct(item)) throw mismatch(place, "a struct of properties", item);
    for (const [given, value] of Object.entries(item)) {
      const property = canonicalName(given, Object.keys(old), place);
      if (isUnchanged(old[property], value)) continue;
      const subject = `${place}.${property}`;
      Object.assign(draft, rules.editComponent(draft, { name, index, property, subject, value }));
    }
  });
  Object.assign(parts, draft);
}

export function setProperty(parts: NetworkParts, rules: Rules, given: string, value: Value): void {
  const name = propertyName(given);
  if (name === "name") parts.name = toText(value, "net.name");
  else if (name === "input" || name === "output") {
    const { size, items } = getProperty(parts, rules, `${name}s`) as Cell;
    setProperty(parts, rules, `${name}s`, new Cell(size, items.with(-1, value)));
  } else if (isWeights(name)) {
    parts.net = withWeights(parts.net, name, value);
    parts.checked = false;
  } else if (isView(name)) {
    const shown = getProperty(parts, rules, name);
    if (shown instanceof Cell) setComponents(parts, rules, name as ComponentName, shown, value);
    else if (!isequaln(shown, value)) parts.net = rules.editStructure(parts.net, name, value);
  } else parts.settings = rules.editSetting(parts.settings ?? {}, name, value);
}
