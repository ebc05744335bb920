import { writeFileSync } from "node:fs";
import { isParameterDeclaration } from "typescript/ast";
import {
  type Checker,
  CheckFlags,
  type Type as Declared,
  ElementFlags,
  isNumberLiteralType,
  isTupleType,
  isTypeReference,
  isUnionType,
  type Symbol as Parameter,
  type Signature,
  SignatureKind,
  TypeFlags,
} from "typescript/sync";
import {
  CALLS,
  type Catalogue,
  CLAIMS,
  type Claim,
  type Entry,
  FLAGS,
  type Overload,
} from "../compat/port/library/entry.ts";
import { type Lattice, latticeOf } from "./exports/lattice.ts";
import { optionsOf } from "./exports/options.ts";
import { type Export, withCompiler } from "./exports/read.ts";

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

function isRequired(parameter: Parameter): boolean {
  const node = parameter.valueDeclaration?.resolve();
  if (node && isParameterDeclaration(node)) return !(node.questionToken || node.initializer);
  // A parameter that comes from a tuple has no declaration.
  return !(parameter.checkFlags & CheckFlags.OptionalParameter);
}

/** The parameters of a signature, after the first `skipped`. */
function inputsOf(
  checker: Checker,
  { accepted }: Lattice,
  signature: Signature,
  skipped: number,
): Omit<Overload, "results"> {
  const parameters = signature.getParameters().slice(skipped);
  const declared = parameters.length > 0 ? checker.getTypeOfSymbol(parameters) : [];
  const last = signature.hasRestParameter ? declared.pop() : undefined;
  const { fixed, rest, required } = last ? elementsOf(checker, last) : { fixed: [], rest: [], required: 0 };
  return {
    parameters: [...declared, ...fixed].map(accepted),
    required:
      required > 0
        ? declared.length + required
        : parameters.slice(0, declared.length).findLastIndex(isRequired) + 1,
    rest: rest.length > 0 ? accepted(rest[0]) : undefined,
  };
}

function toOverload(checker: Checker, lattice: Lattice, signature: Signature): Overload {
  const result = signature.getReturnType();
  const isVoid = result.flags & (TypeFlags.Void | TypeFlags.Undefined | TypeFlags.Never);
  return { ...inputsOf(checker, lattice, signature, 0), results: isVoid ? [] : [lattice.produced(result)] };
}

function toOutputs(checker: Checker, lattice: Lattice, signature: Signature): Overload {
  const { fixed, rest } = elementsOf(checker, signature.getReturnType());
  const count = checker.getTypeOfSymbol(signature.getParameters()[0]);
  const counts = (isUnionType(count) ? count.getTypes() : [count]).filter(isNumberLiteralType);
  return {
    ...inputsOf(checker, lattice, signature, 1),
    results: fixed.map((type) => lattice.produced(type)),
    more: rest.length > 0 ? lattice.produced(...rest) : undefined,
    counts: counts.length > 0 ? counts.map(({ value }) => value) : undefined,
  };
}

function oneOf<Word extends string>(words: readonly Word[], text: string, subject: string): Word {
  const word = words.find((candidate) => candidate === text.trim());
  if (word) return word;
  throw new Error(`${subject} has "${text.trim()}", which is none of: ${words.join(", ")}.`);
}

function textsOf(tags: readonly string[], name: string): string[] {
  return tags.flatMap((tag) => (tag.startsWith(`${name} `) ? tag.slice(name.length + 1) : []));
}

/** The claims for each output, from all `@gives` tags of a function and of its type. */
function claimsOf({ name, tags }: Export): Claim[][] | undefined {
  const lists = textsOf(tags, "gives").map((text) =>
    text
      .split(";")
      .map((output) =>
        output
          .split(",")
          .flatMap((phrase) => (phrase.trim() === "-" ? [] : oneOf(CLAIMS, phrase, `@gives of ${name}`))),
      ),
  );
  if (lists.length === 0) return undefined;
  const length = Math.max(...lists.map((list) => list.length));
  return Array.from({ length }, (_, i) => lists.flatMap((list) => list[Math.min(i, list.length - 1)]));
}

function toEntry(checker: Checker, lattice: Lattice, item: Export): Entry {
  const { name, type, tags } = item;
  const signaturesOf = (callable: Declared): readonly Signature[] =>
    checker.getSignaturesOfType(callable, SignatureKind.Call);
  const overloads = signaturesOf(type).map((signature) => toOverload(checker, lattice, signature));
  if (overloads.length === 0) return { overloads, constant: lattice.produced(type) };
  const outputs = checker.getPropertyOfType(type, "outputs");
  const [calls] = textsOf(tags, "calls");
  return {
    overloads,
    outputs:
      outputs &&
      signaturesOf(checker.getTypeOfSymbol(outputs)).map((signature) =>
        toOutputs(checker, lattice, signature),
      ),
    gives: claimsOf(item),
    options: optionsOf(item),
    package: textsOf(tags, "package")[0]?.split(/,\s*/),
    of: textsOf(tags, "of")[0],
    calls: calls === undefined ? undefined : oneOf(CALLS, calls, `@calls of ${name}`),
    ...Object.fromEntries(FLAGS.filter((flag) => tags.includes(flag)).map((flag) => [flag, true])),
  };
}

/** Writes what the translator knows of the library, which is what the compiler knows of its exports. */
export function writeCatalogue(): void {
  const catalogue = withCompiler((compiler): Catalogue => {
    const lattice = latticeOf(compiler);
    const functions = compiler.exportsOf("compat/index.ts").filter(({ isClass }) => !isClass);
    const entries = functions.map((item) => [item.name, toEntry(compiler.checker, lattice, item)]);
    // Where both entry points have a name, a script gets the one that can translate.
    for (const item of compiler.exportsOf("compat/port/evaluation/index.ts"))
      entries.push([item.name, { ...toEntry(compiler.checker, lattice, item), translates: true }]);
    return {
      entries: Object.fromEntries(entries),
      objects: lattice.objects(),
      structs: lattice.structs(),
      types: lattice.types,
    };
  });
  // An engine reads JSON faster than the same object in code.
  const json = JSON.stringify(JSON.stringify(catalogue));
  writeFileSync(
    new URL("../compat/port/library/catalogue.generated.ts", import.meta.url),
    `import type { Catalogue } from "./entry.ts";\n\n` +
      `export const CATALOGUE: Catalogue = /* @__PURE__ */ JSON.parse(${json});\n`,
  );
}
