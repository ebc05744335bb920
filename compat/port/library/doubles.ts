/** Which results are sure to be of class double. The declared types say only `Matrix`. */
import {
  BOOLEAN,
  DOUBLES,
  isWithin,
  LOGICALS,
  NOT_DOUBLES,
  NUMBER,
  STRING,
  type Type,
  UNDEFINED,
} from "./types.ts";

/** The operands on which arithmetic gives doubles. */
const PLAIN_DOUBLES: Type = NUMBER | BOOLEAN | STRING | DOUBLES | LOGICALS;

const COMPARISONS: RegExp = /^(?:eq|ne|[lg][te]|and|or|not)$/;

/** Functions that give doubles whatever they are given. */
const ALWAYS: RegExp =
  /^(?:double|size|find|randperm|rands|csvread|dlmread|xlsread|sim|dist|vec2ind|mapminmax|mapstd|premnmx|tramnmx|postmnmx)$/;

/** Operators that give doubles for logicals and chars too. */
const ARITHMETIC: RegExp = /^(?:u?plus|u?minus|m?times|m?[lr]divide|m?power)$/;

/** Functions that give doubles if they are given nothing else. */
const KEEPING: RegExp =
  /^(?:zeros|ones|eye|rand[in]?|unifrnd|colon|linspace|meshgrid|(?:horz|vert)?cat|transpose|reshape|repmat|flip(?:lr|ud)|diag|sort|unique|abs|sign|sqrt|exp|log|(?:sin|cos|tan)h?|round|floor|ceil|fix|mod|sum|cumsum|prod|diff|mean|median|std|var_|min|max|norm|cov|corrcoef|p?inv|radbas)$/;

export function isDouble(type: Type): boolean {
  return isWithin(type, NUMBER | DOUBLES | UNDEFINED);
}

function givesDoubles(name: string, args: readonly Type[]): boolean {
  if (name === "index" || name === "remove") return isDouble(args[0]);
  if (name === "assign") return isDouble(args[0] | args[args.length - 1]);
  if (ARITHMETIC.test(name)) return args.every((type) => isWithin(type, PLAIN_DOUBLES));
  return ALWAYS.test(name) || (KEEPING.test(name) && args.every(isDouble));
}

/** The declared type of a result of the function `name`, less the classes that it cannot have. */
export function withClass(declared: Type, name: string, args: readonly Type[]): Type {
  if (COMPARISONS.test(name)) return declared & (LOGICALS | ~NOT_DOUBLES);
  return isWithin(declared, PLAIN_DOUBLES | NOT_DOUBLES) && givesDoubles(name, args)
    ? declared & ~NOT_DOUBLES
    : declared;
}
