/** The functions that need to know the workspace, the call in progress or the names of other functions. */
import { isValidName } from "../../language/values/struct.ts";
import { NUMBER } from "../library/types.ts";
import type { Term } from "../program.ts";
import { parseLoneExpression } from "../syntax/expressions.ts";
import { ScriptError } from "../syntax/source.ts";
import { type Expression, literalText } from "../syntax/tree.ts";
import { booleanTerm, library, numberTerm, refer, textTerm } from "../terms.ts";
import { Bindings } from "./bindings.ts";
import { apply, countOf, lowerCall, single, type Wanted } from "./calls.ts";
import { lowerHandle } from "./handles.ts";
import { lowerItem } from "./lists.ts";
import type { Scope } from "./scope.ts";
import { lowerExist, workspaceTerm } from "./workspace.ts";

function constant(name: string): Term | undefined {
  if (name === "true" || name === "false") return booleanTerm(name === "true");
  if (name === "Inf" || name === "inf") return numberTerm(Infinity);
  return name === "NaN" || name === "nan" ? { kind: "literal", code: "NaN", type: NUMBER } : undefined;
}

/** `nargin` or `nargout` of the function being read. */
function argumentCount(scope: Scope, name: string): Term {
  if (scope.routine.name === "") return scope.refuse(`'${name}' can only be used inside a function.`);
  if (name === "nargin") return refer(scope.singleton("nargin"));
  scope.routine.nargout = scope.counter("nargout");
  return refer(scope.routine.nargout);
}

/** The function that a piece of text spells. It sees no variables. */
function functionFromText(scope: Scope, text: string): Term {
  if (isValidName(text)) return lowerHandle(scope, text);
  const { bindings, overrides } = scope;
  Object.assign(scope, { bindings: new Bindings(), overrides: new Map() });
  try {
    const expression = parseLoneExpression({ path: "", text });
    if (expression.kind === "anonymous" || expression.kind === "handle") return scope.term(expression);
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
  } finally {
    Object.assign(scope, { bindings, overrides });
  }
  return scope.refuse(`'${text}' is neither the name of a function nor an anonymous function.`);
}

/** An argument that is a function, or text that names one. */
function functionArgument(scope: Scope, argument: Expression): Term {
  const text = literalText(argument);
  if (text !== undefined) return functionFromText(scope, text);
  if (argument.kind === "handle" || argument.kind === "anonymous") return scope.term(argument);
  scope.project.looksUpNames = true;
  return library("str2func", scope.term(argument));
}

function lowerValued(scope: Scope, name: string, args: Expression[]): Term | undefined {
  switch (name) {
    case "nargin":
    case "nargout":
      return args.length === 0
        ? argumentCount(scope, name)
        : scope.refuse(`${name} of another function is not supported.`);
    case "exist":
      if (args.length === 0) return undefined;
      return lowerExist(scope, args, () => lowerCall(scope, name, scope.find(name), args, "value"));
    case "str2func":
      return args.length === 1 ? functionArgument(scope, args[0]) : undefined;
    case "mfilename": {
      const path = scope.place.source.path.replace(/\.m$/, "");
      if (args.length === 0) return textTerm(path.replace(/^.*\//, ""));
      return literalText(args[0]) === "fullpath"
        ? library("fullfile", library("pwd"), textTerm(path))
        : undefined;
    }
    default:
      return args.length === 0 ? constant(name) : undefined;
  }
}

/** A call of one of these functions, or `undefined` if `name` is not among them. */
export function lowerIntrinsic(
  scope: Scope,
  name: string,
  args: Expression[],
  wanted: Wanted,
): Term | undefined {
  const [first, ...rest] = args;
  const items = (expressions: Expression[]): Term[] =>
    expressions.map((item) => lowerItem(scope, item, false));
  const text = literalText(first);
  if (name === "feval" && first) {
    if (text !== undefined && isValidName(text))
      return lowerCall(scope, text, scope.find(text), rest, wanted);
    return apply(scope, functionArgument(scope, first), items(rest), wanted);
  }
  if (
    /^(?:cellfun|arrayfun|fplot)$/.test(name) &&
    text !== undefined &&
    isValidName(text) &&
    text !== "isclass" &&
    !(text === "size" && rest[1]?.kind === "number")
  ) {
    return lowerCall(scope, name, scope.find(name), [{ kind: "handle", name: text }, ...rest], wanted);
  }
  if ((name === "narginchk" || name === "nargoutchk") && args.length === 2) {
    const counted = name.slice(0, -"chk".length);
    return library(
      "checkCount",
      textTerm(counted),
      argumentCount(scope, counted),
      ...args.map((bound) => scope.term(bound)),
    );
  }
  if (
    name === "display" &&
    args.length === 1 &&
    first.kind === "name" &&
    scope.status(first.name) !== "unset"
  ) {
    return lowerCall(scope, name, scope.find(name), [first, { kind: "chars", value: first.name }], wanted);
  }
  if (name === "who" || name === "whos") {
    if (first) return single(scope.refuse(`${name}: arguments are not supported.`), wanted);
    return { kind: "library", name: `${name}In`, args: [workspaceTerm(scope)], count: countOf(wanted) };
  }
  const value = lowerValued(scope, name, args);
  return value && single(value, wanted);
}
