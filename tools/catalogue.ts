import { writeFileSync } from "node:fs";
import { isParameterDeclaration } from "typescript/ast";
import {
  type Checker,
  CheckFlags,
  type Type as Declared,
  ElementFlags,
  isTupleType,
  isTypeReference,
  type Symbol as Parameter,
  type Signature,
  SignatureKind,
} from "typescript/sync";
import type { Entry, Overload } from "../compat/port/library/entry.ts";
import { NOTHING, type Type, UNDEFINED } from "../compat/port/library/types.ts";
import { type Lattice, latticeOf } from "./exports/lattice.ts";
import { type Export, withCompiler } from "./exports/read.ts";

const TAGS: readonly string[] = ["command", "nargout", "helper"];

/** The elements of a tuple or array type: those with a fixed position, and those from its rest element on. */
interface Elements {
  fixed: readonly Declared[];
  rest: readonly Declared[];
  required: number;
}

function elementsOf(checker: Checker, list: Declared): Elements {
  const all = isTypeReference(list) ? checker.getTypeArguments(list) : [];
  if (!isTupleType(list)) return { fixed: [], rest: all, required: 0 };
  const { fixedLength, elementFlags } = list.getTarget();
  const required = elementFlags.filter((flags) => flags & ElementFlags.Required).length;
  return { fixed: all.slice(0, fixedLength), rest: all.slice(fixedLength), required };
}

function union(types: readonly Type[]): Type {
  return types.reduce((all, type) => all | type, NOTHING);
}

function isRequired(parameter: Parameter): boolean {
  const node = parameter.valueDeclaration?.resolve();
  if (node && isParameterDeclaration(node)) return !(node.questionToken || node.initializer);
  // A parameter that comes from a tuple has no declaration.
  return !(parameter.checkFlags & CheckFlags.OptionalParameter);
}

function toOverload(checker: Checker, { accepted, produced }: Lattice, signature: Signature): Overload {
  const parameters = signature.getParameters();
  const declared = checker.getTypeOfSymbol(parameters);
  const last = signature.hasRestParameter ? declared.pop() : undefined;
  const { fixed, rest, required } = last ? elementsOf(checker, last) : { fixed: [], rest: [], required: 0 };
  const result = produced(signature.getReturnType());
  return [
    [...declared, ...fixed].map(accepted),
    required > 0
      ? declared.length + required
      : parameters.slice(0, declared.length).findLastIndex(isRequired) + 1,
    union(rest.map(accepted)),
    result === UNDEFINED ? NOTHING : result,
  ];
}

function toOutputs(checker: Checker, { produced }: Lattice, type: Declared): Partial<Entry> {
  const method = checker.getPropertyOfType(type, "outputs");
  const signature =
    method && checker.getSignaturesOfType(checker.getTypeOfSymbol(method), SignatureKind.Call).at(-1);
  if (!signature) return {};
  const { fixed, rest } = elementsOf(checker, signature.getReturnType());
  return { outputs: fixed.map(produced), moreOutputs: union(rest.map(produced)) || undefined };
}

function toEntry(checker: Checker, lattice: Lattice, { type, tags }: Export): Entry {
  const signatures = checker.getSignaturesOfType(type, SignatureKind.Call);
  return {
    overloads: signatures.map((signature) => toOverload(checker, lattice, signature)),
    ...(signatures.length === 0 ? { constant: lattice.produced(type) } : toOutputs(checker, lattice, type)),
    ...Object.fromEntries(tags.filter((tag) => TAGS.includes(tag)).map((tag) => [tag, true])),
  };
}

/** Writes what the translator knows of the library, which is what the compiler knows of its exports. */
export function writeCatalogue(): void {
  const entries = withCompiler((compiler) => {
    const lattice = latticeOf(compiler);
    const functions = compiler.exportsOf("compat/index.ts").filter(({ isClass }) => !isClass);
    return functions.map((item) => [item.name, toEntry(compiler.checker, lattice, item)]);
  });
  // An engine reads JSON faster than the same object in code.
  const json = JSON.stringify(JSON.stringify(Object.fromEntries(entries)));
  writeFileSync(
    new URL("../compat/port/library/catalogue.generated.ts", import.meta.url),
    `import type { Entry } from "./entry.ts";\n\n` +
      `export const ENTRIES: Readonly<Record<string, Entry>> = /* @__PURE__ */ JSON.parse(${json});\n`,
  );
}
