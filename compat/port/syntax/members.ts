/** Brings the members of a `classdef` into the shape of a TypeScript class. */
import { checksOf } from "./arguments.ts";
import type { Cursor } from "./cursor.ts";
import {
  asCall,
  assignment,
  type ClassDefinition,
  chars,
  type Expression,
  eachExpression,
  eachStatement,
  type FunctionDefinition,
  literalText,
  type Method,
  type Property,
  type Statement,
  type Target,
} from "./tree.ts";

const THIS: Expression = { kind: "this" };

/** The functions behind operators, and others that are as often called with the object in second place. */
const SYMMETRIC: RegExp =
  /^(?:plus|minus|m?times|m?[lr]divide|m?power|eq|ne|[lg][te]|and|or|colon|(?:horz|vert)?cat|isequal|max|min)$/;

/** Whether a method may be given something other than one object as its first argument. */
export function isUnbound({ name, inputs, body }: FunctionDefinition): boolean {
  const [first = "varargin"] = inputs;
  const isField = (item: Expression): boolean =>
    item.kind === "access" && item.name === first && item.steps.length === 1;
  const isWhole = (item: Expression): boolean => item.kind === "name" && item.name === first;
  let isArray = false;
  const dotted = new Set<string>();
  const noteSteps = ({ name: root, steps: [step] }: Target): void => {
    if (step?.kind === "field") dotted.add(root);
    isArray ||= root === first && step?.kind === "paren";
  };
  eachStatement(body, (statement) => {
    if (statement.kind === "assignment") statement.targets.forEach(noteSteps);
    isArray ||= statement.kind === "for" && isWhole(statement.values);
  });
  eachExpression(body, (expression) => {
    if (expression.kind === "access") noteSteps(expression);
    const { name: called = "", args = [] } = asCall(expression) ?? {};
    const gathered =
      "rows" in expression
        ? expression.rows.flat()
        : /cat$/.test(called)
          ? args.slice(Number(called === "cat"))
          : [];
    isArray ||= gathered.length === 1 && isField(gathered[0]);
    isArray ||= /^(?:numel|length|size|isempty|isscalar|isa|arrayfun)$/.test(called) && args.some(isWhole);
  });
  const isLater = !dotted.has(first) && inputs.slice(1).some((input) => /^(?:obj|self|this)$/.test(input));
  return first === "varargin" || isArray || isLater || (SYMMETRIC.test(name) && inputs.length > 1);
}

function whole(name: string): Target {
  return { name, steps: [] };
}

function insertOpening({ body }: FunctionDefinition, statements: readonly Statement[]): void {
  const first = body.findIndex(({ kind }) => kind !== "comment");
  body.splice(first < 0 ? body.length : first, 0, ...statements);
}

/** A constructor calls its superclass's, at `obj@Base(x)` or else first of all, and then takes the object. */
function prepareConstructor(cursor: Cursor, definition: FunctionDefinition, superclass?: string): void {
  const { outputs, body, place } = definition;
  if (outputs.length !== 1) cursor.fail("A constructor must have the object as its only output.", place);
  const at = body.findIndex(
    (statement) => "value" in statement && asCall(statement.value)?.name === `${outputs[0]}@${superclass}`,
  );
  const chained: Statement | undefined = body[at];
  const args = chained && "value" in chained ? (asCall(chained.value)?.args ?? []) : [];
  const opening: Statement[] = [
    { kind: "expression", value: { kind: "super", args }, echo: false, place: chained?.place ?? place },
    assignment(place, whole(outputs[0]), THIS),
  ];
  if (chained) body.splice(at, 1, ...opening);
  else insertOpening(definition, opening);
}

