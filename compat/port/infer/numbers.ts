import type { Term } from "../program.ts";
import { SCALAR } from "../types/shapes.ts";
import { isNumber, isOneDouble, type Type, typeOf } from "../types/type.ts";
import type { Inference } from "./context.ts";

/** Has a term that gives one double, or that is an error unless it does, give it as a `number`. */
export function convert({ types, demanded }: Inference, term: Term, given: Type): Type {
  const type = demanded.has(term) ? { ...given, shapes: SCALAR } : given;
  if (isNumber(type) || !isOneDouble(type)) return given;
  const number = typeOf(["number"], type);
  types.converted.add(term);
  types.terms.set(term, number);
  return number;
}

/** The types of operands. If all are scalars, they become numbers. */
export function inferOperands(inference: Inference, term: Term & { args: Term[] }): Type[] {
  const types = term.args.map((operand) => inference.type(operand));
  if (!types.every(isOneDouble)) return types;
  return types.map((type, i) => convert(inference, term.args[i], type));
}
