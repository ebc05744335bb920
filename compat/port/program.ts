/** A script and its functions with every name resolved: what the passes after `resolve` work on. */

import type { Place } from "./syntax/source.ts";
import type { Access, Role } from "./syntax/tree.ts";
import type { Type } from "./types/type.ts";

/** A set of one routine's variables, a bit for each. */
export type VariableSet = bigint;

export interface Variable {
  readonly name: string;
  /** A `shared` variable is global, persistent or seen by nested functions. A `parameter` is declared by the syntax that binds it. */
  readonly storage: "local" | "parameter" | "shared";
  /** Zero for a shared variable and for a parameter of an anonymous function, which no analysis follows. */
  readonly bit: VariableSet;
  /** Whether the translator made it up. */
  readonly hidden: boolean;
  identifier: string;
  /** The type of a parameter that does not depend on the calls. */
  given?: Type;
  /** What it holds before anything assigns it: a parameter's default, or the empty value that an array grows from. */
  start?: Term;
  /** Whether it is assigned only where it is declared. */
  constant?: boolean;
  /** Whether it is a parameter that every call gives and nothing clears. */
  alwaysSet?: boolean;
  /** Whether it is a global variable that several modules use, which makes it a property of one object. */
  imported?: boolean;
  /** Whether it is a global variable that is assigned before anything can read its `[]`. */
  setFirst?: boolean;
  /** Whether it stands for a property, in all objects of a class. */
  isProperty?: boolean;
  /** Whether some action changes its value in place. */
  mutated?: boolean;
}

export interface Reference {
  readonly kind: "variable";
  variable: Variable;
  /** If the variable may have no value here: whether that is an error, or the reader allows for it. */
  readonly unset?: "error" | "allowed";
}

/** A call's `count` asks for a list of that many outputs. Without it, the call gives its first. */
export type Term =
  | Reference
  | Literal
  /** A call of the library's export `name`. */
  | { kind: "library"; name: string; args: Term[]; count?: Term }
  | { kind: "routine"; routine: Routine; args: Term[]; count?: Term }
  /** Parentheses after the first argument, which may be an array or something to call. */
  | { kind: "apply"; args: Term[]; count?: Term; indexes: boolean }
  /** An operator, by its function's name. */
  | { kind: "operator"; name: string; args: Term[] }
  /** The short-circuit operators. `|` and `&` are among them only in a condition. */
  | { kind: "logic"; operator: "&&" | "||" | "&" | "|"; args: Term[] }
  /** A `content` or `field` read as a comma-separated list. Unless `certain`, types may show it to be one value. */
  | { kind: "spread"; args: [Term]; certain: boolean }
  /** `end` in the first argument. The second is the `end` that is meant if the first is a function. */
  | { kind: "end"; args: Term[]; position: number; of: number }
  /** `fallback` is its first argument if that is set, else its second. */
  | { kind: "fallback"; args: Term[] }
  /** A JavaScript array. As the subscripts of an assignment, it `isInside` if it is sure to leave no gap. */
  | { kind: "list"; args: Term[]; isInside?: boolean }
  /** Variables by name. A hidden one holds more of them, and those that are `unset` have no value yet. */
  | { kind: "record"; args: Reference[]; unset?: string[] }
  /** Whether a variable has a value. */
  | { kind: "given"; args: [Reference] }
  /** A matrix of numbers that are written out. */
  | { kind: "numbers"; rows: Literal[][] }
  /** Holds the place of a value that is assigned later. Unless that `grows` it, nothing reads the argument. */
  | { kind: "blank"; args: Term[]; grows: boolean }
  | StructLiteral
  | { kind: "export"; name: string }
  /** The call of the superclass's constructor. */
  | { kind: "super"; args: Term[] }
  | { kind: "handle" | "nargin"; routine: Routine }
  | Closure;

export interface Literal {
  kind: "literal";
  code: string;
  type: Type;
  value?: number;
}

/** A field of a struct literal, with the comments and blank lines that stood around its assignment. */
export interface Label {
  name: string;
  place?: Place;
  above?: Action[];
  beside?: string;
}

/** A 1×1 struct, with a label for each argument. */
export interface StructLiteral {
  kind: "struct";
  labels: Label[];
  args: Term[];
  /** Whether it was written as a call of `struct`, which gives an array if a value is a cell array. */
  spreadsCells?: boolean;
}

export interface Closure {
  kind: "closure";
  text: string;
  parameters: Variable[];
  /** The list of further arguments, if it takes `varargin`. */
  rest?: Variable;
  /** The body. */
  args: [Term];
  captures: Reference[];
  /** Whether the program saves variables, so that it must be able to tell its captures. */
  storable?: boolean;
  /** The captures that change later, so that the function must keep their present values. */
  snapshots: { reference: Reference; copied: boolean }[];
}

export interface Branch {
  place: Place;
  test?: Term;
  body: Action[];
}

