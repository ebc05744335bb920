import { fromJSON, type StoredField } from "../../../src/networks/index.ts";
import { compute } from "../../language/engine.ts";
import { Cell } from "../../language/values/cell.ts";
import { isIntegerClass } from "../../language/values/classes.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { isStruct, isValidName } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { networkOf } from "./editable.ts";
import type { Network } from "./network.ts";

const MAX_NESTING: number = 64;

/** Undoes the encoding of settings in `json.ts`. */
function decode(field: StoredField, depth: number): Value {
  const { value } = field;
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") return value;
  if (depth > MAX_NESTING) throw field.damaged(`is nested more than ${MAX_NESTING} deep`);
  const fields = field.optional("fields");
  if (fields) {
    const names = Object.keys(Object(fields.value)).filter(isValidName);
    return Object.fromEntries(names.map((name) => [name, decode(fields.get(name), depth + 1)]));
  }
  const cells = field.optional("cells");
  if (cells)
    return new Cell(
      field.size(cells.value),
      cells.list().map((item) => decode(item, depth + 1)),
    );
  const { size, data } = field.array();
  const kind = field.get("class").text();
  if (kind === "double" || kind === "single" || kind === "logical" || kind === "char" || isIntegerClass(kind))
    return Matrix.of(size, data, kind);
  throw field.damaged(`has the unknown class ${JSON.stringify(kind)}`);
}

/**
 * The network that `JSON.stringify(net)` wrote, bit for bit. It takes the text, or what `JSON.parse` made of it.
 * A model from `radbas/models`, or its JSON, gives its network.
 * @helper
 */
export function networkFromJSON(json: unknown): Network {
  return compute("networkFromJSON", () => {
    const { net, record } = fromJSON(json);
    const stored = record.optional("settings");
    const settings = stored && decode(stored, 0);
    if (settings !== undefined && !isStruct(settings))
      throw record.get("settings").damaged("is not a struct");
    return networkOf({ name: record.get("name").text(), net, settings });
  });
}
