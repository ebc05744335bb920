/** Whether a name is a variable or a function. After a bare `load`, only its uses can tell. */
import { arityOf, entryFor, entryOf, isVoid } from "../library/catalogue.ts";
import { asTarget, type Expression, literalText, type Step, type Target } from "../syntax/tree.ts";
import { constantOf } from "../terms.ts";
import { countOf, type Wanted } from "./calls.ts";
import { isNeverLoaded } from "./data-files.ts";
import { refuseName } from "./handles.ts";
import { isIntrinsic } from "./intrinsic-names.ts";
import { outOfScope } from "./out-of-scope.ts";
import type { Callee } from "./project.ts";
import type { Scope } from "./scope.ts";
import { mustIndex } from "./survey.ts";

function words(text: string): ReadonlySet<string> {
  return new Set(text.split(/\s+/));
}

/** Words that people give as names to the data in their files, whether or not a function has them. */
const NOUNS: ReadonlySet<string> =
  /* @__PURE__ */ words(`alpha angle area autumn beta bounds buffer cdf class count date entropy error
  factor flag gamma gradient height image input keys light line lower material mode moment movie pdf peaks power predict profile
  psi range rank real spring summer surface table test text time trace train training type upper values week width winter`);

/** Results that people save under the name of their function, so that `mse(2)` and `sum(i, j)` are likely subscripts. */
const SUMMARIES: ReadonlySet<string> =
  /* @__PURE__ */ words(`corr cov diff dist mad mae mape max mean median min mse
  norm prod rms rmse sim sse std sum var`);

/** Functions that radbas lacks, and that nobody would save a variable as. */
const FOREIGN: RegExp = /^(?:new(?:som|lvq|lin|hop|c|p)|lvqnet|fit[cr][a-z]+|evalin|assignin|system)$/;

/** Whether a function is also called with a dot, as in `containers.Map` and `mapminmax.apply`. */
function hasMethods(name: string): boolean {
  return name === "containers" || entryFor(name)?.methods === true;
}

/** Whether the way that a name is used rules out a call of `callee`. */
function cannotCall(scope: Scope, callee: Callee, [step]: Step[], wanted: Wanted): boolean {
  if (callee.kind === "script") return true;
  if (step) return mustIndex(step, scope.subscript !== undefined);
  if (callee.kind !== "library") return false;
  const entry = entryOf(callee.name);
  return arityOf(entry)[0] > 0 || (wanted === "value" && isVoid(entry));
}

function hasText(steps: Step[]): boolean {
  return steps[0]?.kind === "paren" && steps[0].args.some((item) => literalText(item) !== undefined);
}

/** Whether an argument is made of whole numbers, counters and positions, as subscripts are. */
function readsAsSubscript(scope: Scope, item: Expression): boolean {
  if (item.kind === "number") return Number.isInteger(item.value) && item.value > 0;
  if (item.kind === "binary") return readsAsSubscript(scope, item.left) && item.right.kind === "number";
  const name = asTarget(item)?.name ?? "";
  return item.kind === "range" || /^[ijk]$/.test(name) || scope.survey.positions.has(name);
}

/** Whether a function's name may well be that of a variable which a bare `load` brought in. */
function mayBeData(scope: Scope, { name, steps }: Target, callee: Callee): boolean {
  const { bare, indexed } = scope.survey;
  // A variable that was cleared may have been saved first.
  if (NOUNS.has(name) || scope.locals.has(name) || (indexed.has(name) && !hasMethods(name))) return true;
  if (bare.has(name) && cannotCall(scope, callee, [], "optional")) return true;
  const args = steps[0]?.args ?? [];
  if (SUMMARIES.has(name)) return args.every((item) => readsAsSubscript(scope, item));
  return /^(?:size|length)$/.test(name) && args.every(({ kind }) => kind === "number");
}

/** Whether an unknown name after a bare `load` is more likely a missing function than data. */
function readsAsCall({ name, steps }: Target, wanted: Wanted): boolean {
  const [step] = steps;
  if (steps.length !== 1 || step.kind !== "paren" || step.args.some(({ kind }) => kind === "colon"))
    return false;
  const count = constantOf(countOf(wanted));
  const names = step.args.filter(({ kind }) => kind === "name").length;
  // Arrays are seldom indexed by three variables, or by any in a statement that does nothing else.
  return hasText(steps) || FOREIGN.test(name) || (count ?? 0) > 1 || names > (count === 0 ? 0 : 2);
}

/** Whether an unknown name after a bare `load` is in none of the files or, if they cannot be seen, reads like a call. */
function isMissing(scope: Scope, target: Target, wanted: Wanted): boolean {
  const { name, steps } = target;
  const mayCall = steps.length > 0 ? !mustIndex(steps[0], true) : constantOf(countOf(wanted)) === 0;
  return (
    isNeverLoaded(scope, name) ?? (readsAsCall(target, wanted) || (mayCall && outOfScope(name) !== undefined))
  );
}

export function meaningOf(scope: Scope, target: Target, wanted: Wanted): "variable" | "function" | "either" {
  const { name, steps } = target;
  const status = scope.status(name);
  if (status === "unset" || name.includes("@")) return "function";
  if (status === "sure" || status === "likely") return "variable";
  const callee = scope.find(name);
  if (!callee) {
    if (isIntrinsic(name)) return "function";
    // It is listed as missing, and still looked up in what was loaded.
    if (status === "loadable" && isMissing(scope, target, wanted)) refuseName(scope, name);
    return "variable";
  }
  if ((callee.kind === "class" || hasMethods(name)) && steps[0]?.kind === "field") return "function";
  if (cannotCall(scope, callee, steps, wanted)) return "variable";
  if (status === "maybe") return "either";
  if (hasText(steps)) return "function";
  if (mayBeData(scope, target, callee)) return "either";
  // A port lists these names, so it leaves out the calls that no script would write of a variable.
  const mayIndex =
    wanted === "value" &&
    !steps[0]?.args.some((item) => item.kind === "number" && !readsAsSubscript(scope, item));
  for (const called of mayIndex || !scope.project.isPort ? scope.calledAfterLoads : []) called.add(name);
  return "function";
}