export type Action = {
  readonly place: Place;
  /** The variables that are declared just before it. */
  hoisted?: Variable[];
  /** Whether it declares its own targets. */
  declares?: boolean;
} /** A `remark` stands for a statement that has no code, such as `global x`. */ & (
  | { kind: "comment"; text: string; trailing: boolean; remark?: boolean }
  | { kind: "blank" | "break" | "continue" }
  /** It `throws` if it is a call of `error` with a message. */
  | { kind: "do"; value: Term; throws?: boolean }
  | Assignment
  | Unpacking
  | Load
  | { kind: "if"; branches: Branch[] }
  | { kind: "for"; target: Reference; value: Term; body: Action[] }
  | { kind: "while"; value: Term; body: Action[] }
  | { kind: "try"; body: Action[]; error: Variable; handler: Action[] }
  /** A script that a `leave` ends early. */
  | { kind: "script"; label: string; body: Action[] }
  | { kind: "leave"; label: string }
  | { kind: "return"; values: Reference[] }
);

export interface Assignment {
  kind: "assign";
  target: Reference;
  value: Term;
  /** Whether `value` changes the target's old value in place. */
  mutates?: boolean;
  /** Whether nothing else holds the value that it stores. */
  owns?: boolean;
  /** Set if the script did not ask for the assignment: what is left to do when nothing reads the target. */
  instead?: Term[];
}

/** Takes the values of a list. A gap discards one. */
export interface Unpacking {
  kind: "unpack";
  targets: (Reference | undefined)[];
  value: Term;
}

/** A `load` or an `eval` that brings in names. A target that allows for being unset keeps its value if the file lacks it. */
export interface Load {
  kind: "load";
  targets: Reference[];
  /** Receives the variables that the script never names. */
  others?: Reference;
  /** Set for `eval`, whose targets may get their own values back: the variables that may have none afterwards. */
  absent?: ReadonlySet<string>;
  /** Whether to allow for a file that lacks a target. A run does, to name the variable; a port takes the script's word. */
  mayLack?: boolean;
  /** If the file could be looked at: a description of each variable in it, for `checked`. */
  contents?: ReadonlyMap<string, Term>;
  value: Term;
}

/** A function, or the main script. */
export interface Routine {
  readonly name: string;
  readonly place: Place;
  identifier: string;
  heading: Action[];
  body: Action[];
  readonly variables: Variable[];
  readonly parameters: Variable[];
  /** The function that it is nested in. */
  parent?: Routine;
  /** The variables that it shares with the functions nested in it. */
  readonly enclosed: Variable[];
  /** The list behind `varargin`. */
  rest?: Variable;
  readonly outputs: readonly string[];
  /** How many arguments every call gives. */
  required: number;
  /** The fewest outputs that a call wants. */
  fewestWanted: number;
  /** If set, the first parameter says how many outputs are wanted, and the result is a list. */
  nargout?: Variable;
  /** Whether it may be called other than by name: through a handle, or from another module. */
  open: boolean;
  /** The module of a folder's port that it stands in, as a path without an extension. */
  module?: string;
  /** The class in whose file it stands. */
  owner?: Class;
  /** What it is to that class. The routine of the `class` itself names it, and assigns the properties' defaults. */
  role?: Role | "class";
  /** `this`. In a method it is also the first parameter. */
  self?: Variable;
  /** Whether it is a method whose overrides differ in their outputs, so that all of them return a list. */
  givesList?: boolean;
  /** Whether the port exports it. */
  exported?: boolean;
  /** What the runner is given when the routine ends. */
  workspace?: Term;
}

export interface Property {
  readonly name: string;
  readonly owner: Class;
  readonly help: readonly string[];
  readonly access: Access;
  readonly setAccess: Access;
  readonly isConstant: boolean;
  readonly isHidden: boolean;
  /** Stands for its value in all objects. A dependent property has none. */
  readonly variable?: Variable;
  readonly get?: Routine;
  readonly set?: Routine;
  /** Whether its default is worked out once and stored before any constructor runs, and not by an initialiser. */
  isDeferred?: boolean;
}

export interface Method {
  readonly routine: Routine;
  readonly owner: Class;
  readonly access: Access;
  readonly isAbstract: boolean;
}

export interface Class {
  readonly routine: Routine;
  readonly help: readonly string[];
  /** The script's own class that it extends. */
  readonly parent?: Class;
  readonly children: Class[];
  /** The library's class that its first ancestor extends. */
  readonly base: string;
  isAbstract: boolean;
  construct?: Method;
  readonly properties: Map<string, Property>;
  readonly methods: Map<string, Method>;
}

/** Something that a run stops at if it gets there. */
export interface Problem {
  readonly place: Place;
  readonly reason: string;
}

/** A call of a reader whose arguments are not written out. */
export interface Read {
  readonly call: Term & { kind: "library" };
  /** A description for `checked` of what it gives for these arguments, if that is known. */
  describe(args: readonly string[]): Term | undefined;
}

export interface Program {
  /** What running each file does. A port of a folder has several. */
  readonly scripts: readonly Routine[];
  readonly functions: readonly Routine[];
  /** The primary function, if the file is a function file. */
  readonly primary?: Routine;
  readonly shared: readonly Variable[];
  readonly classes: readonly Class[];
  /** Whether it runs computed text, which may reach any member of a class. */
  readonly evaluates: boolean;
  readonly reads: readonly Read[];
  readonly problems: readonly Problem[];
}