/** A `get.` or `set.` method that only reads or writes the property. */
function plainAccessor({ name, place }: Property, role: "get" | "set"): Method {
  const self = name === "obj" ? "self" : "obj";
  const path: Target = { name: self, steps: [{ kind: "field", args: [chars(name)] }] };
  const body =
    role === "get"
      ? assignment(place, whole(name), { kind: "access", ...path })
      : assignment(place, path, { kind: "name", name });
  const [inputs, outputs] = role === "get" ? [[self], [name]] : [[self, name], [self]];
  const definition = { name, place, inputs, outputs, heading: [], body: [body], nested: [] };
  return { role, access: "public", isAbstract: false, definition };
}

/** Inside its own accessor a property is reached directly, which is at `store`. */
function redirect({ role, definition: { name, inputs, body } }: Method, store: string): void {
  const visit = ({ name: root, steps: [step] }: Target): void => {
    if (root === inputs[0] && step?.kind === "field" && literalText(step.args[0]) === name)
      step.args = [chars(store)];
  };
  eachStatement(
    body,
    (statement) => void (statement.kind === "assignment" && statement.targets.forEach(visit)),
  );
  if (role === "get")
    eachExpression(body, (expression) => void (expression.kind === "access" && visit(expression)));
}

/** Gives a property with checks or an accessor both accessors, and a private property that holds its value. */
function manage({ properties, methods }: ClassDefinition, property: Property): void {
  const { name, size, className, initial, place, attributes } = property;
  const find = (role: string): Method | undefined =>
    methods.find((method) => method.role === role && method.definition.name === name);
  const checks = checksOf(property);
  if (attributes.has("Constant") || attributes.has("Abstract")) return;
  if (!attributes.has("Dependent") && (checks.length > 0 || find("get") || find("set"))) {
    let store = `${name}_`;
    while (properties.some((other) => other.name === store)) store += "_";
    for (const role of ["get", "set"] as const) {
      const accessor = find(role) ?? methods[methods.push(plainAccessor(property, role)) - 1];
      redirect(accessor, store);
    }
    const declared = [chars(size), chars(className)];
    const conformed: Expression = initial
      ? { kind: "helper", name: "conformed", args: [initial, chars(name), ...declared] }
      : { kind: "helper", name: "blankValue", args: declared };
    properties.push({
      ...property,
      name: store,
      initial: size || className ? conformed : initial,
      attributes: new Map([["Access", "private"]]),
      help: [],
    });
    property.attributes = new Map(attributes).set("Dependent", "true");
  }
  const setter = find("set")?.definition;
  if (!setter || checks.length === 0) return;
  // The checks know the value by the property's name.
  const given = setter.inputs[1];
  const moved = (from: string, to: string): Statement[] =>
    from === to ? [] : [assignment(place, whole(to), { kind: "name", name: from })];
  insertOpening(setter, [...moved(given, name), ...checks, ...moved(name, given)]);
}

export function prepareMembers(cursor: Cursor, classdef: ClassDefinition): void {
  for (const {
    role,
    definition: { name, inputs, outputs, place },
  } of classdef.methods) {
    if (role !== "get" && role !== "set") continue;
    if (!classdef.properties.some((property) => property.name === name))
      cursor.fail(`${role}.${name} belongs to no property of the class.`, place);
    if (
      inputs.length !== (role === "get" ? 1 : 2) ||
      inputs.includes("varargin") ||
      (role === "get" ? outputs.length !== 1 : outputs.length > 1)
    )
      cursor.fail(`${role}.${name} has the wrong number of inputs or outputs.`, place);
  }
  for (const property of [...classdef.properties]) manage(classdef, property);
  for (const { role, isAbstract, definition } of classdef.methods) {
    const [self] = definition.inputs;
    definition.role = role;
    if (role === "constructor") prepareConstructor(cursor, definition, classdef.superclass);
    else if (role !== "static" && role !== "unbound" && self !== "~" && !isAbstract) {
      // An `arguments` block need not check the object.
      const isCheck = (item: Statement): boolean =>
        item.kind === "assignment" && item.value.kind === "helper" && item.targets[0].name === self;
      definition.body = definition.body.filter((item) => !isCheck(item));
      insertOpening(definition, [assignment(definition.place, whole(self), THIS)]);
    }
  }
}
