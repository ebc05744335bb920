import { dispatch } from "../../language/dispatch.ts";
import { operandBeside } from "../../language/operators/promotion.ts";
import { Cell } from "../../language/values/cell.ts";
import { Collection } from "../../language/values/collection.ts";
import { toArrayValue } from "../../language/values/convert.ts";
import { classOf, isFunctionHandle } from "../../language/values/inspect.ts";
import type { Instance } from "../../language/values/instance.ts";
import { InstanceArray } from "../../language/values/instance-array.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { sameSize } from "../../language/values/size.ts";
import { StringArray } from "../../language/values/string-array.ts";
import { toStringArray } from "../../language/values/strings.ts";
import type { Struct } from "../../language/values/struct.ts";
import { StructArray } from "../../language/values/struct-array.ts";
import type { Value } from "../../language/values/value.ts";

function equalNumbers(a: Float64Array, b: Float64Array, nanEqual: boolean): boolean {
  for (let i = 0; i < a.length; i++) {
    if (a[i] !== b[i] && !(nanEqual && Number.isNaN(a[i]) && Number.isNaN(b[i]))) return false;
  }
  return true;
}

function equalStructs(a: Struct, b: Struct, nanEqual: boolean): boolean {
  const names = Object.keys(a);
  if (names.length !== Object.keys(b).length) return false;
  return names.every((name) => Object.hasOwn(b, name) && equal(a[name], b[name], nanEqual));
}

/** What there is to compare of an object. A handle, whose copy is itself, equals only itself. */
function stateOf(object: Instance): Value | undefined {
  if (object.toStruct) return object.toStruct();
  if (object.copy() === object) return undefined;
  return Cell.row(object.fieldNames().map((name) => object.getField(name)));
}

function equalObjects(a: Instance | null, b: Instance | null, nanEqual: boolean): boolean {
  if (a === b) return true;
  if (!a || !b || a.className !== b.className) return false;
  const [x, y] = [stateOf(a), stateOf(b)];
  return x !== undefined && y !== undefined && equal(x, y, nanEqual);
}

function equalStrings(a: Value, b: Value, nanEqual: boolean): boolean {
  if (![a, b].every((value) => ["string", "char"].includes(classOf(value)))) return false;
  const [x, y] = [toStringArray(a, "isequal"), toStringArray(b, "isequal")];
  return (
    sameSize(x.size, y.size) && x.items.every((item, k) => item === y.items[k] && (nanEqual || item !== null))
  );
}

function equal(a: Value, b: Value, nanEqual: boolean): boolean {
  if (typeof a === typeof b && typeof a !== "object" && typeof a !== "function") {
    return a === b || (nanEqual && Object.is(a, b));
  }
  if (isFunctionHandle(a) || isFunctionHandle(b)) return a === b;
  if (a instanceof Collection || b instanceof Collection) {
    const overloaded = dispatch<boolean>(nanEqual ? "isequaln" : "isequal", a, b);
    return overloaded ?? (a instanceof Collection && b instanceof Collection && equalObjects(a, b, nanEqual));
  }
  if (a instanceof StringArray || b instanceof StringArray) return equalStrings(a, b, nanEqual);
  const [x, y] = [toArrayValue(a, "isequal: an argument"), toArrayValue(b, "isequal: an argument")];
  if (!sameSize(x.size, y.size)) return false;
  if (x instanceof Matrix && y instanceof Matrix) {
    return equalNumbers(operandBeside(x, y).data, operandBeside(y, x).data, nanEqual);
  }
  if (x instanceof Cell && y instanceof Cell)
    return x.items.every((item, k) => equal(item, y.items[k], nanEqual));
  if (x instanceof StructArray && y instanceof StructArray) {
    return (
      equalStructs(x.blank(), y.blank(), nanEqual) &&
      x.items.every((item, k) => equalStructs(item, y.items[k], nanEqual))
    );
  }
  return (
    x instanceof InstanceArray &&
    y instanceof InstanceArray &&
    x.items.every((item, k) => equalObjects(item, y.items[k], nanEqual))
  );
}

/** Whether all the arguments have the same size and values. Class and the order of fields do not matter; NaN equals nothing. */
export function isequal(a: Value, b: Value, ...others: Value[]): boolean {
  return equal(a, b, false) && others.every((other) => equal(a, other, false));
}

/** `isequal`, except that NaN equals NaN. */
export function isequaln(a: Value, b: Value, ...others: Value[]): boolean {
  return equal(a, b, true) && others.every((other) => equal(a, other, true));
}
