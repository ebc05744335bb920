import { isIdentifier } from "typescript/ast";
import { type Checker, isTupleType, type Signature, SignatureKind, type Type } from "typescript/sync";

/** The names in one signature. A rest parameter whose type is a labelled tuple stands for its labels. */
function namesIn(checker: Checker, signature: Signature): string[] {
  const parameters = signature.getParameters();
  const names = parameters.map(({ name }) => name.replace(/^_/, ""));
  if (!signature.hasRestParameter) return names;
  const rest = checker.getTypeOfSymbol(parameters[parameters.length - 1]);
  if (!isTupleType(rest)) return [...names.slice(0, -1), "..."];
  const { labeledElementDeclarations: labels, elementFlags, fixedLength } = rest.getTarget();
  const fixed = Array.from({ length: fixedLength }, (_, i) => {
    const label = labels?.[i]?.resolve()?.name;
    return label && isIdentifier(label) ? label.text : undefined;
  }).filter((name) => name !== undefined);
  return [...names.slice(0, -1), ...fixed, ...(fixed.length < elementFlags.length ? ["..."] : [])];
}

/** The parameters of a function's last and widest overload; `undefined` for what cannot be called. */
export function parameterNames(checker: Checker, type: Type): string[] | undefined {
  const signature = checker.getSignaturesOfType(type, SignatureKind.Call).at(-1);
  return signature && namesIn(checker, signature);
}
