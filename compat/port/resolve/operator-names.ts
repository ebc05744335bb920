/** The function behind each operator. */

export const UNARY: Readonly<Record<string, string>> = {
  "-": "uminus",
  "+": "uplus",
  "~": "not",
  "'": "ctranspose",
  ".'": "transpose",
};

export const BINARY: Readonly<Record<string, string>> = {
  "+": "plus",
  "-": "minus",
  "*": "mtimes",
  "/": "mrdivide",
  "\\": "mldivide",
  "^": "mpower",
  ".*": "times",
  "./": "rdivide",
  ".\\": "ldivide",
  ".^": "power",
  "==": "eq",
  "~=": "ne",
  "<": "lt",
  "<=": "le",
  ">": "gt",
  ">=": "ge",
  "&": "and",
  "|": "or",
};

/** The operator for a function of two arrays that works element by element. */
export function elementwiseOperator(name: string): string | undefined {
  return /^m(?!inus)/.test(name)
    ? undefined
    : Object.keys(BINARY).find((operator) => BINARY[operator] === name);
}
