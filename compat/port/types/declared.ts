/** What an annotation can say of a type, and what TypeScript makes of a variable that has one. */
import { type Field, type Form, is, may, NO_ELEMENTS, PLAIN, type Type, typeOf, VALUE } from "./type.ts";

/** A union of more forms than this is written `Plain` or `Value`. */
const MOST_FORMS: number = 3;
/** How deep structs and cells are described, so that one which holds itself has a finite type. */
const MOST_LEVELS: number = 4;

const STRING_FORMS: readonly Form[] = ["string", "colon"];

function declaredForms(type: Type): readonly Form[] {
  const forms = [...type.forms, ...(may(type, "colon") ? STRING_FORMS : [])];
  const named = new Set(forms.filter((form) => form !== "colon" && form !== "undefined"));
  if (named.size <= MOST_FORMS && !may(type, "foreign", "other")) return forms;
  const wide = is(type, ...PLAIN.forms, "undefined") ? PLAIN : VALUE;
  return [...wide.forms, ...forms];
}

/** A type as it is once it has been written down: of a variable, a field, a parameter or a result. */
export function declarable(type: Type, level: number = 0): Type {
  if (type.forms.length === 1 && !type.fields && !type.item && !may(type, "colon", "foreign", "other"))
    return type;
  const forms = declaredForms(type);
  const isValue = forms.includes("other");
  const keepsParts = !isValue && level < MOST_LEVELS;
  const fields = keepsParts ? type.fields : undefined;
  const declareField = ([name, field]: [string, Field]): [string, Field] => [
    name,
    { ...field, type: declarable(field.type, level + 1) },
  ];
  return typeOf(forms, {
    ...type,
    fields: fields === NO_ELEMENTS ? fields : fields && new Map([...fields].map(declareField)),
    item: keepsParts && type.item ? declarable(type.item, level + 1) : undefined,
    callees: isValue ? undefined : type.callees,
  });
}

/**
 * The type of a variable just after an assignment. TypeScript keeps those members of the declared union that the value
 * fits, so fields, items and signatures are the declared ones.
 */
export function narrowed(declared: Type, assigned: Type): Type {
  if (!may(assigned, "Struct", "StructArray", "Cell", "FunctionHandle", "Network", "Instance", "colon"))
    return assigned;
  const forms = [...assigned.forms, ...(may(assigned, "colon") ? STRING_FORMS : [])];
  if (may(assigned, "Network"))
    forms.push(...declared.forms.filter((form) => form === "Instance" || form === "FunctionHandle"));
  const { fields, item, callees, object } = declared;
  return typeOf(forms, { ...assigned, fields, item, callees, object, class: declared.class });
}
