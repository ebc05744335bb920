/** Networks, handles, strings, tables, categories, dates and models have no open form in a MAT-file, so they go as structs that name their class. */

import { VERSION as NETWORK_VERSION } from "../../../src/networks/index.ts";
import { MatlabError } from "../../language/errors.ts";
import { storedHandle } from "../../language/scripts/stored-handles.ts";
import { Cell } from "../../language/values/cell.ts";
import { Collection } from "../../language/values/collection.ts";
import { toText } from "../../language/values/convert.ts";
import { isFunctionHandle, isText } from "../../language/values/inspect.ts";
import { StringArray } from "../../language/values/string-array.ts";
import { isStruct, type Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { ReadOnlyObject } from "../../library/read-only.ts";
import { Network } from "../../toolbox/networks/network.ts";
import { networkFromStruct, networkToStruct } from "../../toolbox/networks/stored.ts";
import { builderOf } from "./stored-objects.ts";

const OBJECT_VERSION: number = 1;

/** The struct that stands for such a value; any other value as it is. */
export function toTagged(value: Value): Value {
  if (value instanceof Network) {
    return { radbasClass: "network", radbasVersion: NETWORK_VERSION, ...networkToStruct(value) };
  }
  if (isFunctionHandle(value) && value.source && (value.workspace || value.target)) {
    const { source: text, workspace = {} } = value;
    return { radbasClass: "function_handle", radbasVersion: OBJECT_VERSION, text, workspace };
  }
  if ((value instanceof Collection || value instanceof ReadOnlyObject) && builderOf(value.className))
    return { radbasClass: value.className, radbasVersion: OBJECT_VERSION, ...value.toStruct?.() };
  if (!(value instanceof StringArray)) return value;
  const text = new Cell(
    value.size,
    value.items.map((item) => item ?? Number.NaN),
  );
  return { radbasClass: "string", radbasVersion: OBJECT_VERSION, text };
}

/** Undoes `toTagged`. An error's message completes "it was left out, because …". */
export function fromTagged(struct: Struct): Value {
  const { radbasClass, radbasVersion, text } = struct;
  if (typeof radbasClass !== "string" || typeof radbasVersion !== "number") return struct;
  const latest = radbasClass === "network" ? NETWORK_VERSION : OBJECT_VERSION;
  if (radbasVersion > latest) {
    throw new MatlabError(
      `it has format version ${radbasVersion}, and this release reads up to ${latest}: upgrade radbas`,
    );
  }
  if (radbasClass === "network") return networkFromStruct(struct, radbasVersion);
  if (radbasClass === "function_handle" && isText(text) && isStruct(struct.workspace))
    return storedHandle(toText(text, "text"), struct.workspace);
  const build = builderOf(radbasClass);
  if (build) return build(struct);
  if (radbasClass !== "string" || !(text instanceof Cell)) return struct;
  return new StringArray(
    text.size,
    text.items.map((item: Value) => (isText(item) ? toText(item, "text") : null)),
  );
}
