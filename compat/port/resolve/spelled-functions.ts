/** Functions that a script gives as text which is known before it runs. */
import { isValidName } from "../../language/values/struct.ts";
import { entryFor } from "../library/catalogue.ts";
import type { Term } from "../program.ts";
import { parseLoneExpression } from "../syntax/expressions.ts";
import { ScriptError } from "../syntax/source.ts";
import { type Expression, eachPart, literalText } from "../syntax/tree.ts";
import { Bindings } from "./bindings.ts";
import { lowerCall, single, type Wanted } from "./calls.ts";
import { knownText } from "./known-text.ts";
import { isList } from "./lists.ts";
import { elementwiseOperator } from "./operator-names.ts";
import type { Scope } from "./scope.ts";

/** The names in a formula that are not its variables. */
const CONSTANTS: RegExp = /^(?:pi|eps|[Ii]nf|NaN|nan|i|j)$/;

function parsed(text: string): Expression | undefined {
  try {
    return parseLoneExpression({ path: "", text });
  } catch (error) {
    if (error instanceof ScriptError) return undefined;
    throw error;
  }
}

/** `@name` or `@(x) ...`, with or without the first's `@`. */
export function handleIn(text: string): Expression | undefined {
  const expression = parsed(isValidName(text) ? `@${text}` : text);
  return expression?.kind === "anonymous" || expression?.kind === "handle" ? expression : undefined;
}

/** A formula as a function of `names`: by default of its own variables in alphabetical order, or of `x`. */
export function formulaIn(text: string, names: string[] = []): Expression | undefined {
  const body = parsed(text);
  if (!body) return undefined;
  const found = new Set<string>();
  eachPart(body, (part) => void (part.kind === "name" && !CONSTANTS.test(part.name) && found.add(part.name)));
  const parameters = names.length > 0 ? names : [...found].sort();
  return parsed(`@(${parameters.join(",") || "x"})${text}`);
}

/** Resolves a function that was made from `text`. It sees no variables. */
function lowerAlone(scope: Scope, text: string, expression: Expression | undefined): Term {
  if (!expression) return scope.refuse(`The text '${text}' does not spell a function.`);
  const { bindings, overrides } = scope;
  Object.assign(scope, { bindings: new Bindings(), overrides: new Map() });
  const term = scope.term(expression);
  Object.assign(scope, { bindings, overrides });
  return term;
}

/** `str2func(text)`, if the text is known. */
export function lowerStr2func(scope: Scope, argument: Expression): Term | undefined {
  const text = knownText(scope, argument);
  // A name in a variable is looked up when the line runs, so that the port's owner can change it.
  if (text !== undefined && (literalText(argument) !== undefined || !isValidName(text)))
    return lowerAlone(scope, text, handleIn(text));
  return undefined;
}

/** `inline(formula, names...)`, as an anonymous function, if all of its text is known. */
export function lowerInline(scope: Scope, args: Expression[]): Term | undefined {
  const texts = args.flatMap((argument) => knownText(scope, argument) ?? []);
  const [formula, ...names] = texts;
  if (args.length === 0 || texts.length < args.length || !names.every(isValidName)) return undefined;
  return lowerAlone(scope, formula, formulaIn(formula, names));
}

/** An equation file that is given by name takes a flag between `y` and the solver's further arguments. */
function withFlag(name: string): Expression | undefined {
  return parsed(`@(t,y,varargin)${name}(t,y,'',varargin{:})`);
}

/** `ode45('plant', span, y0, [], p)` as `ode45(@(t,y) plant(t,y,'',p), span, y0)`, in which `p` keeps its type. */
function withBoundParameters(
  scope: Scope,
  [file, span, start, options, ...further]: Expression[],
): Expression[] | undefined {
  const name = knownText(scope, file);
  const names = further.flatMap((item) =>
    item.kind === "name" && !/^[ty]$/.test(item.name) && scope.status(item.name) === "sure" ? item.name : [],
  );
  const isPlain =
    options?.kind === "matrix" &&
    options.rows.length === 0 &&
    names.length > 0 &&
    names.length === further.length;
  const handle =
    isPlain && name !== undefined && isValidName(name) ? parsed(`@(t,y)${name}(t,y,'',${names})`) : undefined;
  return handle && [handle, span, start];
}

/** The handle that stands for the text which `caller` is given as its first argument. */
function handleFor(scope: Scope, caller: string, [first, ...rest]: Expression[]): Expression | undefined {
  const entry = entryFor(caller);
  const isMapper = entry?.calls === "elements" || entry?.calls === "contents";
  const text = isMapper || entry?.formula ? knownText(scope, first) : undefined;
  if (text === undefined) return undefined;
  // `cellfun` has forms of its own for these two names.
  if (isMapper)
    return text === "isclass" || (text === "size" && rest[1]?.kind === "number") ? undefined : handleIn(text);
  if (!isValidName(text)) return handleIn(text) ?? formulaIn(text);
  // A lone letter, as in `ezplot('x')`, is a variable unless a function has that name.
  if (text.length === 1 && !scope.find(text)) return formulaIn(text);
  return caller.startsWith("ode") && rest.length > 3 ? withFlag(text) : handleIn(text);
}

/** `bsxfun(@minus, a, b)` as `a - b`, which expands its operands by itself. */
function lowerExpansion(scope: Scope, [f, left, right, ...others]: Expression[]): Term | undefined {
  if (f.kind !== "handle" || !right || others.length > 0 || scope.find(f.name)?.kind !== "library")
    return undefined;
  if (isList(scope, left) || isList(scope, right)) return undefined;
  if (f.name === "max" || f.name === "min")
    return lowerCall(scope, f.name, scope.find(f.name), [left, right], "value");
  const operator = elementwiseOperator(f.name);
  return operator === undefined ? undefined : scope.term({ kind: "binary", operator, left, right });
}

/** A call of `feval`, or of another function whose first argument spells a function. */
export function lowerSpelledCall(
  scope: Scope,
  name: string,
  args: Expression[],
  wanted: Wanted,
): Term | undefined {
  const [first, ...rest] = args;
  if (!first) return undefined;
  if (name === "feval") {
    const text = literalText(first);
    if (text !== undefined && isValidName(text))
      return lowerCall(scope, text, scope.find(text), rest, wanted);
    scope.project.looksUpNames ||= first.kind !== "handle" && first.kind !== "anonymous";
    return lowerCall(scope, name, scope.find(name), [handleIn(text ?? "") ?? first, ...rest], wanted);
  }
  const expanded = name === "bsxfun" ? lowerExpansion(scope, args) : undefined;
  if (expanded) return single(expanded, wanted);
  const bound = name.startsWith("ode") ? withBoundParameters(scope, args) : undefined;
  if (bound) return lowerCall(scope, name, scope.find(name), bound, wanted);
  const handle = handleFor(scope, name, args);
  return handle && lowerCall(scope, name, scope.find(name), [handle, ...rest], wanted);
}
