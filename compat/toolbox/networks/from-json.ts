import { MatlabError, reasonOf } from "../../language/errors.ts";
import { Cell } from "../../language/values/cell.ts";
import { isIntegerClass } from "../../language/values/classes.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { elementCount } from "../../language/values/size.ts";
import { isStruct, isValidName } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { FORMAT, VERSION } from "./json.ts";
import { Network } from "./network.ts";
import { partsFromStruct } from "./stored.ts";

const MAX_NESTING: number = 64;
const SPECIAL_NUMBERS: readonly unknown[] = ["NaN", "Infinity", "-Infinity", "-0"];
const DAMAGED: string = "networkFromJSON: the network is damaged";

function damaged(cause: string): MatlabError {
  return new MatlabError(`${DAMAGED}: ${cause}.`, "radbas:damagedNetwork");
}

function entriesOf(json: unknown): Record<string, unknown> {
  return typeof json === "object" && json !== null ? { ...json } : {};
}

function decodeNumber(json: unknown, place: string): number {
  if (typeof json === "number" || SPECIAL_NUMBERS.includes(json)) return Number(json);
  throw damaged(`${place} holds ${JSON.stringify(json)} where a number should be`);
}

function decode(json: unknown, place: string, depth: number): Value {
  if (typeof json === "string" || typeof json === "number" || typeof json === "boolean") return json;
  if (depth > MAX_NESTING) throw damaged(`it is nested more than ${MAX_NESTING} deep`);
  const { fields, size, cells, data, class: kind } = entriesOf(json);
  if (fields !== undefined) {
    const entries = Object.entries(entriesOf(fields)).filter(([name]) => isValidName(name));
    return Object.fromEntries(entries.map(([name, item]) => [name, decode(item, name, depth + 1)]));
  }

  const items = cells ?? data;
  const isSize = Array.isArray(size) && size.length >= 2 && size.every((n) => Number.isInteger(n) && n >= 0);
  if (!isSize || !Array.isArray(items)) throw damaged(`${place} lacks its size or its elements`);
  if (items.length !== elementCount(size))
    throw damaged(`${place} is ${size.join("×")} but has ${items.length} elements`);
  if (cells)
    return new Cell(
      size,
      items.map((item) => decode(item, place, depth + 1)),
    );
  if (
    kind === "double" ||
    kind === "single" ||
    kind === "logical" ||
    kind === "char" ||
    (typeof kind === "string" && isIntegerClass(kind))
  ) {
    return Matrix.of(
      size,
      Float64Array.from(items, (item) => decodeNumber(item, place)),
      kind,
    );
  }
  throw damaged(`${place} has the unknown class ${JSON.stringify(kind)}`);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw damaged(`it is not valid JSON (${reasonOf(error)})`);
  }
}

/**
 * The network that `JSON.stringify(net)` wrote, bit for bit. It takes the text, or what `JSON.parse` made of it.
 * @helper
 */
export function networkFromJSON(json: unknown): Network {
  const { format, version, network } = entriesOf(typeof json === "string" ? parse(json) : json);
  if (format !== FORMAT)
    throw new MatlabError(`networkFromJSON: this is not a network; its "format" is not "${FORMAT}".`);
  if (typeof version === "number" && version > VERSION) {
    throw new MatlabError(
      `networkFromJSON: the network has format version ${version}, and this release reads up to ${VERSION}. Upgrade radbas.`,
    );
  }
  if (version !== VERSION) throw damaged("it has no valid version");
  const struct = decode(network, "network", 0);
  if (!isStruct(struct)) throw damaged("it has no weights");
  return new Network(partsFromStruct(struct, DAMAGED));
}
