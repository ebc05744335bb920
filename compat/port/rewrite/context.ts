import { freeName } from "../analysis/names.ts";
import type { Types } from "../infer/types.ts";
import { packageOf } from "../library/catalogue.ts";
import type { Reference, Routine, Term } from "../program.ts";
import { isCallOf, textOf } from "../terms.ts";
import type { Annotations } from "./annotations.ts";
import { atom, call, type Expression, type Import } from "./target.ts";

/** What the routines of one module share. */
export interface ModuleContext {
  readonly types: Types;
  /** Absent if the code is to be run at once, and so has no types. */
  readonly annotations?: Annotations;
  /** The names of the private and protected members of all classes. */
  readonly restricted: ReadonlySet<string>;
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

/** The library functions that find a member of an object by its name. */
const BY_NAME: RegExp =
  /^(?:field|fieldList|member|methodOrField|overloaded|methodOf|classConstant|constructorOf|assign|assignEach|remove)$/;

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

  /** The identifier of one of the script's functions or classes, which may stand in another module. */
  nameOf(routine: Routine): string {
    const [here, there] = [this.routine.module, routine.module];
    return here && there && here !== there
      ? this.use(routine.identifier, false, specifier(here, there))
      : routine.identifier;
  }

  /** A library function that is given `args`. If it may look up a member that is closed to other code, it gets this class's rights. */
  exportFor(name: string, args: readonly Term[], typeArguments: string = ""): Expression {
    const { owner } = this.routine;
    const { restricted } = this.module;
    const isRestricted = (term: Term, i: number): boolean => {
      const text = term.kind === "handle" ? term.routine.name : textOf(term);
      const isName = /^(?:assign|remove)/.test(name)
        ? i > 0 && i < args.length - Number(name !== "remove")
        : i === 1 && name !== "overloaded";
      return text === undefined
        ? isName && term.kind !== "list" && !isCallOf(term, "braces")
        : restricted.has(text);
    };
    const needsRights = owner && restricted.size > 0 && BY_NAME.test(name) && args.some(isRestricted);
    return needsRights
      ? this.callExport("within", [atom(this.nameOf(owner.routine)), atom(this.use(name))])
      : atom(this.use(name) + typeArguments);
  }

  callExport(name: string, args: Expression[]): Expression {
    return call(this.use(name), args);
  }
}
