import { type Type as Declared, isTypeParameter, isUnionType, TypeFlags } from "typescript/sync";
import {
  BRACES,
  COLON,
  FORMS,
  LIST,
  NOTHING,
  type Type,
  UNDEFINED,
  VALUE,
} from "../../compat/port/library/types.ts";
import type { Compiler } from "./read.ts";

/** Reduces the compiler's types to the translator's. */
export interface Lattice {
  /** The forms that a parameter surely takes. */
  accepted(type: Declared): Type;
  /** The forms that a result may have. */
  produced(type: Declared): Type;
}

const PROBES: readonly (readonly [string, Type])[] = [
  ...FORMS,
  ["colon", COLON],
  ["undefined", UNDEFINED],
  ["list", LIST],
  ["braces", BRACES],
  ["Value", VALUE],
];

/** Every question to the compiler crosses to another process, so each is asked once. */
function remembered(reduce: (type: Declared) => Type): (type: Declared) => Type {
  const known = new Map<number, Type>();
  return (type: Declared): Type => {
    const reduced = known.get(type.id) ?? reduce(type);
    known.set(type.id, reduced);
    return reduced;
  };
}

export function latticeOf({ checker, exportsOf }: Compiler): Lattice {
  const [forms] = exportsOf("tools/exports/forms.ts");
  const declared = new Map(checker.getPropertiesOfType(forms.type).map((form) => [form.name, form]));
  const probes = PROBES.flatMap(([name, bits]) => {
    const form = declared.get(name);
    return form ? [{ bits, type: checker.getTypeOfSymbol(form) }] : [];
  });

  const accepted = remembered((type) => {
    const bound = (isTypeParameter(type) && checker.getBaseConstraintOfType(type)) || type;
    const fitting = probes.filter((probe) => checker.isTypeAssignableTo(probe.type, bound));
    return fitting.reduce((all, { bits }) => all | bits, NOTHING);
  });
  const produced = remembered((type): Type => {
    if (isUnionType(type)) return type.getTypes().reduce((all, member) => all | produced(member), NOTHING);
    if (type.flags & TypeFlags.Never) return NOTHING;
    if (type.flags & TypeFlags.Void) return UNDEFINED;
    return probes.find((probe) => checker.isTypeAssignableTo(type, probe.type))?.bits ?? VALUE;
  });
  return { accepted, produced };
}
