import type { Reference, Routine, Term, Variable } from "../program.ts";
import { type Place, ScriptError } from "../syntax/source.ts";
import type { Expression, FunctionDefinition, Statement } from "../syntax/tree.ts";
import { addVariable, refer } from "../terms.ts";
import { COUNT } from "../types/type.ts";
import { Bindings, type Status } from "./bindings.ts";
import type { Callee, Project } from "./project.ts";
import { type Survey, surveyOf } from "./survey.ts";

const MAX_VARIABLES: number = 5000;

/** The subscript that an `end` stands in. */
export interface Subscript {
  target: Term;
  position: number;
  of: number;
  outer?: Subscript;
}

/** The bindings at each `break` and `continue` of a loop. */
export interface LoopExits {
  break: Bindings[];
  continue: Bindings[];
}

/** The state of reading one routine from top to bottom. */
export class Scope {
  readonly project: Project;
  readonly routine: Routine;
  /** The routine's text, with that of the scripts which it calls. */
  readonly statements: readonly Statement[];
  readonly survey: Survey;
  /** The nested functions that can be called from here. */
  readonly nested: Map<string, FunctionDefinition> = new Map();
  bindings: Bindings = new Bindings();
  /** The statement being read. */
  place: Place;
  subscript?: Subscript;
  loop?: LoopExits;
  /** The script that a `return` ends, with the bindings at each one. A function has none. */
  script?: { label: string; exits: Bindings[] };
  /** Names that stand for something other than a local variable: shared ones, and anonymous functions' parameters. */
  overrides: Map<string, Variable> = new Map();
  readonly locals: Map<string, Variable> = new Map();
  /** For each bare `load` so far, the names after it that were taken for functions. */
  readonly calledAfterLoads: Set<string>[] = [];
  /** The variables that something clears. */
  readonly cleared: Set<Variable> = new Set();
  /** The hidden variables that exist once in a routine. */
  readonly #singletons: Map<string, Variable> = new Map();
  readonly #lower: (scope: Scope, expression: Expression) => Term;

  constructor(
    project: Project,
    routine: Routine,
    statements: readonly Statement[],
    lower: (scope: Scope, expression: Expression) => Term,
  ) {
    this.project = project;
    this.routine = routine;
    this.statements = statements;
    this.survey = surveyOf(statements);
    this.place = routine.place;
    this.#lower = lower;
  }

  /** Resolves an expression that gives one value. */
  term(expression: Expression): Term {
    return this.#lower(this, expression);
  }

  status(name: string): Status {
    return this.overrides.has(name) ? "sure" : this.bindings.get(name);
  }

  find(name: string): Callee | undefined {
    const definition = this.nested.get(name);
    return definition ? { kind: "function", definition } : this.project.find(name, this.place);
  }

  refuse(reason: string): Term {
    return this.project.refuse(reason, this.place);
  }

  /** A new variable of this routine. */
  declare(name: string, storage: Variable["storage"], hidden: boolean): Variable {
    if (this.routine.variables.length === MAX_VARIABLES) {
      throw new ScriptError(`One workspace has more than ${MAX_VARIABLES} variables.`, [this.place]);
    }
    const variable = addVariable(this.routine, name, storage, hidden);
    if (!hidden) this.locals.set(name, variable);
    return variable;
  }

  singleton(name: string, storage: Variable["storage"] = "local"): Variable {
    const variable = this.#singletons.get(name) ?? this.declare(name, storage, true);
    this.#singletons.set(name, variable);
    return variable;
  }

  /** A hidden parameter that says how many outputs are wanted. */
  counter(name: string): Variable {
    return Object.assign(this.singleton(name, "parameter"), { given: COUNT });
  }

  variable(name: string): Variable {
    return this.overrides.get(name) ?? this.locals.get(name) ?? this.declare(name, "local", false);
  }

  /** A read that fails if the variable is unset. Later reads on this path need not check again. */
  read(name: string): Reference {
    const reference = refer(this.variable(name), this.status(name) === "sure" ? undefined : "error");
    if (reference.unset) this.bindings.set(name, "sure");
    return reference;
  }

  /** A read that allows for the variable being unset. */
  peek(name: string): Reference {
    return refer(this.variable(name), this.status(name) === "sure" ? undefined : "allowed");
  }

  write(name: string): Reference {
    this.bindings.set(name, "sure");
    return refer(this.variable(name));
  }

  /** Reads code that may not run, so that its checks do not count afterwards. */
  conditionally<Result>(read: () => Result): Result {
    const before = this.bindings;
    this.bindings = before.copy();
    const result = read();
    this.bindings = before;
    return result;
  }

  /** Reads code in which `end` stands for `subscript`. */
  within<Result>(subscript: Subscript | undefined, read: () => Result): Result {
    const outer = this.subscript;
    this.subscript = subscript;
    const result = read();
    this.subscript = outer;
    return result;
  }
}
