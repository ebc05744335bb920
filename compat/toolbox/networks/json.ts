/** A network's JSON form: the stored form of its net, with its name and settings. */
import { FORMAT, toJSONMatrix, toJSONNumber, toStored, VERSION } from "../../../src/networks/index.ts";
import { MatlabError } from "../../language/errors.ts";
import { Cell } from "../../language/values/cell.ts";
import { toArrayValue } from "../../language/values/convert.ts";
import { describe } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { isStruct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import type { NetworkParts } from "./parts.ts";

/** A setting. Text, a finite number or a boolean stands for itself. */
export type Encoded =
  | string
  | number
  | boolean
  | { size: readonly number[]; class: string; data: (number | string)[] }
  | { size: readonly number[]; cells: Encoded[] }
  | { fields: Record<string, Encoded> };

export interface NetworkJSON {
  format: string;
  version: number;
  name: string;
  settings?: Encoded;
}

function encode(value: Value): Encoded {
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number" && toJSONNumber(value) === value) return value;
  if (isStruct(value)) {
    return { fields: Object.fromEntries(Object.entries(value).map(([name, item]) => [name, encode(item)])) };
  }
  const array = typeof value === "function" ? undefined : toArrayValue(value, "A network's property");
  if (array instanceof Cell) return { size: array.size, cells: array.items.map(encode) };
  if (array instanceof Matrix)
    return { size: array.size, class: array.class, data: Array.from(array.data, toJSONNumber) };
  throw new MatlabError(`This network holds ${describe(value)}, which JSON cannot. Remove it, or use save.`);
}

export function encodeNetwork({ name, net, settings }: NetworkParts): NetworkJSON {
  const stored = toStored(net, toJSONMatrix);
  return {
    format: FORMAT,
    version: VERSION,
    name,
    ...stored,
    ...(settings && { settings: encode(settings) }),
  };
}
