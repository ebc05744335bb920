/** A `classdef` as a TypeScript class. */
import { keyOf } from "../../library/classes/keys.ts";
import { methodOf, propertyOf } from "../classes.ts";
import type { Class, Method, Property, Routine, Term } from "../program.ts";
import type { Access } from "../syntax/tree.ts";
import { quoted } from "../terms.ts";
import { bindingOf } from "./assignments.ts";
import type { Context } from "./context.ts";
import type { Heading } from "./functions.ts";
import { array, arrow, atom, type Entry, type Statement } from "./target.ts";

/** The words before a member. Code that is run at once has only JavaScript's. */
function prefixOf({ module }: Context, access: Access, ...words: (string | false | undefined)[]): string {
  const all = [access !== "public" && access, ...words];
  return all
    .map((word) => (word && (module.annotations || /^(?:static|get|set)$/.test(word)) ? `${word} ` : ""))
    .join("");
}

/** The term that gives a property its default, unless the constructor does that. */
function defaultOf({ owner, variable }: Property): Term | undefined {
  const action = owner.routine.body.find(
    (item) => item.kind === "assign" && item.target.variable === variable,
  );
  return action?.kind === "assign" ? action.value : undefined;
}

/** What the library must be told, to use the class by MATLAB's rules. */
function rewriteDefinition(context: Context, type: Class): Statement {
  const properties = [...type.properties.values()];
  const methods = [...(type.construct ? [type.construct] : []), ...type.methods.values()].map((method) => ({
    ...method,
    ...method.routine,
  }));
  const members = [...properties, ...methods];
  const lists = {
    properties,
    constants: properties.filter(({ isConstant }) => isConstant),
    hidden: properties.filter(({ isHidden }) => isHidden),
    private: members.filter(({ access }) => access === "private"),
    protected: members.filter(({ access }) => access === "protected"),
    privateSet: properties.filter(({ access, setAccess }) => setAccess === "private" && access !== setAccess),
    protectedSet: properties.filter(
      ({ access, setAccess }) => setAccess === "protected" && access !== setAccess,
    ),
    unbound: methods.filter(({ role }) => role === "unbound"),
    counted: methods.filter(({ nargout }) => nargout),
  };
  const defaults = properties.flatMap((property): Entry[] => {
    const value = property.isDeferred && defaultOf(property);
    return value ? [{ name: property.name, value: arrow([], context.term(value)) }] : [];
  });
  const entries: Entry[] = [
    { name: "name", value: atom(quoted(type.routine.name)) },
    ...(type.isAbstract ? [{ name: "abstract", value: atom("true") }] : []),
    ...Object.entries(lists).flatMap(([name, list]) =>
      list.length > 0 ? { name, value: array(list.map((item) => atom(quoted(item.name)))) } : [],
    ),
    ...(defaults.length > 0
      ? [{ name: "defaults", value: { kind: "object", entries: defaults } } as const]
      : []),
  ];
  const binding = {
    name: "definition",
    type: context.module.annotations && context.use("ClassDefinition", true),
    value: { kind: "object", entries },
  } as const;
  return {
    kind: "field",
    prefix: prefixOf(context, "public", "static", "override", "readonly"),
    binding,
    help: [],
  };
}

function rewriteField(context: Context, property: Property): Statement[] {
  const { name, variable, access, isConstant, isDeferred, help, owner } = property;
  if (!variable || (isDeferred && (isConstant || !context.module.annotations))) return [];
  const term = isDeferred ? undefined : defaultOf(property);
  const isOverride = !isDeferred && propertyOf(owner.parent, name) !== undefined;
  const words = prefixOf(
    context,
    access,
    isConstant && "static",
    isOverride && "override",
    isConstant && "readonly",
  );
  const binding = {
    ...bindingOf(context, variable),
    name: keyOf(name, isConstant),
    value: term && context.term(term),
  };
  return [{ kind: "field", prefix: isDeferred ? `declare ${words}` : words, binding, help }];
}

function headingOf(
  context: Context,
  { routine: { name, role }, owner, access, isAbstract }: Method,
): Heading {
  const isStatic = role !== "method";
  const above = methodOf(owner.parent, name);
  const inherited = above?.isAbstract && above.routine.role !== "method" ? undefined : above?.routine.role;
  const isOverride =
    inherited === undefined
      ? name === "copy" && owner.base === "CopyableObject"
      : (inherited !== "method") === isStatic;
  const prefix = prefixOf(
    context,
    access,
    isStatic && "static",
    isAbstract && "abstract",
    isOverride && "override",
  );
  return { prefix, name: keyOf(name, isStatic), isAbstract };
}

/** `write` gives a method with its heading. */
export function rewriteClass(
  context: Context,
  type: Class,
  write: (routine: Routine, heading: Heading) => Statement[],
): Statement[] {
  const { routine, parent, construct, help, isAbstract } = type;
  const properties = [...type.properties.values()];
  const accessors = properties.flatMap(({ name, access, help, get, set }) =>
    [get, set].flatMap((accessor) =>
      accessor
        ? write(accessor, {
            prefix: prefixOf(context, access, accessor.role),
            name: keyOf(name, false),
            help: accessor === get ? help : [],
          })
        : [],
    ),
  );
  // TypeScript has no abstract static methods.
  const methods = [...type.methods.values()].filter(
    (method) => !method.isAbstract || (context.module.annotations && method.routine.role === "method"),
  );
  const body: Statement[] = [
    rewriteDefinition(context, type),
    { kind: "blank" },
    ...properties.flatMap((property) => rewriteField(context, property)),
    ...(construct ? write(construct.routine, { prefix: "", name: "constructor" }) : []),
    ...accessors,
    ...methods.flatMap((method) => write(method.routine, headingOf(context, method))),
  ];
  if (body.at(-1)?.kind === "blank") body.pop();
  const prefix = (routine.exported ? "export " : "") + prefixOf(context, "public", isAbstract && "abstract");
  const base = parent ? context.nameOf(parent.routine) : context.use(type.base);
  return [
    { kind: "blank" },
    { kind: "class", prefix, name: routine.identifier, base, help, body, place: routine.place },
  ];
}
