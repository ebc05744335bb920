import type { DataKind } from "../checked.ts";
import type { Program } from "../program.ts";
import { library } from "../terms.ts";
import { FILLED, shapesOf } from "../types/shapes.ts";
import { NUMBER, STRING, type Type, typeOf, VALUE } from "../types/type.ts";
import type { Types } from "./types.ts";

function typeOfKind(kind: DataKind): Type {
  switch (kind) {
    case "row":
      return typeOf(["Matrix"], { facts: ["double"], shapes: shapesOf([1], [1, 2]) });
    case "column":
      return typeOf(["Matrix"], { facts: ["double"], shapes: shapesOf([1, 2], [1]) });
    case "matrix":
    case "doubles":
      return typeOf(["Matrix"], { facts: ["double"], shapes: kind === "matrix" ? FILLED : undefined });
    case "array":
      return typeOf(["Matrix"]);
    case "cell":
      return typeOf(["Cell"]);
    case "network":
      return typeOf(["Network"]);
    case "number":
      return NUMBER;
    case "text":
      return STRING;
    case "value":
      return VALUE;
  }
}

/** The result of `checked`, from the type of its description. */
export function checkedResult({ fields, constant }: Type): Type {
  if (!fields) return typeOfKind(constant as DataKind);
  const described = [...fields].map(
    ([name, { type }]) => [name, { type: checkedResult(type), optional: false }] as const,
  );
  return typeOf(["Struct"], { fields: new Map(described) });
}

/** Wraps in `checked` the reads whose arguments turn out to be constant text, and tells whether there were any. */
export function checkReads({ reads }: Program, types: Types): boolean {
  const described = reads.flatMap(({ call, describe }) => {
    const texts = call.args.map((argument) => types.of(argument).constant);
    const description =
      texts.length > 0 && texts.every((text) => typeof text === "string") && describe(texts);
    return description ? [{ call, description }] : [];
  });
  for (const { call, description } of described)
    Object.assign(call, library("checked", { ...call }, description));
  return described.length > 0;
}
