import {
  type Type as Checked,
  isTypeParameter,
  isTypeReference,
  isUnionType,
  type Symbol as Property,
  SymbolFlags,
  TypeFlags,
} from "typescript/sync";
import type { Declared, TypeNumber } from "../../compat/port/library/entry.ts";
import { type Form, NAMED_FORMS, VALUE } from "../../compat/port/types/type.ts";
import type { Compiler } from "./read.ts";

/** Reduces the compiler's types to the translator's. */
export interface Lattice {
  /** The types that the numbers below stand for. */
  readonly types: readonly Declared[];
  /** What a parameter surely takes. */
  accepted(type: Checked): TypeNumber;
  /** What a result of any of these types may be. */
  produced(...types: readonly Checked[]): TypeNumber;
  /** The properties that a network has and other objects lack, as a struct. */
  networkProperties(): TypeNumber;
}

const PROBES: readonly Form[] = [...NAMED_FORMS, "colon", "foreign", "undefined", "list", "braces"];

/** How deep the fields of a result are described. */
const MOST_LEVELS: number = 3;

/** Every question to the compiler crosses to another process, so each is asked once. */
function remembered<Answer>(reduce: (type: Checked) => Answer): (type: Checked) => Answer {
  const known = new Map<number, Answer>();
  return (type: Checked): Answer => {
    const reduced = known.get(type.id) ?? reduce(type);
    known.set(type.id, reduced);
    return reduced;
  };
}

function membersOf(type: Checked): readonly Checked[] {
  return isUnionType(type) ? type.getTypes() : [type];
}

export function latticeOf({ checker, exportsOf }: Compiler): Lattice {
  const [declaration] = exportsOf("tools/exports/forms.ts");
  const probes = new Map(
    checker.getPropertiesOfType(declaration.type).map((form) => [form.name, checker.getTypeOfSymbol(form)]),
  );
  const probe = (name: Form | "Value"): Checked => {
    const type = probes.get(name);
    if (!type) throw new Error(`tools/exports/forms.ts does not declare ${name}.`);
    return type;
  };

  const types: Declared[] = [];
  const numbers = new Map<string, TypeNumber>();
  const numberOf = (type: Declared): TypeNumber => {
    const key = JSON.stringify(type);
    const number = numbers.get(key) ?? types.push(type) - 1;
    numbers.set(key, number);
    return number;
  };

  const accepted = remembered((type): TypeNumber => {
    const bound = (isTypeParameter(type) && checker.getBaseConstraintOfType(type)) || type;
    const forms = PROBES.filter((form) => checker.isTypeAssignableTo(probe(form), bound));
    return numberOf({
      forms: checker.isTypeAssignableTo(probe("Value"), bound) ? [...forms, "other"] : forms,
    });
  });

  const formsOf = remembered((member): readonly Form[] => {
    if (member.flags & TypeFlags.Never) return [];
    if (member.flags & TypeFlags.Void) return ["undefined"];
    const form = PROBES.find((candidate) => checker.isTypeAssignableTo(member, probe(candidate)));
    if (form === "string") return [form, "colon"];
    if (form === "Instance" && checker.isTypeAssignableTo(probe("Network"), member)) return [form, "Network"];
    if (form) return [form];
    return member.flags & TypeFlags.Object ? ["other"] : VALUE.forms;
  });

  const fieldsOf = (properties: readonly Property[], level: number): Declared["fields"] =>
    properties.map((property) => {
      const members = membersOf(checker.getTypeOfSymbol(property));
      const given = members.filter((member) => !(member.flags & TypeFlags.Undefined));
      const optional = given.length < members.length || (property.flags & SymbolFlags.Optional) !== 0;
      return [property.name, describe(given, level + 1), optional];
    });

  const describe = (members: readonly Checked[], level: number): TypeNumber => {
    const forms = [...new Set(members.flatMap(formsOf))].sort();
    const sole = (...wanted: Form[]): Checked | undefined => {
      const found = members.filter((member) => formsOf(member).some((form) => wanted.includes(form)));
      return level < MOST_LEVELS && found.length === 1 && !isTypeParameter(found[0]) ? found[0] : undefined;
    };
    const [struct, cell] = [sole("Struct", "StructArray"), sole("Cell")];
    const [element] = struct && forms.includes("StructArray") ? argumentsOf(struct) : [struct];
    const properties = element ? checker.getPropertiesOfType(element) : [];
    const items = cell ? argumentsOf(cell).flatMap(membersOf) : [];
    return numberOf({
      forms,
      fields: properties.length > 0 ? fieldsOf(properties, level) : undefined,
      item:
        items.length > 0 && !items.flatMap(formsOf).includes("other")
          ? describe(items, level + 1)
          : undefined,
    });
  };
  const argumentsOf = (type: Checked): readonly Checked[] =>
    isTypeReference(type) ? checker.getTypeArguments(type).slice(0, 1) : [];
  const producedBy = remembered((type) => describe(membersOf(type), 0));

  return {
    types,
    accepted,
    produced: (...given) =>
      given.length === 1 ? producedBy(given[0]) : describe(given.flatMap(membersOf), 0),
    networkProperties(): TypeNumber {
      const isProperty = (property: Property): boolean =>
        !(property.flags & SymbolFlags.Method) &&
        !checker.getPropertyOfType(probe("Instance"), property.name) &&
        !checker.getJsDocTagsOfSymbol(property).some(({ name }) => name === "internal");
      const properties = checker.getPropertiesOfType(probe("Network")).filter(isProperty);
      return numberOf({ forms: ["Struct"], fields: fieldsOf(properties, 0) });
    },
  };
}
