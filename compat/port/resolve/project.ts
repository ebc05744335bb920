import { exportFor } from "../library/catalogue.ts";
import type { Class, Problem, Read, Routine, Term, Variable } from "../program.ts";
import { BASES } from "../syntax/classdef.ts";
import { type Place, ScriptError, type Source } from "../syntax/source.ts";
import type { ClassDefinition, FunctionDefinition, ParsedFile } from "../syntax/tree.ts";
import { library, newVariable, textTerm } from "../terms.ts";
import type { CalledScript } from "./called-scripts.ts";
import { declareClass } from "./classes.ts";
import type { SearchPath } from "./search-path.ts";

/** What a name that is not a variable stands for. */
export type Callee =
  | { kind: "function"; definition: FunctionDefinition }
  | { kind: "script"; file: ParsedFile }
  | { kind: "library"; name: string }
  | { kind: "class"; classdef: ClassDefinition }
  /** The name of a method of some class. If no argument has that method, it stands for `otherwise`. */
  | { kind: "method"; otherwise?: Callee }
  /** A function that only the running script can find. */
  | { kind: "computed"; handle(): Term }
  | { kind: "broken"; error: ScriptError };

export function newRoutine(name: string, place: Place, outputs: readonly string[] = []): Routine {
  const parts = { heading: [], body: [], variables: [], parameters: [], enclosed: [] };
  return {
    name,
    identifier: name,
    place,
    outputs,
    required: 0,
    fewestWanted: Infinity,
    open: false,
    ...parts,
  };
}

/** What all the routines of one translation share. */
export class Project {
  readonly path: SearchPath;
  /** The functions reached so far. Iterating over it also visits those that are added meanwhile. */
  readonly routines: Map<FunctionDefinition, Routine> = new Map();
  readonly shared: Variable[] = [];
  readonly globals: Map<string, Variable> = new Map();
  readonly problems: Problem[] = [];
  readonly reads: Read[] = [];
  /** Whether a function's name may be looked up at run time. */
  looksUpNames: boolean = false;
  /** Whether it has a `save`, a `load`, a table and an anonymous function, and whether a file that it loads holds a handle. */
  readonly storage: Set<"saves" | "loads" | "closures" | "stored handles" | "tables"> = new Set();
  /** Whether text may be run as code, and so call any function that the script names. */
  evaluates: boolean = false;
  /** Set if the code is such text: whether the script that runs it has a function of this name. */
  isNamed?: (name: string) => boolean;
  /** The names of the methods of all the classes that have been reached. */
  readonly methods: Set<string>;
  readonly classes: Map<ClassDefinition, Class> = new Map();
  /** Work that has to wait until every routine has been read. */
  readonly pending: (() => void)[] = [];
  readonly #locals: Map<Source, Map<string, FunctionDefinition>> = new Map();

  /** The literal texts in the routines of a port. */
  readonly texts: Set<string> = new Set();
  /** The files that cannot be parsed. */
  readonly unread: Set<Source> = new Set();
  /** In the port of a folder, the scripts that others call, by their paths. */
  readonly calledScripts: Map<string, CalledScript> = new Map();
  /** Whether the result is to be kept as TypeScript, and not run at once. */
  readonly isPort: boolean;

  constructor(path: SearchPath, isPort: boolean, methods: Set<string> = new Set()) {
    this.methods = methods;
    this.isPort = isPort;
    this.path = path;
  }

