import type { Class, Routine, Term, Variable } from "../program.ts";
import { declarable } from "../types/declared.ts";
import { isSame, join } from "../types/join.ts";
import {
  type Callee,
  calleesIn,
  may,
  NOTHING,
  partsOf,
  type Type,
  VALUE,
  withoutUndefined,
} from "../types/type.ts";
import type { Flow } from "./flow.ts";
import { areInterchangeable } from "./handles.ts";
import { Types } from "./types.ts";

/** The state of the search for types. What it records only ever widens, so the search ends. */
export class Inference {
  readonly types: Types = new Types();
  /** Whether anything has widened in this pass over the program. */
  changed: boolean = false;
  /** Whether whatever is still without a type is to take any value. */
  isLastResort: boolean = false;
  /** Whether this pass has met something without a type. */
  metUnknown: boolean = false;
  /** The routine at hand. */
  routine?: Routine;
  classes: readonly Class[] = [];
  flow: Flow;
  /** Whether the term at hand may be skipped when its statement runs. */
  conditional: boolean = false;
  /** Inside a function expression: whether TypeScript still knows what a variable outside it was last assigned. */
  remembers?: (variable: Variable) => boolean;
  /** How many blocks lie around the statement at hand. */
  depth: number = 0;
  /** The terms that are worth converting to `number`. */
  readonly wanted: ReadonlySet<Term>;
  /** The terms that must be one value for the script to go on. */
  readonly demanded: ReadonlySet<Term>;
  /** What each parameter has been passed. */
  readonly passed: Map<Variable, Type> = new Map();
  /** For each struct variable, the marks in the flow that say which of its optional fields are there. */
  readonly presence: Map<Variable, Map<string, Variable>> = new Map();
  readonly #infer: (inference: Inference, term: Term) => Type;

  constructor(
    wanted: ReadonlySet<Term>,
    demanded: ReadonlySet<Term>,
    infer: (inference: Inference, term: Term) => Type,
  ) {
    this.wanted = wanted;
    this.demanded = demanded;
    this.#infer = infer;
  }

  /** The type for whatever is still without one. */
  get unknown(): Type {
    this.metUnknown = true;
    return this.isLastResort ? VALUE : NOTHING;
  }

  /** Finds and records the type of a term. */
  type(term: Term): Type {
    return this.#infer(this, term);
  }

  /** Notes a finding that earlier parts of the pass may have needed. */
  note<Item>(set: Set<Item>, item: Item): void {
    this.changed ||= !set.has(item);
    set.add(item);
  }

  countOutputs(): void {
    this.changed ||= !this.types.countsOutputs;
    this.types.countsOutputs = true;
  }

  /** Lets a variable hold values of a type too. */
  store(variable: Variable, type: Type): void {
    if (may(type, "undefined")) this.note(this.types.optional, variable);
    if (variable.given) this.escape(type);
    else
      this.types.variables.set(
        variable,
        this.#widened(this.types.declared(variable), withoutUndefined(type)),
      );
  }

  pass(parameter: Variable, type: Type): void {
    this.store(parameter, type);
    const before = this.passed.get(parameter) ?? NOTHING;
    const after = declarable(join(before, type));
    this.changed ||= !isSame(before, after);
    this.passed.set(parameter, after);
  }

  giveResult(callee: Callee, position: number, type: Type): void {
    const results = this.types.results.get(callee) ?? [];
    results[position] = this.#widened(results[position] ?? NOTHING, type);
    this.types.results.set(callee, results);
    if (this.types.escaped.has(callee)) this.escape(type);
  }

  /** Records that the handles in a value go where they cannot be followed. */
  escape(type: Type): void {
    for (const callee of calleesIn(type)) this.open(callee);
  }

  /** Records that a function may be called with anything. */
  open(callee: Callee): void {
    if (this.types.escaped.has(callee)) return;
    this.note(this.types.escaped, callee);
    for (const parameter of callee.parameters) this.pass(parameter, VALUE);
  }

  #widened(before: Type, added: Type): Type {
    if (before === added) return before;
    const after = declarable(join(before, added));
    const kept = calleesIn(after);
    for (const callee of [...calleesIn(before), ...calleesIn(added)])
      if (!kept.includes(callee)) this.open(callee);
    if (kept.length > 0) this.#unify(after);
    if (isSame(before, after)) return before;
    this.changed = true;
    return after;
  }

  /** Functions that one variable may hold need one signature. */
  #unify(type: Type): void {
    for (const part of partsOf(type)) this.#unify(part);
    const { callees = [] } = type;
    if (!areInterchangeable(this.types, callees)) {
      for (const callee of callees) this.open(callee);
      return;
    }
    const { variables } = this.types;
    for (const { parameters } of callees.length > 1 ? callees : []) {
      parameters.forEach((parameter, i) => {
        const before = this.types.declared(parameter);
        const after = declarable(
          callees.map((other) => this.types.declared(other.parameters[i])).reduce(join),
        );
        this.changed ||= !isSame(before, after);
        variables.set(parameter, after);
      });
    }
  }
}
