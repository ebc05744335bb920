/** The script's own functions. */
import type { Action, Routine } from "../program.ts";
import { eachTerm } from "../terms.ts";
import { annotation } from "./annotations.ts";
import { bindingOf } from "./assignments.ts";
import type { Context } from "./context.ts";
import { Body } from "./statements.ts";
import { atom, type Binding, call, HOOKS, member, type Statement } from "./target.ts";

function resultOf(context: Context): string | undefined {
  const { routine, types, module } = context;
  const { outputs, nargout } = routine;
  if (!module.annotations) return undefined;
  if (routine.role === "constructor" || routine.role === "set") return undefined;
  if (routine.givesList) return `${context.use("Value", true)}[] | void`;
  if (outputs.length === 0) return "void";
  if (outputs.includes("varargout")) return `${context.use("Value", true)}[]`;
  const results = outputs.map((name, i) =>
    annotation(context, types.resultOf(routine, i), name.length > 3 ? name : `${routine.name}Result`),
  );
  return results.length === 1 && !nargout ? results[0] : `[${results.join(", ")}]`;
}

function parametersOf(context: Context): Binding[] {
  const { routine, types, module } = context;
  const { nargout, parameters, required, rest } = routine;
  const named = parameters.flatMap((parameter, i): Binding | [] => {
    if (parameter === routine.self) return [];
    const { identifier, name, start } = parameter;
    if (i < required) return bindingOf(context, parameter);
    const type = annotation(context, types.declared(parameter), name);
    if (parameter.storage === "shared")
      return { name: identifier, type, value: start ? context.term(start) : context.callExport("unset", []) };
    return start
      ? { ...bindingOf(context, parameter), value: context.term(start) }
      : { name: identifier, type, optional: type !== undefined };
  });
  const others = rest && {
    name: `...${rest.identifier}`,
    type: module.annotations && `${context.use("Value", true)}[]`,
  };
  return [...(nargout ? [bindingOf(context, nargout)] : []), ...named, ...(others ? [others] : [])];
}

function textsOf(comments: readonly Action[]): string[] {
  return comments.flatMap((action) => (action.kind === "comment" ? action.text : []));
}

/** Splits off a function's help: the comments below its first line or, failing those, the ones just above. */
function splitHelp({ heading, body }: Routine): { above: Action[]; help: string[]; rest: Action[] } {
  const isProse = (action: Action): boolean =>
    action.kind === "comment" && !action.remark && !/^%%(?:\s|$)/.test(action.text);
  const end = body.findIndex((action) => !isProse(action));
  const opening = end < 0 ? body : body.slice(0, end);
  const above = heading.slice(
    Math.max(
      heading.findIndex(({ kind }) => kind !== "blank"),
      0,
    ),
  );
  if (opening.length > 0) return { above, help: textsOf(opening), rest: body.slice(opening.length) };
  const start = above.findLastIndex((action) => !isProse(action)) + 1;
  return { above: above.slice(0, start), help: textsOf(above.slice(start)), rest: body };
}

/** The statements of a script or a function. */
export function rewriteBody(
  context: Context,
  actions: readonly Action[] = context.routine.body,
): Statement[] {
  const { workspace, enclosed, parameters } = context.routine;
  // TypeScript cannot follow a variable that nested functions assign.
  const shared = enclosed.flatMap((variable): Statement[] => {
    const binding = { ...bindingOf(context, variable), value: context.callExport("unset", []) };
    return parameters.includes(variable) ? [] : [{ kind: "declare", keyword: "let", bindings: [binding] }];
  });
  const body = new Body(context).block(actions);
  if (!workspace) return [...shared, ...body];
  const bindings: Binding[] = [];
  eachTerm(workspace, (term) => {
    if (term.kind === "variable" && term.variable.storage === "local")
      bindings.push({ name: term.variable.identifier });
  });
  const keep: Statement = {
    kind: "expression",
    value: call(member(atom(HOOKS), "keep"), [context.term(workspace)]),
  };
  const locals: Statement[] = bindings.length > 0 ? [{ kind: "declare", keyword: "let", bindings }] : [];
  return [...shared, ...locals, { kind: "try", body, handler: [keep] }];
}

/** How a function is introduced. */
export interface Heading {
  prefix: string;
  name: string;
  /** Stands in for the help that the function lacks. */
  help?: readonly string[];
  isAbstract?: boolean;
}

/** A function or a method with the comments above it. `nested` gives the functions inside it. */
export function rewriteFunction(context: Context, heading: Heading, nested: () => Statement[]): Statement[] {
  const { prefix, name, isAbstract } = heading;
  const { above, help: own, rest } = splitHelp(context.routine);
  const help = own.length > 0 ? own : (heading.help ?? []);
  const comments = above.some(({ kind }) => kind === "comment") ? new Body(context).block(above) : [];
  const [parameters, result] = [parametersOf(context), resultOf(context)];
  const body = isAbstract ? undefined : [...rewriteBody(context, rest), ...nested()];
  while (body?.[0]?.kind === "blank") body.shift();
  return [
    { kind: "blank" },
    ...comments,
    { kind: "function", prefix, name, help, parameters, result, body, place: context.routine.place },
  ];
}
