export { conformed, countPositional, namedArguments, namedargs2cell } from "./arguments.ts";
export {
  classConstant,
  constructorOf,
  inheritedConstructor,
  member,
  methodOf,
  overloaded,
} from "./calls.ts";
export { ismethod, methods, properties } from "./inspect.ts";
export { defineClass, newObject } from "./model.ts";
export { CopyableObject, HandleObject, ValueObject } from "./object.ts";
export * from "./validators.ts";
