/** Declarations and the actions that assign. */
import { BOOLEAN, FORMS, isPrimitive, isWithin, NUMBER, STRING } from "../library/types.ts";
import type { Action, Assignment, Load, Term, Unpacking, Variable } from "../program.ts";
import { eachTerm, isCallOf, targetsOf } from "../terms.ts";
import { braced, type Code, call, flat, group } from "./code.ts";
import { annotated, type Context } from "./context.ts";
import { property } from "./expressions.ts";

export function declareUnset(context: Context, variable: Variable): Code {
  return `let ${annotated(context, variable)} = ${context.use("unset")}();`;
}

function keyword(action: Action): string {
  if (!action.declares) return "";
  return targetsOf(action).every(({ variable }) => variable.constant) ? "const " : "let ";
}

/**
 * Whether the type of a value in a loop may depend on an earlier pass, so that TypeScript cannot infer it. That takes a
 * variable which it narrows: one that is compared, or whose type is a union.
 */
function mayBeCircular(value: Term): boolean {
  let narrowed = false;
  eachTerm(value, (term) => {
    if (term.kind !== "variable") return;
    const { type, compared, constant, annotated } = term.variable;
    const isUnion = type === BOOLEAN || !FORMS.some(([, form]) => isWithin(type, form));
    narrowed ||= compared === true || (isUnion && (!constant || annotated === true));
  });
  return narrowed;
}

function printAssignment(context: Context, action: Action & Assignment, inLoop: boolean): Code[] {
  const { variable } = action.target;
  const value = context.print(action.value);
  if (
    isCallOf(action.value, "copy") &&
    isPrimitive(variable.type) &&
    flat(value.code) === variable.identifier
  )
    return [];
  // In a loop TypeScript cannot infer a type that depends on an earlier pass.
  const isCircular = inLoop && mayBeCircular(action.value);
  const isEvident =
    [NUMBER, BOOLEAN, STRING].some((type) => isWithin(variable.type, type)) &&
    !isCallOf(action.value, "unset");
  const isPlain =
    !isCircular &&
    (variable.constant
      ? !(variable.compared && action.value.kind !== "library") && !isCallOf(action.value, "unset")
      : isEvident);
  if (action.declares) variable.annotated = !isPlain;
  const name = action.declares && !isPlain ? annotated(context, variable) : variable.identifier;
  return [[keyword(action), name, " = ", value.code, ";"]];
}

/** A pattern cannot carry plain annotations, so where they are needed its variables are declared first. */
function printPattern(
  context: Context,
  action: Action & (Unpacking | Load),
  pattern: Code,
  value: Code,
  inLoop: boolean,
): Code[] {
  const variables = targetsOf(action).map(({ variable }) => variable);
  if (variables.length === 0) return [[value, ";"]];
  if (
    action.declares &&
    !(inLoop && mayBeCircular(action.value)) &&
    variables.every(({ constant }) => constant)
  )
    return [["const ", pattern, " = ", value, ";"]];
  for (const variable of variables) variable.annotated = true;
  const declaration = action.declares
    ? [`let ${variables.map((variable) => annotated(context, variable)).join(", ")};`]
    : [];
  const assignment = [pattern, " = ", value];
  return [...declaration, action.kind === "load" ? ["(", assignment, ");"] : [assignment, ";"]];
}

function printUnpacking(context: Context, action: Action & Unpacking, inLoop: boolean): Code[] {
  const names = action.targets.map((target) => target?.variable.identifier ?? "");
  const pattern = group("[", names.slice(0, names.findLastIndex(Boolean) + 1), "]");
  return printPattern(context, action, pattern, context.print(action.value).code, inLoop);
}

function printLoad(context: Context, action: Action & Load, inLoop: boolean): Code[] {
  const { targets, others } = action;
  const entries = targets.map((target) =>
    target.unset ? [property(target), ` = ${target.variable.identifier}`] : property(target),
  );
  let { code } = context.print(action.value);
  if (others?.unset) code = braced([property(others), ["...", code]]);
  // A pattern would find `constructor` and its like in any ordinary object.
  if (targets.some(({ variable }) => variable.name in Object.prototype))
    code = call(context.use("ownFields"), [code]);
  return printPattern(
    context,
    action,
    braced(others ? [...entries, property(others)] : entries),
    code,
    inLoop,
  );
}

/** The statements for an action that assigns. */
export function printAssigning(
  context: Context,
  action: Action & (Assignment | Unpacking | Load),
  inLoop: boolean,
): Code[] {
  if (action.kind === "assign") return printAssignment(context, action, inLoop);
  return action.kind === "unpack"
    ? printUnpacking(context, action, inLoop)
    : printLoad(context, action, inLoop);
}
