/** What goes into the script's own functions, and what comes out. */
import type { Routine, Term } from "../program.ts";
import { asValue, isNothing, NOTHING, type Type, VALUE } from "../types/type.ts";
import type { Inference } from "./context.ts";

/** Whether a term stands for any number of values. */
export function isList(inference: Pick<Inference, "types">, term: Term): boolean {
  return term.kind === "spread" && !inference.types.meanings.has(term);
}

/** Passes arguments whose types have been found. */
export function passArguments(inference: Inference, routine: Routine, args: readonly Term[]): void {
  const { parameters } = routine;
  inference.types.called.add(routine);
  args.forEach((argument, i) => {
    const type = inference.types.of(argument);
    if (i < parameters.length) inference.pass(parameters[i], type);
    else inference.escape(type);
  });
}

export function routineResult(inference: Inference, routine: Routine, position: number): Type {
  if (routine.outputs.length === 0) return NOTHING;
  if (isNothing(inference.types.resultOf(routine, position)))
    inference.giveResult(routine, position, inference.unknown);
  const result = inference.types.resultOf(routine, position);
  if (!routine.nargout || isNothing(result)) return result;
  if (routine.outputs[position] === "varargout" || position >= routine.outputs.length) return VALUE;
  // Beside `varargout`, TypeScript sees the named outputs as items of one list.
  return routine.outputs.includes("varargout") ? asValue(result) : result;
}
