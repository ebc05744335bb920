import { exportFor } from "../library/catalogue.ts";
import type { Problem, Routine, Term, Variable } from "../program.ts";
import { type Place, ScriptError, type Source } from "../syntax/source.ts";
import type { FunctionDefinition, ParsedFile } from "../syntax/tree.ts";
import { library, newVariable, textTerm } from "../terms.ts";
import { type Resolver, SearchPath } from "./search-path.ts";

/** What a name that is not a variable stands for. */
export type Callee =
  | { kind: "function"; definition: FunctionDefinition }
  | { kind: "script"; file: ParsedFile }
  | { kind: "library"; name: string }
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
  /** Whether a function's name may be looked up at run time. */
  looksUpNames: boolean = false;
  /** Work that has to wait until every routine has been read. */
  readonly pending: (() => void)[] = [];
  readonly #locals: Map<Source, Map<string, FunctionDefinition>> = new Map();

  /** The literal texts in the routines of a port. */
  readonly texts: Set<string> = new Set();
  /** The scripts that others call. */
  readonly inlined: Set<ParsedFile> = new Set();
  /** Whether the result is to be kept as TypeScript, and not run at once. */
  readonly isPort: boolean;

  constructor(resolver: Resolver, isPort: boolean) {
    this.isPort = isPort;
    this.path = new SearchPath(resolver);
  }

  /** Makes a file's functions known to the code in it. */
  open({ functions }: ParsedFile): void {
    const source = functions[0]?.place.source;
    if (!source || this.#locals.has(source)) return;
    const outermost = functions.filter(({ parent }) => !parent);
    this.#locals.set(source, new Map(outermost.map((definition) => [definition.name, definition])));
  }

  /** Looks a name up in MATLAB's order: the same file, the folders on the path, the library. */
  find(name: string, { source }: Place): Callee | undefined {
    const local = this.#locals.get(source)?.get(name);
    if (local) return { kind: "function", definition: local };
    const file = this.path.find(name, source.path);
    if (file instanceof ScriptError) return { kind: "broken", error: file };
    if (file) {
      this.open(file);
      if (file.isScript) return { kind: "script", file };
      // A primary function goes by its file's name, whatever its first line says.
      file.functions[0].name = name.replace(/^.*\//, "");
      return { kind: "function", definition: file.functions[0] };
    }
    const exported = exportFor(name);
    return exported === undefined ? undefined : { kind: "library", name: exported };
  }

  routineFor(definition: FunctionDefinition): Routine {
    const { name, place, outputs, inputs } = definition;
    const required = inputs.length - Number(inputs.at(-1) === "varargin");
    const routine = this.routines.get(definition) ?? { ...newRoutine(name, place, outputs), required };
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
