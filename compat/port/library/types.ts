/** What an expression may be at run time: a set of the forms of `Value`, one bit each. */
export type Type = number;

/** No value: the result of a `void` function, or of code whose inputs are not yet known. */
export const NOTHING: Type = 0;
/** A `number` that is known to have no fraction, so that it can count a loop. */
export const WHOLE: Type = 1;
export const NUMBER: Type = WHOLE | 2;
export const BOOLEAN: Type = 4;
/** The `string` that subscripts a whole dimension. */
export const COLON: Type = 8;
export const STRING: Type = COLON | 16;
/** A `Matrix` whose class is double, so that an element of it is a `number`. */
export const DOUBLES: Type = 32;
export const LOGICALS: Type = 65536;
/** A `Matrix` of any other class: logical, or one that has no bit of its own. */
export const NOT_DOUBLES: Type = LOGICALS | 131072;
export const MATRIX: Type = DOUBLES | NOT_DOUBLES;
export const CELL: Type = 64;
const STRING_ARRAY: Type = 128;
export const STRUCT: Type = 256;
const STRUCT_ARRAY: Type = 512;
export const NETWORK: Type = 262144;
export const INSTANCE: Type = 1024 | NETWORK;
export const HANDLE: Type = 2048;
/** The forms that have no bit of their own. Only a parameter that takes any `Value` takes these. */
const OTHER: Type = 4096;
export const VALUE: Type = 8191 | NOT_DOUBLES | NETWORK;
/** What parentheses may call instead of indexing. */
export const CALLABLE: Type = INSTANCE | HANDLE;
export const UNDEFINED: Type = 8192;
/** A JavaScript array: subscripts, or a row of a cell literal. */
export const LIST: Type = 16384;
/** The result of `braces`. */
export const BRACES: Type = 32768;

/** The TypeScript name of each form. */
export const FORMS: readonly (readonly [string, Type])[] = [
  ["number", NUMBER],
  ["boolean", BOOLEAN],
  ["string", STRING],
  ["Matrix", MATRIX],
  ["Cell", CELL],
  ["StringArray", STRING_ARRAY],
  ["Struct", STRUCT],
  ["StructArray", STRUCT_ARRAY],
  ["Network", NETWORK],
  ["Instance", INSTANCE],
  ["FunctionHandle", HANDLE],
];

const NAMED: readonly (readonly [string, Type])[] = [
  ...FORMS,
  ["Numeric", NUMBER | MATRIX],
  ["Logical", BOOLEAN | MATRIX],
  ["Chars", STRING | MATRIX],
  ["Plain", NUMBER | BOOLEAN | STRING | MATRIX],
];

export function isWithin(type: Type, bound: Type): boolean {
  return (type & ~bound) === 0;
}

/** Whether values are kept by JavaScript as primitives, which nothing can change. */
export function isPrimitive(type: Type): boolean {
  return isWithin(type, NUMBER | BOOLEAN | STRING);
}

/** The narrowest type with a one-word name that holds `type`. */
export function namedType(type: Type): readonly [name: string, type: Type] {
  return NAMED.find(([, bound]) => isWithin(type, bound)) ?? ["Value", VALUE];
}

/**
 * The type of a variable that holds both. It selects the overloads that its annotation does, but remembers
 * what that cannot say: that a number is whole, that a matrix holds doubles, or that a `Value` is not callable.
 */
export function join(a: Type, b: Type): Type {
  const both = (a | b) & ~UNDEFINED;
  if (isWithin(both, WHOLE)) return both;
  const [, named] = namedType(both);
  return named === VALUE ? both | OTHER : named & (both | ~NOT_DOUBLES);
}
