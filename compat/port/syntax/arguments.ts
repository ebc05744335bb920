/** `arguments` blocks. Each declaration becomes the ordinary statements that default, convert and check its input. */
import type { Cursor } from "./cursor.ts";
import { parseAttributes, parseDeclarations } from "./declarations.ts";
import type { Place } from "./source.ts";
import {
  assignment,
  callOf,
  chars,
  type Declaration,
  type Expression,
  eachExpression,
  type FunctionDefinition,
  type Statement,
  type Target,
} from "./tree.ts";

const NARGIN: Expression = { kind: "name", name: "nargin" };
const VARARGIN: Expression = { kind: "name", name: "varargin" };

function number(value: number): Expression {
  return { kind: "number", value, text: String(value) };
}

function namesOf(options: readonly Declaration[]): Expression {
  return { kind: "texts", texts: options.map(({ field = "" }) => field) };
}

function when(place: Place, test: Expression, body: Statement[], otherwise: Statement[] = []): Statement {
  const others = otherwise.length > 0 ? [{ place, body: otherwise }] : [];
  return { kind: "if", clauses: [{ place, test, body }, ...others], place };
}

function targetOf({ name, field }: Declaration): Target {
  return { name, steps: field === undefined ? [] : [{ kind: "field", args: [chars(field)] }] };
}

/** The statements that convert and check what is declared. */
export function checksOf(declaration: Declaration): Statement[] {
  const { name, field, size, className, validators, subject, place } = declaration;
  const args = [subject, chars(field ?? name), chars(size), chars(className)];
  const conversion = assignment(place, targetOf(declaration), { kind: "helper", name: "conformed", args });
  return [
    ...(size || className ? [conversion] : []),
    ...validators.map((value): Statement => ({ kind: "expression", value, echo: false, place })),
  ];
}

/** The input at `position`, counted from 1. One that may stand before name-value pairs is taken from `source`. */
function positional(declaration: Declaration, position: number, source?: Expression): Statement[] {
  const { initial, place } = declaration;
  if (!initial) return checksOf(declaration);
  const set = (value: Expression): Statement[] => [assignment(place, targetOf(declaration), value)];
  const isMissing: Expression = { kind: "binary", operator: "<", left: NARGIN, right: number(position) };
  return [when(place, isMissing, set(initial), source && set(source)), ...checksOf(declaration)];
}

function named(declaration: Declaration): Statement[] {
  const { name, field = "", initial, place } = declaration;
  const isGiven = callOf("isfield", { kind: "name", name }, chars(field));
  const checks = checksOf(declaration);
  if (!initial) return checks.length > 0 ? [when(place, isGiven, checks)] : [];
  const isMissing: Expression = { kind: "unary", operator: "~", operand: isGiven };
  return [when(place, isMissing, [assignment(place, targetOf(declaration), initial)]), ...checks];
}

/** With name-value pairs, all that follows the required inputs arrives as one list, and `nargin` leaves the pairs out. */
function withOptions(
  definition: FunctionDefinition,
  inputs: Declaration[],
  options: Declaration[],
): Statement[] {
  const required = inputs.filter(({ initial }) => !initial).length;
  const optional = inputs.length - required;
  const { place } = options[0];
  const names = namesOf(options);
  const leading: Expression =
    optional === 0
      ? number(0)
      : { kind: "helper", name: "countPositional", args: [VARARGIN, number(optional), names] };
  let readsNargin = optional > 0;
  eachExpression(definition.body, (part) => {
    readsNargin ||= part.kind === "name" && part.name === "nargin";
  });
  const withRequired = (left: Expression, operator: string): Expression =>
    required === 0 ? left : { kind: "binary", operator, left, right: number(required) };
  const count = withRequired(leading, "+");
  const structs = [...new Set(options.map(({ name }) => name))];
  definition.required = required;
  definition.inputs = [...definition.inputs.slice(0, required), "varargin"];
  return [
    ...(readsNargin ? [assignment(place, { name: "nargin", steps: [] }, count)] : []),
    ...structs.map((name) => {
      const others = structs.length > 1 ? [namesOf(options.filter((option) => option.name !== name))] : [];
      const given = optional === 0 ? leading : withRequired(NARGIN, "-");
      const args = [
        chars(definition.name),
        VARARGIN,
        given,
        namesOf(options.filter((option) => option.name === name)),
        ...others,
      ];
      return assignment(place, { name, steps: [] }, { kind: "helper", name: "namedArguments", args });
    }),
    ...inputs.flatMap((input, i) =>
      positional(input, i + 1, {
        kind: "access",
        name: "varargin",
        steps: [{ kind: "brace", args: [number(i + 1 - required)] }],
      }),
    ),
    ...options.flatMap(named),
  ];
}

/** Parses one block. `(Repeating)` is taken only where it changes nothing: for a `varargin` without constraints. */
export function parseArguments(cursor: Cursor): Declaration[] {
  const { place } = cursor;
  cursor.expect("arguments");
  const attributes = parseAttributes(cursor);
  const declarations = parseDeclarations(cursor);
  const isPlain = declarations.every((declaration) => checksOf(declaration).length === 0);
  if (attributes.has("Output")) {
    return isPlain ? [] : cursor.fail("An arguments block that constrains outputs is not supported.", place);
  }
  if (attributes.has("Repeating") && !(isPlain && declarations.every(({ name }) => name === "varargin")))
    cursor.fail("Repeating arguments are not supported, except as a plain varargin.", place);
  return declarations;
}

/** The statements with which a function that has these declarations begins. It may change the function's inputs. */
export function applyArguments(
  cursor: Cursor,
  definition: FunctionDefinition,
  all: Declaration[],
): Statement[] {
  if (all.length === 0) return [];
  const inputs = all.filter(({ field }) => field === undefined);
  const options = all.filter(({ field }) => field !== undefined);
  const declared = [...inputs.map(({ name }) => name), ...new Set(options.map(({ name }) => name))];
  const fail = (reason: string): never => cursor.fail(reason, all[0].place);
  if (declared.join() !== definition.inputs.join())
    fail(`The arguments block must declare the function's inputs in order: ${definition.inputs.join(", ")}.`);
  if (inputs.some(({ initial, name }, i) => !initial && name !== "varargin" && inputs[i - 1]?.initial))
    fail("An input without a default cannot follow one that has a default.");
  if (options.length === 0) return inputs.flatMap((input, i) => positional(input, i + 1));
  if (declared.includes("varargin")) fail("Repeating arguments before name-value pairs are not supported.");
  return withOptions(definition, inputs, options);
}
