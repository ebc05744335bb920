/** Declarations, and the actions that assign. */

import { tupleOf } from "../infer/handles.ts";
import { elementResult } from "../infer/reads.ts";
import type { Types } from "../infer/types.ts";
import { entryOf } from "../library/catalogue.ts";
import type { Action, Assignment, Load, Term, Unpacking, Variable } from "../program.ts";
import { eachAction, isCallOf, lenderOf, propertyName, targetsOf } from "../terms.ts";
import { classOf, is, isPrimitive, may, NOTHING, type Type } from "../types/type.ts";
import { annotation, isEvident } from "./annotations.ts";
import { rewriteStep } from "./calls.ts";
import type { Context } from "./context.ts";
import { entryOfVariable } from "./expressions.ts";
import { copyOf, runsScript } from "./operands.ts";
import { comparedVariables } from "./pitfalls.ts";
import { atom, type Binding, call, type Expression, member, type Pattern, type Statement } from "./target.ts";

type Change = Term & { kind: "library" };

function isChange(term: Term): term is Change {
  return isCallOf(term, "assign", "remove");
}

/** Whether TypeScript is sure to give a call the type that it was found to have, and no narrower one. */
function hasOneSignature(term: Term): boolean {
  if (term.kind !== "library") return term.kind === "routine";
  const { overloads, outputs = [], helper } = entryOf(term.name);
  return (
    isCallOf(term, "loadVariables", "checked") || (!helper && (term.count ? outputs : overloads).length === 1)
  );
}

/** The length of the tuple that a call gives. It is 0 for an array of any length, and where that cannot be told. */
function tupleLength(types: Types, call: Term): number {
  if (call.kind === "library") {
    const lengths = (entryOf(call.name).outputs ?? []).map(({ results, more }) =>
      more === undefined ? results.length : 0,
    );
    return call.count && new Set(lengths).size === 1 ? lengths[0] : 0;
  }
  const isKnown = call.kind === "apply" && types.meanings.has(call);
  const routine =
    call.kind === "routine" ? call.routine : isKnown && tupleOf(types, types.of(call.args[0]).callees);
  return routine && !routine.nargout && !routine.role ? routine.outputs.length : 0;
}

/** A variable with its type. */
export function bindingOf(context: Context, variable: Variable): Binding {
  const type = annotation(context, context.types.declared(variable), variable.name);
  const isOptional = type !== undefined && context.types.optional.has(variable);
  return {
    name: variable.identifier,
    type: isOptional ? `${type.startsWith("(") ? `(${type})` : type} | undefined` : type,
  };
}

/** Writes the assignments of one routine. */
export class Assignments {
  /** The variables of the loop at hand that need an annotation. */
  circular: ReadonlySet<Variable> = new Set();
  readonly #context: Context;
  readonly #compared: ReadonlySet<Variable>;
  /** The variables that get another value after their first, and not just other fields. */
  readonly #reassigned: Set<Variable> = new Set();

  constructor(context: Context) {
    this.#context = context;
    this.#compared = comparedVariables(context.routine);
    eachAction(context.routine.body, (action) => {
      if (action.declares || (action.kind === "assign" && context.types.properties.get(action.value))) return;
      for (const { variable } of targetsOf(action)) this.#reassigned.add(variable);
    });
  }

  /** Declares a variable with its first value, if that comes with the declaration. */
  declare(variable: Variable, term: Term | undefined = variable.start): Statement {
    const context = this.#context;
    context.module.annotations?.note(context.types.declared(variable), variable.name);
    const value = term && context.term(term);
    const keyword = value && !this.#reassigned.has(variable) ? "const" : "let";
    const isPlain = term && value && !this.#needsType(variable, context.types.of(term), term);
    return {
      kind: "declare",
      keyword,
      bindings: [{ ...(isPlain ? { name: variable.identifier } : bindingOf(context, variable)), value }],
    };
  }

