/** A network's JSON form: the struct of `stored.ts`, with a format name and version. */
import { MatlabError } from "../../language/errors.ts";
import { Cell } from "../../language/values/cell.ts";
import { toArrayValue } from "../../language/values/convert.ts";
import { describe } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { isStruct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import type { NetworkParts } from "./parts.ts";
import { partsToStruct } from "./stored.ts";

export const FORMAT: string = "radbas-network";
export const VERSION: number = 1;

/** Text, a finite number or a boolean stands for itself. */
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
  network: Encoded;
}

/** JSON has no NaN, Infinity or −0, so those go as text. */
function encodeNumber(x: number): number | string {
  return Object.is(x, -0) ? "-0" : Number.isFinite(x) ? x : String(x);
}

function encode(value: Value): Encoded {
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number" && encodeNumber(value) === value) return value;
  if (isStruct(value)) {
    return { fields: Object.fromEntries(Object.entries(value).map(([name, item]) => [name, encode(item)])) };
  }
  const array = typeof value === "function" ? undefined : toArrayValue(value, "A network's property");
  if (array instanceof Cell) return { size: array.size, cells: array.items.map(encode) };
  if (array instanceof Matrix)
    return { size: array.size, class: array.class, data: Array.from(array.data, encodeNumber) };
  throw new MatlabError(`This network holds ${describe(value)}, which JSON cannot. Remove it, or use save.`);
}

export function encodeNetwork(parts: NetworkParts): NetworkJSON {
  return { format: FORMAT, version: VERSION, network: encode(partsToStruct(parts)) };
}
