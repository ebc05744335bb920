/** The functions that need to know the workspace, the call in progress or the names of other functions. */

import type { Term } from "../program.ts";
import { type Expression, literalText } from "../syntax/tree.ts";
import { booleanTerm, library, numberTerm, refer, textTerm } from "../terms.ts";
import { NUMBER } from "../types/type.ts";
import { countOf, lowerCall, single, type Wanted } from "./calls.ts";
import { withCheck } from "./data-files.ts";
import { lowerEvaluatedValue } from "./evaluation.ts";
import type { Scope } from "./scope.ts";
import { lowerInline, lowerSpelledCall, lowerStr2func } from "./spelled-functions.ts";
import { listedWorkspace, lowerExist } from "./workspace.ts";

function constant(name: string): Term | undefined {
  if (name === "true" || name === "false") return booleanTerm(name === "true");
  if (name === "i" || name === "j") return library("complex", numberTerm(0), numberTerm(1));
  if (name === "Inf" || name === "inf") return numberTerm(Infinity);
  return name === "NaN" || name === "nan" ? { kind: "literal", code: "NaN", type: NUMBER } : undefined;
}

/** `nargin` or `nargout` of the function being read. */
function argumentCount(scope: Scope, name: string): Term {
  if (scope.routine.name === "") return scope.refuse(`'${name}' can only be used inside a function.`);
  if (name === "nargin") return refer(scope.singleton("nargin"));
  if (/^(?:constructor|get|set)$/.test(scope.routine.role ?? "")) return numberTerm(1);
  scope.routine.nargout = scope.counter("nargout");
  return refer(scope.routine.nargout);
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
    case "load":
    case "importdata":
      return withCheck(scope, name, args, lowerCall(scope, name, scope.find(name), args, "value"));
    case "str2func":
      return args.length === 1 ? lowerStr2func(scope, args[0]) : undefined;
    case "rng":
      // Only without a seed does the statement show the settings, which as a command it would drop.
      return args.length === 0 ? library("copy", library("rng")) : undefined;
    case "rand":
    case "randn": {
      const isOne = args.length > 0 && args.every((size) => size.kind === "number" && size.value === 1);
      return isOne && scope.find(name)?.kind === "library" ? library(name) : undefined;
    }
    case "inline":
      return lowerInline(scope, args);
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
  const [first] = args;
  const spelled = lowerSpelledCall(scope, name, args, wanted);
  if (spelled) return spelled;
  if (name === "eval" || name === "evalc") return lowerEvaluatedValue(scope, name, args, wanted);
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
    (name === "display" || name === "celldisp") &&
    args.length === 1 &&
    first.kind === "name" &&
    scope.status(first.name) !== "unset"
  ) {
    return lowerCall(scope, name, scope.find(name), [first, { kind: "chars", value: first.name }], wanted);
  }
  if (name === "who" || name === "whos") {
    const workspace = listedWorkspace(scope, args);
    if (!workspace)
      return single(
        scope.refuse(`${name}: only names and patterns, written out as text, are supported.`),
        wanted,
      );
    return { kind: "library", name: `${name}In`, args: [workspace], count: countOf(wanted) };
  }
  const isForSeveral = (name === "load" || name === "importdata") && wanted !== "value";
  const value = isForSeveral ? undefined : lowerValued(scope, name, args);
  return value && single(value, wanted);
}