  /** Whether a variable needs an annotation, given its first value and the term that this comes from. */
  #needsType(variable: Variable, first: Type, source: Term): boolean {
    const { types } = this.#context;
    const declared = types.declared(variable);
    if (this.circular.has(variable) || types.optional.has(variable)) return true;
    if (variable.constant) {
      if ((declared.fields?.size ?? 0) > (first.fields?.size ?? Infinity)) return true;
      const mayBeLiteral =
        !["library", "routine", "apply"].includes(source.kind) || isCallOf(source, "copy", "field");
      return mayBeLiteral && this.#compared.has(variable) && isPrimitive(first) && !is(first, "boolean");
    }
    // TypeScript would keep the class of the first object, and a later one may have another.
    if (may(declared, "Instance") && !may(declared, "other") && this.#reassigned.has(variable)) return true;
    const isExact =
      isEvident(declared) ||
      (classOf(declared) !== undefined && !this.#reassigned.has(variable)) ||
      (hasOneSignature(source) &&
        !types.converted.has(source) &&
        !declared.fields &&
        !declared.item &&
        !first.item &&
        !declared.callees);
    return !isExact || !is(declared, ...first.forms);
  }

  rewrite(action: Action & (Assignment | Unpacking | Load)): Statement[] {
    if (action.kind !== "assign") return action.kind === "unpack" ? this.#unpack(action) : this.#load(action);
    const context = this.#context;
    const { variable } = action.target;
    const isThis = variable.identifier === "this";
    if (isThis && !context.types.properties.get(action.value)) {
      if (!action.mutates) return [];
      const value = isChange(action.value)
        ? this.#changed(variable, action.value, atom("this"), 0)
        : context.term(action.value);
      return [{ kind: "expression", value }];
    }
    const first =
      variable.storage === "shared" && isChange(action.value) ? this.#computeFirst(action.value) : [];
    if (isChange(action.value) && !action.declares)
      return [...first, this.#change(variable, action.value, action.owns)];
    if (isChange(action.value))
      context.computed.set(
        action.value,
        this.#changed(variable, action.value, context.term(action.value.args[0]), 0),
      );
    if (action.declares) return [this.declare(variable, action.value)];
    const value = context.term(action.value);
    return value.kind === "atom" && value.code === variable.identifier
      ? []
      : [{ kind: "assign", target: atom(variable.identifier), value }];
  }

  /** A function on the right side may replace the shared variable on the left, so it runs before that is read. */
  #computeFirst({ name, args: [, ...rest] }: Change): Statement[] {
    const context = this.#context;
    const operands = (name === "assign" ? [...rest.slice(-1), ...rest.slice(0, -1)] : rest).flatMap((term) =>
      term.kind === "list" || isCallOf(term, "braces") ? term.args : term,
    );
    return operands.flatMap((term): Statement[] => {
      if (term.kind === "spread" || !runsScript(context, term)) return [];
      const binding = { name: context.claim("value"), value: context.term(term) };
      context.computed.set(term, atom(binding.name));
      return [{ kind: "declare", keyword: "const", bindings: [binding] }];
    });
  }

  /** The call that changes `holder` along the steps from `from` on. It copies the value itself. */
  #changed(variable: Variable, term: Change, holder: Expression, from: number): Expression {
    const {
      name,
      args: [root, ...rest],
    } = term;
    const context = this.#context;
    const stored = name === "assign" ? rest.pop() : undefined;
    const steps = rest.slice(from).map((step) => rewriteStep(context, step));
    const value =
      stored &&
      isCallOf(stored, "copy") &&
      !context.computed.has(stored) &&
      !context.types.converted.has(stored)
        ? stored.args[0]
        : stored;
    const path = rest.slice(0, from).map((step) => String(propertyName(step)));
    const follow = (type: Type): Type =>
      path.reduce((inner, step) => inner.fields?.get(step)?.type ?? NOTHING, type);
    const declared = follow(context.types.declared(variable));
    // Until an array of structs has an element, TypeScript cannot tell their fields.
    const isFirst =
      name === "assign" &&
      rest[from].kind === "list" &&
      may(declared, "StructArray") &&
      !follow(context.types.of(root)).fields &&
      follow(context.types.of(term)).fields;
    const element = isFirst
      ? annotation(context, elementResult(declared), path.at(-1) ?? variable.name)
      : undefined;
    return call(
      context.exportFor(
        name,
        from === 0 ? term.args : [root, ...term.args.slice(from + 1)],
        element ? `<${element}>` : "",
      ),
      [holder, ...steps, ...(value ? [context.term(value)] : [])],
    );
  }

