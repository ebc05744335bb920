import { setOf } from "../analysis/flow.ts";
import { liveness } from "../analysis/liveness.ts";
import type { Action, Branch, Reference, Term, VariableSet } from "../program.ts";
import { bodiesOf, eachAction, eachTerm, isCallOf, quoted, targetsOf, termsOf } from "../terms.ts";
import { classOf, isPrimitive } from "../types/type.ts";
import { Assignments } from "./assignments.ts";
import { callDirectly } from "./calls.ts";
import type { Context } from "./context.ts";
import { entryOfVariable, needsCheck } from "./expressions.ts";
import { callRoutine } from "./handles.ts";
import { compounded, returnDirectly } from "./idioms.ts";
import { rewriteFor } from "./loops.ts";
import { rewriteTest } from "./operators.ts";
import { circularVariables } from "./pitfalls.ts";
import { array, atom, call, type Expression, type Statement } from "./target.ts";

/** Rewrites the statements of one routine. */
export class Body {
  readonly #context: Context;
  readonly #assignments: Assignments;
  #live?: ReturnType<typeof liveness>;
  #loops: number = 0;

  constructor(context: Context) {
    this.#context = context;
    this.#assignments = new Assignments(context);
  }

  block(actions: readonly Action[]): Statement[] {
    const context = this.#context;
    const { narrowed } = context;
    context.narrowed = { "===": new Map(narrowed["==="]), "!==": new Map(narrowed["!=="]) };
    const statements = actions.flatMap((action) => {
      const declarations = (action.hoisted ?? [])
        .filter(({ identifier }) => identifier !== "this")
        .map((variable) => this.#assignments.declare(variable));
      const own = [...declarations, ...this.#checks(action), ...this.#action(action)];
      return own.map((statement) => compounded({ ...statement, place: action.place }));
    });
    context.narrowed = narrowed;
    return returnDirectly(statements);
  }

  /** Checks before a statement that its variables are set. A variable's last read is checked where it stands instead. */
  #checks(action: Action): Statement[] {
    const context = this.#context;
    const reads: Reference[] = [];
    for (const root of termsOf(action))
      eachTerm(root, (term) => void (term.kind === "variable" && reads.push(term)));
    const first = reads.filter((read) => context.types.checkedFirst.has(read) && needsCheck(context, read));
    const asserted = first.filter(({ variable }) => {
      this.#live ??= liveness(context.routine);
      const later = bodiesOf(action).reduce(
        (set, body) => set | (this.#live?.before(body) ?? 0n),
        this.#live.after(action),
      );
      const isRead =
        action.kind === "if" ||
        (later & variable.bit & ~setOf(action.kind === "for" ? [] : targetsOf(action))) !== 0n;
      return isRead || reads.filter((read) => read.variable === variable).length > 1;
    });
    context.asserted = new Set(asserted);
    return [...new Set(asserted.map(({ variable }) => variable))].map(({ identifier, name }) => ({
      kind: "expression",
      value: context.callExport("assertDefined", [atom(identifier), atom(quoted(name))]),
    }));
  }

  #action(action: Action): Statement[] {
    switch (action.kind) {
      case "comment":
        return [{ kind: "comment", text: action.text, trailing: action.trailing }];
      case "blank":
        return [{ kind: "blank" }];
      case "break":
      case "continue":
        return [{ kind: "jump", code: action.kind }];
      case "leave":
        return [{ kind: "jump", code: `break ${action.label}` }];
      case "return":
        if (/^(?:constructor|set)$/.test(this.#context.routine.role ?? "")) return this.#returnObject(action);
        return [
          { kind: "return", value: action.values.length === 0 ? undefined : this.#results(action.values) },
        ];
      case "do":
        return [{ kind: action.throws ? "throw" : "expression", value: this.#effect(action.value) }];
      case "assign":
      case "unpack":
      case "load":
        return this.#assignments.rewrite(action);
      case "if":
        return action.branches.length === 0 ? [] : [this.#branches(action.branches)];
      case "for":
      case "while":
        return [this.#loop(action)];
      case "try":
        return [
          {
            kind: "try",
            body: this.block(action.body),
            error: action.error.identifier,
            handler: this.block(action.handler),
          },
        ];
      case "script":
        return [{ kind: "labelled", label: action.label, body: this.block(action.body) }];
    }
  }

  #loop(loop: Action & { kind: "for" | "while" }): Statement {
    const context = this.#context;
    if (this.#loops === 0 && context.module.annotations)
      this.#assignments.circular = circularVariables(context.types, loop);
    const body = (): Statement[] => {
      this.#loops++;
      const statements = this.block(loop.body);
      this.#loops--;
      return statements;
    };
    if (loop.kind === "while") return { kind: "while", test: rewriteTest(context, loop.value), body: body() };
    let changing: VariableSet = 0n;
    eachAction([loop], (action) => {
      changing |= setOf(targetsOf(action));
    });
    return rewriteFor(context, loop, changing, body);
  }

  #branches(branches: readonly Branch[]): Statement {
    const context = this.#context;
    return {
      kind: "if",
      branches: branches.map(({ test, body, place }) => {
        const held = new Map(context.narrowed["==="]);
        const branch = { test: test && rewriteTest(context, test), body: this.block(body), place };
        context.narrowed["==="] = held;
        return branch;
      }),
    };
  }

  /** A term whose value is dropped. */
  #effect(term: Term): Expression {
    const context = this.#context;
    const called = isCallOf(term, "echoEach") ? term.args[0] : term;
    const direct = called.kind === "routine" ? called : context.types.members.get(called)?.call;
    if (direct && (called === term || direct.routine.outputs.length === 0))
      return callRoutine(context, direct);
    if (called.kind === "apply" && context.types.meanings.get(called) === "library")
      return callDirectly(context, called);
    const value = context.term(called);
    const only =
      value.kind === "array" && value.items.length === 1 && value.items[0].kind !== "prefix"
        ? value.items[0]
        : undefined;
    if (!isCallOf(term, "echoEach")) return only ?? value;
    return only ? context.callExport("echo", [atom('"ans"'), only]) : context.callExport("echoEach", [value]);
  }

  /** A constructor gives `this` by itself, and a setter changes it in place. */
  #returnObject(action: Action & { kind: "return" }): Statement[] {
    const context = this.#context;
    const { role, body } = context.routine;
    const ending: Statement[] = action === body.at(-1) ? [] : [{ kind: "return" }];
    const [object] = action.values;
    if (!object || object.variable.identifier === "this") return ending;
    const value = this.#results(action.values);
    if (role === "set")
      return [{ kind: "expression", value: call("Object.assign", [atom("this"), value]) }, ...ending];
    return [
      {
        kind: "return",
        value: classOf(context.types.of(object)) === context.routine.owner ? value : call("Object", [value]),
      },
    ];
  }

  #results(values: readonly Reference[]): Expression {
    const context = this.#context;
    const { nargout } = context.routine;
    if (nargout)
      return context.callExport("outputsOf", [
        atom(nargout.identifier),
        { kind: "object", entries: values.map(entryOfVariable) },
      ]);
    const results = values.map((reference) => {
      const { identifier, name, storage } = reference.variable;
      const value = needsCheck(context, reference)
        ? context.callExport("assigned", [atom(identifier), atom(quoted(name))])
        : context.term(reference);
      return storage === "shared" && !isPrimitive(context.types.of(reference))
        ? context.callExport("copy", [value])
        : value;
    });
    return results.length === 1 ? results[0] : array(results);
  }
}
