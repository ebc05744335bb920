/** Calls of the script's own functions, and functions as values. */
import { HANDLE, isPrimitive, LIST, NOTHING, VALUE } from "../library/types.ts";
import type { Closure, Routine, Term } from "../program.ts";
import { constantOf, quoted } from "../terms.ts";
import { type Code, call, group } from "./code.ts";
import { type Context, codesOf, type Printed } from "./context.ts";

/** Whether a function returns an array of its outputs. */
function returnsList({ nargout, outputs }: Routine): boolean {
  return outputs.length > 1 || (outputs.length === 1 && nargout !== undefined);
}

/** The bare call, which gives whatever the function returns. */
export function callRoutine(context: Context, { routine, args, count }: Term & { kind: "routine" }): Code {
  const wanted = count ? context.print(count).code : routine.outputs.length === 0 ? "0" : "1";
  return call(routine.identifier, [
    ...(routine.nargout ? [wanted] : []),
    ...codesOf(args.map(context.print)),
  ]);
}

export function printRoutineCall(context: Context, term: Term & { kind: "routine" }): Printed {
  const { routine, count } = term;
  const code = callRoutine(context, term);
  if (!count)
    return {
      code: returnsList(routine) ? [code, "[0]"] : code,
      type: routine.nargout ? VALUE : (routine.results[0] ?? NOTHING),
    };
  if (!returnsList(routine)) return { code: ["[", code, "]"], type: LIST };
  const isExact = routine.nargout || (constantOf(count) ?? 0) > 0;
  return {
    code: isExact ? code : call(context.use("firstOf"), [context.print(count).code, code]),
    type: LIST,
  };
}

export function printHandle(context: Context, routine: Routine): Printed {
  const { identifier, nargout, outputs, required } = routine;
  const text = quoted(`@${routine.name}`);
  if (!nargout && outputs.length < 2)
    return { code: call(context.use("handle"), [text, identifier]), type: HANDLE };
  const [count, rest] = [context.spare("nargout"), `...${context.spare("args")}`];
  const named = required === 0 ? [] : routine.parameters.map((_, i) => context.spare(`arg${i + 1}`));
  const args = required === 0 || routine.rest ? [...named, rest] : named;
  const called = call(identifier, nargout ? [count, ...args] : args);
  const body = outputs.length === 0 ? ["{ ", called, "; return []; }"] : called;
  return {
    code: call(context.use("forwarding"), [text, [group("(", [count, ...args], ")"), " => ", body]]),
    type: HANDLE,
  };
}

export function printClosure(context: Context, closure: Closure): Printed {
  const { nargout, parameters, rest, snapshots } = closure;
  const names = [...(nargout ? [nargout] : []), ...parameters].map(({ identifier }) => identifier);
  const head = group("(", rest ? [...names, `...${rest.identifier}`] : names, ")");
  const maker = nargout ? "forwarding" : rest ? "handle" : "anonymous";
  const code = call(context.use(maker), [
    quoted(closure.text),
    [head, " => ", context.print(closure.args[0]).code],
  ]);

  const kept = snapshots.filter(({ reference }) => !reference.variable.constant);
  if (kept.length === 0) return { code, type: HANDLE };
  const values = kept.map(({ reference: { variable }, copied }) =>
    copied && variable.type !== LIST && !isPrimitive(variable.type)
      ? call(context.use("copy"), [variable.identifier])
      : variable.identifier,
  );
  const keeper = [
    "(",
    group(
      "(",
      kept.map(({ reference }) => reference.variable.identifier),
      ")",
    ),
    " => ",
    code,
    ")",
  ];
  return { code: call(keeper, values), type: HANDLE };
}
