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
  /** For each of the library's named classes, the properties that other objects lack, as a struct. */
  objects(): Record<string, TypeNumber>;
  structs(): Record<string, TypeNumber>;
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
  const {
    forms: probes,
    objects,
    structs,
  } = Object.fromEntries(
    exportsOf("tools/exports/forms.ts").map(({ name, type }) => [
      name,
      new Map(checker.getPropertiesOfType(type).map((form) => [form.name, checker.getTypeOfSymbol(form)])),
    ]),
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

  const hasTag = (property: Property, tag: string): boolean =>
    checker.getJsDocTagsOfSymbol(property).some(({ name }) => name === tag);

  /** The type of an array, or of a cell array of them, that holds real doubles. */
  const ofDoubles = (number: TypeNumber): TypeNumber => {
    const { item, ...type } = types[number];
    return numberOf(item === undefined ? { ...type, facts: ["double"] } : { ...type, item: ofDoubles(item) });
  };

  const fieldsOf = (properties: readonly Property[], level: number): Declared["fields"] =>
    properties.map((property) => {
      const members = membersOf(checker.getTypeOfSymbol(property));
      const given = members.filter((member) => !(member.flags & TypeFlags.Undefined));
      const optional = given.length < members.length || (property.flags & SymbolFlags.Optional) !== 0;
      const type = describe(given, level + 1);
      return [property.name, hasTag(property, "doubles") ? ofDoubles(type) : type, optional];
    });

  const describe = (members: readonly Checked[], level: number): TypeNumber => {
    const forms = [...new Set(members.flatMap(formsOf))].sort();
    const sole = (...wanted: Form[]): Checked | undefined => {
      const found = members.filter((member) => formsOf(member).some((form) => wanted.includes(form)));
      return level < MOST_LEVELS && found.length === 1 && !isTypeParameter(found[0]) ? found[0] : undefined;
    };
    const [struct, array, cell] = [sole("Struct"), sole("StructArray"), sole("Cell")];
    const [element] = forms.includes("StructArray") ? (array ? argumentsOf(array) : []) : [struct];
    // A struct beside an array of them has the array's fields only if it is one of its elements.
    const isOneKind = !forms.includes("Struct") || struct?.id === element?.id;
    const properties = element && isOneKind ? checker.getPropertiesOfType(element) : [];
    const items = cell ? argumentsOf(cell).flatMap(membersOf) : [];
    const instance = sole("Instance");
    return numberOf({
      forms,
      object: [...objects].find(([, { id }]) => id === instance?.id)?.[0],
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
    structs: () => Object.fromEntries([...structs].map(([name, type]) => [name, producedBy(type)])),
    objects(): Record<string, TypeNumber> {
      const isValue = (member: Checked): boolean =>
        (member.flags & TypeFlags.Undefined) !== 0 || checker.isTypeAssignableTo(member, probe("Value"));
      const isProperty = (property: Property): boolean =>
        !(property.flags & SymbolFlags.Method) &&
        /^[a-z]/i.test(property.name) &&
        !checker.getPropertyOfType(probe("Instance"), property.name) &&
        !hasTag(property, "internal") &&
        membersOf(checker.getTypeOfSymbol(property)).every(isValue);
      const propertiesOf = (type: Checked): TypeNumber =>
        numberOf({
          forms: ["Struct"],
          fields: fieldsOf(checker.getPropertiesOfType(type).filter(isProperty), 0),
        });
      return Object.fromEntries([...objects].map(([name, type]) => [name, propertiesOf(type)]));
    },
  };
}
