/** A `classdef` block. Its methods are parsed as functions. */
import type { Cursor } from "./cursor.ts";
import { parseAttributes, parseDeclarations, parseDottedName, skipSeparators } from "./declarations.ts";
import { isUnbound, prepareMembers } from "./members.ts";
import type {
  Access,
  ClassDefinition,
  FunctionDefinition,
  Method,
  Property,
  Role,
  Statement,
} from "./tree.ts";

/** MATLAB's classes that a class may extend, each with the library's class for it and its methods. */
export const BASES: ReadonlyMap<string, { exported: string; methods: readonly string[] }> =
  /* @__PURE__ */ new Map([
    ["handle", { exported: "HandleObject", methods: ["delete", "isvalid"] }],
    ["matlab.mixin.Copyable", { exported: "CopyableObject", methods: ["copy", "delete", "isvalid"] }],
    ["matlab.mixin.Heterogeneous", { exported: "ValueObject", methods: [] }],
  ]);

/** Methods that change what subscripts and sizes mean, or that `save` and `load` would have to call. */
const REFUSED: RegExp = /^(?:subsref|subsasgn|subsindex|numArgumentsFromSubscript|saveobj|loadobj)$/;

/** How the file's parser reads a function, and a function's first line without its keyword. */
export interface FunctionParser {
  whole(): FunctionDefinition;
  header(): FunctionDefinition;
}

function parseSuperclass(cursor: Cursor): string | undefined {
  const names: string[] = [];
  for (let more = cursor.accept("<"); more; more = cursor.accept("&")) names.push(parseDottedName(cursor));
  const others =
    names.length > 1
      ? names.filter((name) => !/^(?:handle|matlab\.mixin\.Heterogeneous)$/.test(name))
      : names;
  if (others.length > 1) cursor.fail("A class with several superclasses is not supported.");
  return others[0] ?? names[0];
}

/** Who may use a member, by the attribute `kind` or else by `Access`. A list of classes is taken to allow all. */
export function accessIn(attributes: ReadonlyMap<string, string>, kind: string = "Access"): Access {
  const access = attributes.get(kind) ?? attributes.get("Access");
  return access === "private" || access === "immutable"
    ? "private"
    : access === "protected"
      ? access
      : "public";
}

function parseMethods(cursor: Cursor, parser: FunctionParser, className: string): Method[] {
  const attributes = parseAttributes(cursor);
  const methods: Method[] = [];
  for (skipSeparators(cursor); !cursor.accept("end"); skipSeparators(cursor)) {
    const isAbstract = attributes.has("Abstract");
    if (!isAbstract && cursor.token.kind !== "eof" && !cursor.at("function"))
      cursor.fail("A method in a file of its own is not supported. Move it into the classdef file.");
    const definition = isAbstract ? parser.header() : parser.whole();
    const { name, place } = definition;
    if (REFUSED.test(name)) cursor.fail(`A class that defines ${name} is not supported.`, place);
    const [, accessor, property = name] = /^([gs]et)\.(\w+)$/.exec(name) ?? [];
    if (property.includes(".")) cursor.fail("Syntax error: a method's name has a dot.", place);
    definition.name = property;
    const role =
      name === className
        ? "constructor"
        : attributes.has("Static")
          ? "static"
          : isUnbound(definition)
            ? "unbound"
            : "method";
    methods.push({
      role: (accessor as Role | undefined) ?? role,
      access: accessIn(attributes),
      isAbstract,
      definition,
    });
  }
  return methods;
}

/** The text of the comments that have been passed, from line `first` to line `last`. */
function helpIn(comments: readonly Statement[], first: number, last: number): string[] {
  return comments.flatMap((item) =>
    item.kind === "comment" && item.place.line >= first && item.place.line <= last ? item.text : [],
  );
}

function parseProperties(cursor: Cursor): Property[] {
  const { line } = cursor.place;
  const attributes = parseAttributes(cursor);
  const declarations = parseDeclarations(cursor);
  const comments = cursor.takeComments();
  return declarations.map((declaration, i) => {
    if (declaration.field !== undefined || /^(?:~|vararg(?:in|out))$/.test(declaration.name))
      cursor.fail("Syntax error: this is no name for a property.", declaration.place);
    const help = helpIn(comments, (declarations[i - 1]?.place.line ?? line) + 1, declaration.place.line);
    return { ...declaration, attributes, help };
  });
}

export function parseClass(cursor: Cursor, parser: FunctionParser): ClassDefinition {
  const { place } = cursor;
  cursor.expect("classdef");
  const isAbstract = parseAttributes(cursor).has("Abstract");
  const name = cursor.name();
  const superclass = parseSuperclass(cursor);
  skipSeparators(cursor);
  const help = helpIn(cursor.takeComments(), place.line, Infinity);
  const classdef: ClassDefinition = {
    place,
    name,
    help,
    superclass,
    isAbstract,
    properties: [],
    methods: [],
  };
  for (; !cursor.accept("end"); skipSeparators(cursor)) {
    const { text } = cursor.token;
    if (text === "events" || text === "enumeration")
      cursor.fail(`A class with an ${text} block is not supported.`);
    if (text !== "properties" && text !== "methods") cursor.unexpected("properties, methods or end");
    cursor.next();
    if (text === "methods") classdef.methods.push(...parseMethods(cursor, parser, name));
    else classdef.properties.push(...parseProperties(cursor));
  }
  prepareMembers(cursor, classdef);
  return classdef;
}
