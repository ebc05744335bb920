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
import { accessible, classes, functionOf, isProperty, modelOf, type ObjectClass, within } from "./model.ts";
import { constantOf, ValueObject } from "./object.ts";

/**
 * The function that a class's name stands for, where the port cannot write `new`.
 * @helper
 */
export function constructorOf(type: ObjectClass): FunctionHandle {
  const { name, abstract, private: closed = [] } = type.definition;
  const { caller } = classes();
  const construct = (...args: Value[]): Value => {
    if (abstract)
      throw new MatlabError(
        `The class '${name}' is abstract, so it has no objects of its own.`,
        "MATLAB:class:abstract",
      );
    if (closed.includes(name) && caller !== type)
      throw new MatlabError(
        `Cannot access method '${name}' in class '${name}'.`,
        "MATLAB:class:MethodRestricted",
      );
    return Reflect.construct(type, args);
  };
  return Object.assign(construct, { source: `@${name}` });
}

/**
 * A list of any length as the arguments of a superclass's constructor.
 * @helper
 */
export function argumentsFor<Type extends ObjectClass>(
  _type: Type,
  args: readonly Value[],
): ConstructorParameters<Type> {
  return args as ConstructorParameters<Type>;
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
  const member = modelOf(type).members.get(name);
  if (member && !isProperty(member)) return functionOf(accessible(member));
  if (name === "empty") return emptyArray;
  throw new MatlabError(
    `The class ${type.definition.name} has no constant property or method named '${name}'.`,
    "MATLAB:subscripting:classHasNoPropertyOrMethod",
  );
}

/**
 * `Shape.Sides`: a constant property.
 * @helper
 */
export function classConstant(type: ObjectClass, name: string): Value {
  const member = modelOf(type).members.get(name);
  return member?.kind === "constant" ? copy(constantOf(accessible(member))) : call(methodOf(type, name));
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
  const { caller } = classes();
  const find = caller ? within(caller, findOverload) : findOverload;
  const outputs = (count: number, ...args: Value[]): readonly Value[] => {
    const [first] = args;
    const element = first instanceof InstanceArray ? first.items[0] : undefined;
    const method = find(name, args) ?? (element instanceof ValueObject && find(name, [element]));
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