  /** `owns` says that nothing else holds the value that is stored. */
  #change(variable: Variable, term: Change, owns: boolean = false): Statement {
    const context = this.#context;
    const { types } = context;
    const [root, ...rest] = term.args;
    const properties = types.properties.get(term) ?? 0;
    if (properties === 0)
      return {
        kind: "assign",
        target: atom(variable.identifier),
        value: this.#changed(variable, term, context.term(root), 0),
      };
    const keys = types.keys.get(term) ?? [];
    const target = keys.reduce((object, key) => member(object, key), context.term(root));
    const isLent = types.lent.has(term);
    if (term.name !== "assign" || properties < rest.length - 1)
      return {
        kind: "assign",
        target,
        value: this.#changed(
          variable,
          term,
          isLent ? context.callExport("copy", [target]) : target,
          properties,
        ),
      };
    // What a handle is given outlives the routine, whose caller may go on to change it.
    const stored = rest[properties];
    const value = context.term(stored);
    return {
      kind: "assign",
      target,
      value: isLent && !owns && lenderOf(stored) ? copyOf(context, value, types.of(stored)) : value,
    };
  }

  /** Where a pattern's variables need annotations and it takes no tuple, they are declared first. */
  #destructure(action: Action & (Unpacking | Load), pattern: Pattern, value: Expression): Statement[] {
    const context = this.#context;
    const targets = targetsOf(action);
    if (targets.length === 0) return [{ kind: "expression", value }];
    if (!action.declares) return [{ kind: "destructure", pattern, value }];
    const isPlain = targets.every(
      (target) => !this.#needsType(target.variable, context.types.of(target), action.value),
    );
    const keyword = targets.some(({ variable }) => this.#reassigned.has(variable)) ? "let" : "const";
    if (isPlain || !context.module.annotations) return [{ kind: "destructure", keyword, pattern, value }];
    const length = action.kind === "unpack" ? tupleLength(context.types, action.value) : 0;
    if (action.kind === "unpack" && length >= pattern.items.length) {
      const members = pattern.items.map((_, i) => {
        const target = action.targets[i];
        return target ? bindingOf(context, target.variable).type : "unknown";
      });
      const type = `[${[...members, ...(length > members.length ? ["...unknown[]"] : [])].join(", ")}]`;
      return [{ kind: "destructure", keyword, pattern: { ...pattern, type }, value }];
    }
    const bindings = targets.map(({ variable }) => bindingOf(context, variable));
    return [
      { kind: "declare", keyword: "let", bindings },
      { kind: "destructure", pattern, value },
    ];
  }

  #unpack(action: Action & Unpacking): Statement[] {
    const context = this.#context;
    const [only] = action.targets;
    if (only && isCallOf(action.value, "firstOf") && context.types.meanings.has(action.value)) {
      if (action.declares) return [this.declare(only.variable, action.value)];
      return [{ kind: "assign", target: atom(only.variable.identifier), value: context.term(action.value) }];
    }
    const names = action.targets.map((target) => target?.variable.identifier ?? "");
    const items = names.slice(0, names.findLastIndex(Boolean) + 1);
    return this.#destructure(action, { brackets: "[]", items }, context.term(action.value));
  }

  #load(action: Action & Load): Statement[] {
    const context = this.#context;
    const { targets, others } = action;
    const items = targets.map(({ variable: { name, identifier }, unset }) => {
      const item = name === identifier ? name : `${name}: ${identifier}`;
      return unset ? `${item} = ${identifier}` : item;
    });
    let value = context.term(action.value);
    if (others?.unset) value = { kind: "object", entries: [entryOfVariable(others), { value }] };
    // A pattern would find `constructor` and its like in any ordinary object.
    if (targets.some(({ variable }) => variable.name in Object.prototype))
      value = context.callExport("ownFields", [value]);
    return this.#destructure(
      action,
      { brackets: "{}", items: others ? [...items, `...${others.variable.identifier}`] : items },
      value,
    );
  }
}
