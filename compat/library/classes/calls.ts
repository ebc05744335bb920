/** How a script reaches the constructors and methods of its classes. */
import { call, callOutputs } from "../../language/call.ts";
import { findOverload } from "../../language/dispatch.ts";
import { MatlabError } from "../../language/errors.ts";
import { fieldList } from "../../language/indexing/contents.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { firstOf } from "../../language/scripts/arguments.ts";
import { toInteger, toText } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { InstanceArray } from "../../language/values/instance-array.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { defaultOf, initialise, modelOf } from "./model.ts";
import { ValueObject } from "./object.ts";

type ObjectClass = typeof ValueObject;

/**
 * The function that a class's name stands for.
 * @helper
 */
export function constructorOf(type: ObjectClass): FunctionHandle {
  const model = modelOf(type);
  const { name, abstract } = model.description;
  const construct = (...args: Value[]): Value => {
    if (abstract || model.required.some((method) => !model.methods.has(method) && !model.statics.has(method)))
      throw new MatlabError(
        `The class '${name}' is abstract, so it has no objects of its own.`,
        "MATLAB:class:abstract",
      );
    return initialise(model, new type(), args);
  };
  return Object.assign(construct, { source: `@${name}` });
}

/**
 * `obj@Base`: the function that runs a superclass's constructor on an object and the further arguments.
 * @helper
 */
export function inheritedConstructor(type: ObjectClass): FunctionHandle {
  return (object, ...args) => initialise(modelOf(type), copy(object), args);
}

function emptyArray(...lengths: Value[]): Value {
  const [rows = 0, columns = rows] = lengths.map((length) => toInteger(length, "empty: a size", 0));
  if (rows * columns > 0 || lengths.length > 2)
    throw new MatlabError("empty: give two sizes, one of which is 0.");
  return new InstanceArray([rows, columns], []);
}

/**
 * `Shape.unit` or `area@Shape`: a class's own version of a method.
 * @helper
 */
export function methodOf(type: ObjectClass, name: string): FunctionHandle {
  const { statics, methods, description } = modelOf(type);
  const method = statics.get(name) ?? methods.get(name) ?? (name === "empty" ? emptyArray : undefined);
  if (method) return method;
  throw new MatlabError(
    `The class ${description.name} has no constant property or method named '${name}'.`,
    "MATLAB:subscripting:classHasNoPropertyOrMethod",
  );
}

/**
 * `Shape.Sides`: a constant property.
 * @helper
 */
export function classConstant(type: ObjectClass, name: string): Value {
  const property = modelOf(type).properties.get(name);
  return property?.constant ? copy(defaultOf(name, property)) : call(methodOf(type, name));
}

/**
 * The function `name` where a class has a method of that name: the method if an argument has it, else `otherwise`.
 * If that `isCommand`, it gives a value only where one is wanted.
 * @helper
 */
export function overloaded(
  name: string,
  otherwise?: FunctionHandle,
  isCommand: boolean = false,
): FunctionHandle {
  const outputs = (count: number, ...args: Value[]): readonly Value[] => {
    const [first] = args;
    const element = first instanceof InstanceArray ? first.items[0] : undefined;
    const method =
      findOverload(name, args) ?? (element instanceof ValueObject && element.model.methods.get(name));
    if (method) return callOutputs(method, count, args);
    if (otherwise) return callOutputs(otherwise, count, args).slice(0, isCommand ? count : undefined);
    throw new MatlabError(
      `Undefined function '${name}': no argument has a method of that name.`,
      "MATLAB:UndefinedFunction",
    );
  };
  return Object.assign((...args: Value[]) => outputs(1, ...args)[0], { source: `@${name}`, outputs });
}

/**
 * `s.name` as a statement or with several outputs: the call of a method without arguments, or else the field.
 * @helper
 */
export const member: Multiple<[s: Value, name: Value], readonly Value[]> = multiple(
  "s.name",
  (count: number, s: Value, name: Value): readonly Value[] => {
    const method = s instanceof ValueObject ? s.getMethod(toText(name, "A method's name")) : undefined;
    if (method) return callOutputs(method, count, []);
    return count === 0 ? fieldList(s, name) : firstOf(count, fieldList(s, name));
  },
);
