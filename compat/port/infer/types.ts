import type { Class, Reference, Term, Variable } from "../program.ts";
import { type Callee, NOTHING, type Type } from "../types/type.ts";

/**
 * What a term with parentheses or a dot turned out to do. `number` picks one double, `element` lends one struct of an array, `struct` copies one,
 * `property` is a dot in JavaScript too, and `library` a function that no argument overloads.
 * Without an entry, a term does whatever it finds when the line runs.
 */
export type Meaning = "call" | "index" | "number" | "element" | "struct" | "property" | "library";

/** A call of a constructor or a method that is known before the line runs. The arguments of a method include its object. */
export interface MemberCall {
  readonly kind: "new" | "method" | "super" | "static";
  readonly type: Class;
  readonly args: Term[];
  readonly call?: Term & { kind: "routine" };
}

/** What `infer` finds out about a program. Only that pass writes to it. */
export class Types {
  /** The type that a variable is declared with, apart from `undefined`. */
  readonly variables: Map<Variable, Type> = new Map();
  /** The variables that may be `undefined` where they are read. */
  readonly optional: Set<Variable> = new Set();
  /** The type of each output of a function. */
  readonly results: Map<Callee, Type[]> = new Map();
  /** The functions whose handles reach code that may call them with anything, print them or save them. */
  readonly escaped: Set<Callee> = new Set();
  /** The functions that some call names. */
  readonly called: Set<Callee> = new Set();
  /** The anonymous functions that a call asks for several outputs. */
  readonly tupled: Set<Callee> = new Set();
  /** Whether a function that is only known when the line runs is asked for no output, or for several. */
  countsOutputs: boolean = false;

  readonly terms: Map<Term, Type> = new Map();
  readonly meanings: Map<Term, Meaning> = new Map();
  readonly members: Map<Term, MemberCall> = new Map();
  /** The reads of and assignments to a property that code elsewhere may hold or change. */
  readonly lent: Set<Term> = new Set();
  /** The terms that give one double in a form other than `number`, and are converted to that. */
  readonly converted: Set<Term> = new Set();
  /** The reads that TypeScript takes to find `undefined`, and for each whether it really may. */
  readonly unsure: Map<Reference, boolean> = new Map();
  /** Those of them that are made whenever their statement runs, so that a check can precede it. */
  readonly checkedFirst: Set<Reference> = new Set();
  /** The uses of `|` and `&` whose right side is wrapped in a function. */
  readonly deferred: Set<Term> = new Set();
  /** For an assignment to a part of a struct: how many steps of its path are properties in JavaScript. */
  readonly properties: Map<Term, number> = new Map();
  /** The names of those properties. */
  readonly keys: Map<Term, string[]> = new Map();
  /** The type of each variable whose value an anonymous function keeps, when it is made. */
  readonly snapshots: Map<Reference, Type> = new Map();

  /** Forgets what was found about terms, before another pass over the program. */
  forgetTerms(): void {
    const { terms, meanings, members, lent, converted, unsure, checkedFirst, deferred, properties } = this;
    for (const table of [
      terms,
      meanings,
      members,
      lent,
      converted,
      unsure,
      checkedFirst,
      deferred,
      properties,
    ])
      table.clear();
  }

  of(term: Term): Type {
    return term.kind === "literal" ? term.type : (this.terms.get(term) ?? NOTHING);
  }

  declared(variable: Variable): Type {
    return variable.given ?? this.variables.get(variable) ?? NOTHING;
  }

  resultOf(callee: Callee, position: number = 0): Type {
    return this.results.get(callee)?.[position] ?? NOTHING;
  }
}
