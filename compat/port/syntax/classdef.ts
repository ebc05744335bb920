/** A `classdef` block. Its methods are parsed as functions, whose first input is the object. */
import type { Cursor } from "./cursor.ts";
import { parseAttributes, parseDeclarations, parseDottedName, skipSeparators } from "./declarations.ts";
import {
  assignment,
  type ClassDefinition,
  callOf,
  eachStatement,
  type FunctionDefinition,
  type Method,
  type Property,
  type Statement,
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

function parseMethods(cursor: Cursor, parser: FunctionParser): Method[] {
  const attributes = parseAttributes(cursor);
  const methods: Method[] = [];
  for (skipSeparators(cursor); !cursor.accept("end"); skipSeparators(cursor)) {
    const isAbstract = attributes.has("Abstract");
    if (!isAbstract && cursor.token.kind !== "eof" && !cursor.at("function"))
      cursor.fail("A method in a file of its own is not supported. Move it into the classdef file.");
    const definition = isAbstract ? parser.header() : parser.whole();
    const { name, place } = definition;
    if (REFUSED.test(name)) cursor.fail(`A class that defines ${name} is not supported.`, place);
    methods.push({
      name,
      isStatic: attributes.has("Static"),
      definition: isAbstract ? undefined : definition,
    });
  }
  return methods;
}

/**
 * Makes a constructor an ordinary function. It begins by taking the new object, and passes that through its
 * superclass's constructor: `obj@Base(x)` becomes `obj = @Base(obj, x)`, which without such a line has no `x`.
 */
function prepareConstructor(cursor: Cursor, definition: FunctionDefinition, superclass?: string): void {
  const { outputs, body, place } = definition;
  if (outputs.length === 0) cursor.fail("A constructor must have the object as its output.", place);
  const [name] = outputs;
  const target = { name, steps: [] };
  let isChained = superclass === undefined || BASES.has(superclass);
  eachStatement(body, (statement) => {
    const value =
      statement.kind === "expression" || statement.kind === "assignment" ? statement.value : undefined;
    if ((value?.kind !== "name" && value?.kind !== "access") || value.name !== `${name}@${superclass}`)
      return;
    const args = value.kind === "access" ? value.steps[0].args : [];
    const self = { kind: "name", name } as const;
    const chained = BASES.has(String(superclass)) ? self : callOf(`@${superclass}`, self, ...args);
    Object.assign(statement, assignment(statement.place, target, chained));
    isChained = true;
  });
  const opening: Statement[] = [assignment(place, target, { kind: "helper", name: "newObject", args: [] })];
  if (!isChained) opening.push(assignment(place, target, callOf(`@${superclass}`, { kind: "name", name })));
  body.splice(
    Math.max(
      body.findIndex(({ kind }) => kind !== "comment"),
      0,
    ),
    0,
    ...opening,
  );
}

export function parseClass(cursor: Cursor, parser: FunctionParser): ClassDefinition {
  const { place } = cursor;
  cursor.expect("classdef");
  const isAbstract = parseAttributes(cursor).has("Abstract");
  const name = cursor.name();
  const superclass = parseSuperclass(cursor);
  const properties: Property[] = [];
  const all: Method[] = [];
  for (skipSeparators(cursor); !cursor.accept("end"); skipSeparators(cursor)) {
    const { text } = cursor.token;
    if (text === "events" || text === "enumeration")
      cursor.fail(`A class with an ${text} block is not supported.`);
    if (text !== "properties" && text !== "methods") cursor.unexpected("properties, methods or end");
    cursor.next();
    if (text === "methods") all.push(...parseMethods(cursor, parser));
    else {
      const attributes = parseAttributes(cursor);
      properties.push(...parseDeclarations(cursor).map((declaration) => ({ ...declaration, attributes })));
    }
  }
  const construct = all.find((method) => method.name === name)?.definition;
  if (construct) prepareConstructor(cursor, construct, superclass);
  for (const { definition } of all) {
    if (definition)
      definition.name = `${name}_${definition === construct ? "new" : definition.name.replace(".", "_")}`;
  }
  const methods = all.filter((method) => method.name !== name);
  return { place, name, superclass, isAbstract, properties, methods, construct };
}