  /** Makes a file's functions known to the code in it. */
  open({ functions }: ParsedFile): void {
    const source = functions[0]?.place.source;
    if (!source || this.#locals.has(source)) return;
    const outermost = functions.filter(({ parent }) => !parent);
    this.#locals.set(source, new Map(outermost.map((definition) => [definition.name, definition])));
  }

  /** Looks a name up in MATLAB's order: the same file, methods, the folders on the path, the library. */
  find(name: string, place: Place): Callee | undefined {
    const local = this.#locals.get(place.source)?.get(name);
    if (local) return { kind: "function", definition: local };
    if (this.isNamed?.(name)) return { kind: "computed", handle: () => library("str2func", textTerm(name)) };
    if (name.includes("@")) return this.#inherited(name, place);
    const otherwise = this.#findOutside(name, place);
    return this.methods.has(name) ? { kind: "method", otherwise } : otherwise;
  }

  /** `area@Shape` is that class's own method. */
  #inherited(name: string, place: Place): Callee | undefined {
    const [method, owner] = name.split("@");
    const found = this.#findOutside(owner, place);
    if (found?.kind !== "class") return undefined;
    return {
      kind: "computed",
      handle: () => library("methodOf", this.classTerm(found.classdef), textTerm(method)),
    };
  }

  #findOutside(name: string, { source }: Place): Callee | undefined {
    const file = this.path.find(name, source.path);
    if (file instanceof ScriptError) return { kind: "broken", error: file };
    if (file) {
      this.open(file);
      if (file.classdef) return { kind: "class", classdef: file.classdef };
      if (file.isScript) return { kind: "script", file };
      // A primary function goes by its file's name, whatever its first line says.
      file.functions[0].name = name.replace(/^.*\//, "");
      return { kind: "function", definition: file.functions[0] };
    }
    const exported = exportFor(name);
    return exported === undefined ? undefined : { kind: "library", name: exported };
  }

  /** A class, and then those of the script's own classes that it inherits from. */
  lineageOf(classdef: ClassDefinition): ClassDefinition[] {
    const lineage = [classdef];
    for (const { superclass, place } of lineage) {
      const parent = superclass === undefined ? undefined : this.#findOutside(superclass, place);
      if (parent?.kind === "broken") this.refuse(parent.error.reason, parent.error.places[0] ?? place);
      if (parent?.kind !== "class") break;
      if (lineage.includes(parent.classdef))
        throw new ScriptError(`${superclass} inherits from itself.`, [place]);
      lineage.push(parent.classdef);
    }
    return lineage;
  }

  classFor(classdef: ClassDefinition): Class {
    const known = this.classes.get(classdef);
    if (known) return known;
    const { name, place, methods, superclass } = classdef;
    const [, parent] = this.lineageOf(classdef);
    const parts = { inputs: [], outputs: [], heading: [], body: [], nested: [] };
    const routine = Object.assign(this.routineFor({ name, place, classdef, ...parts }), {
      role: "class" as const,
    });
    const made = declareClass(this, classdef, routine, parent && this.classFor(parent));
    this.classes.set(classdef, made);
    const own = methods.flatMap(({ role, definition }) =>
      role === "method" || role === "unbound" || role === "static" ? definition.name : [],
    );
    for (const method of [...own, ...(BASES.get(superclass ?? "")?.methods ?? [])]) this.methods.add(method);
    return made;
  }

  /** The class that a file defines, if the script has reached it. */
  classIn(source: Source): Class | undefined {
    return [...this.classes.values()].find(({ routine }) => routine.place.source === source);
  }

  classTerm(classdef: ClassDefinition): Term {
    return { kind: "handle", routine: this.classFor(classdef).routine };
  }

  routineFor(definition: FunctionDefinition): Routine {
    const { name, place, outputs, inputs, role } = definition;
    const required = inputs.length - Number(inputs.at(-1) === "varargin");
    const routine = this.routines.get(definition) ?? { ...newRoutine(name, place, outputs), required, role };
    routine.parent = definition.parent && this.routineFor(definition.parent);
    this.routines.set(definition, routine);
    return routine;
  }

  share(name: string, isGlobal: boolean): Variable {
    const known = isGlobal ? this.globals.get(name) : undefined;
    if (known) return known;
    const variable = newVariable(name, "shared");
    this.shared.push(variable);
    if (isGlobal) this.globals.set(name, variable);
    return variable;
  }

  /** Lists a problem, and gives the term that stops a run at it. */
  refuse(reason: string, place: Place): Term {
    this.problems.push({ place, reason });
    return library("unsupported", textTerm(reason));
  }
}
