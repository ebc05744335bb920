export { blankValue, conformed, countPositional, namedArguments, namedargs2cell } from "./arguments.ts";
export { argumentsFor, classConstant, constructorOf, member, methodOf, overloaded } from "./calls.ts";
export { ismethod, methods, properties } from "./inspect.ts";
export { type ClassDefinition, within } from "./model.ts";
export { CopyableObject, HandleObject, ValueObject } from "./object.ts";
export * from "./validators.ts";
