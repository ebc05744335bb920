import { freeName } from "../analysis/names.ts";
import type { Types } from "../infer/types.ts";
import { packageOf } from "../library/catalogue.ts";
import type { Reference, Routine, Term } from "../program.ts";
import type { Annotations } from "./annotations.ts";
import { call, type Expression, type Import } from "./target.ts";

/** What the routines of one module share. */
export interface ModuleContext {
  readonly types: Types;
  /** Absent if the code is to be run at once, and so has no types. */
  readonly annotations?: Annotations;
  /** By identifier. */
  readonly imports: Map<string, Import>;
}

/** How one module of a port imports another. TypeScript finds `x.ts` under the name `x.js`. */
export function specifier(from: string, to: string): string {
  const [here, there] = [from.split("/").slice(0, -1), to.split("/")];
  while (here.length > 0 && here[0] === there[0] && there.length > 1)
    for (const path of [here, there]) path.shift();
  return `${here.length > 0 ? "../".repeat(here.length) : "./"}${there.join("/")}.js`;
}

/** The expressions, as text, that TypeScript has narrowed to a literal: by a `===` that held, or a `!==` that failed. */
export type Narrowed = Record<"===" | "!==", Map<string, string>>;

/** The state of rewriting one routine. */
export class Context {
  readonly module: ModuleContext;
  readonly routine: Routine;
  readonly types: Types;
  narrowed: Narrowed = { "===": new Map(), "!==": new Map() };
  /** The reads in the statement at hand that need no check of their own, since one precedes the statement. */
  asserted: ReadonlySet<Reference> = new Set();
  /** The terms of that statement that have been worked out before it. */
  readonly computed: Map<Term, Expression> = new Map();
  readonly #taken: Set<string>;
  readonly #rewrite: (context: Context, term: Term) => Expression;

  constructor(
    module: ModuleContext,
    routine: Routine,
    taken: Set<string>,
    rewrite: (context: Context, term: Term) => Expression,
  ) {
    this.module = module;
    this.routine = routine;
    this.types = module.types;
    this.#taken = taken;
    this.#rewrite = rewrite;
  }

  term(term: Term): Expression {
    return this.computed.get(term) ?? this.#rewrite(this, term);
  }

  /** An identifier like `name` that hides nothing in this routine, unless it is that import from `source`. */
  spare(name: string, source?: string): string {
    return freeName(name, (free) => {
      const imported = this.module.imports.get(free);
      return (
        this.#taken.has(free) ||
        (imported !== undefined && (imported.name !== name || imported.source !== source))
      );
    });
  }

  /** An identifier like `name` that nothing else in this routine has or will get. */
  claim(name: string): string {
    const identifier = this.spare(name);
    this.#taken.add(identifier);
    return identifier;
  }

  /** Imports an export of the library or of another module, and gives its identifier. */
  use(name: string, isType: boolean = false, source: string = packageOf(name)): string {
    const identifier = this.spare(name, source);
    this.module.imports.set(identifier, { source, name, identifier, isType });
    return identifier;
  }

  callExport(name: string, args: Expression[]): Expression {
    return call(this.use(name), args);
  }
}
