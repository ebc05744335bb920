/** A network as a plain struct, which is how a MAT-file holds it. */
import { DataError } from "../../../src/errors.ts";
import { fromStored, type Stored, StoredField, toStored } from "../../../src/networks/index.ts";
import { MatlabError } from "../../language/errors.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toText } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { isStruct, type Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { networkOf } from "./editable.ts";
import type { Network } from "./network.ts";
import { matrixCopy } from "./parts.ts";

function mapFields<From, To>(record: Record<string, From>, convert: (field: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, field]) => [name, convert(field)]));
}

function listsAsCells(stored: Stored<Matrix>): Value {
  if (Array.isArray(stored)) return Cell.row(stored.map(listsAsCells));
  return typeof stored !== "object" || stored instanceof Matrix ? stored : mapFields(stored, listsAsCells);
}

function cellsAsLists(value: unknown): unknown {
  if (value instanceof Cell) return value.items.map(cellsAsLists);
  if (value instanceof Matrix) return { size: value.size, data: value.data };
  if (Array.isArray(value)) return value.map(cellsAsLists);
  return isStruct(value) ? mapFields(value, cellsAsLists) : value;
}

export function networkToStruct({ parts: { name, net, settings } }: Network): Struct {
  return { name, ...mapFields(toStored(net, matrixCopy), listsAsCells), ...(settings && { settings }) };
}

/** Checks and copies what `networkToStruct` gives, in this or an earlier version. Lists may be cells or arrays. */
export function networkFromStruct(
  { name, settings, ...stored }: Record<string, unknown>,
  version: number,
): Network {
  if (settings !== undefined && !isStruct(settings))
    throw mismatch("the network is damaged: settings", "a struct", settings as Value);
  try {
    return networkOf({
      name: toText(name as Value, "the network is damaged: name"),
      net: fromStored(new StoredField(cellsAsLists(stored)), version),
      settings: settings && copy(settings),
    });
  } catch (error) {
    throw error instanceof DataError ? new MatlabError(error.message, "radbas:damagedNetwork") : error;
  }
}
