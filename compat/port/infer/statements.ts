/** One pass over the statements of a routine. */

import type { Action, Load, Routine, Variable } from "../program.ts";
import { eachAction, eachTerm, isCallOf, propertyName, targetsOf } from "../terms.ts";
import { join } from "../types/join.ts";
import {
  DATA,
  isNothing,
  isTable,
  LIST,
  may,
  NOTHING,
  STRUCT,
  typeOf,
  UNDEFINED,
  VALUE,
  withoutUndefined,
} from "../types/type.ts";
import { outputType } from "./calls.ts";
import { inferCondition } from "./conditions.ts";
import type { Inference } from "./context.ts";
import { allowField, forgetPresent, namedIn, presentType } from "./fields.ts";
import { afterRunning, type Flow, fork, isSameFlow, merge } from "./flow.ts";
import { holdsAtFirst, isSureToRun, loopVariableType } from "./loops.ts";
import { assignVariable, noteGrown } from "./variables.ts";

type Of<Kind> = Action & { kind: Kind };

/** The types at the jumps that have been passed, by where they go. */
interface Exits {
  break: Flow[];
  continue: Flow[];
  labels: Map<string, Flow[]>;
}

export class RoutineWalk {
  readonly #inference: Inference;
  readonly #routine: Routine;
  /** The types at the top of each loop. The next pass starts from them, so nested loops do not multiply the work. */
  readonly #heads: Map<Action, Flow> = new Map();
  #exits: Exits = { break: [], continue: [], labels: new Map() };

  constructor(inference: Inference, routine: Routine) {
    this.#inference = inference;
    this.#routine = routine;
  }

  walk(): void {
    const inference = this.#inference;
    const { parameters, required, body, workspace } = this.#routine;
    inference.routine = this.#routine;
    inference.flow = new Map();
    parameters.forEach((parameter, i) => {
      if (parameter.start) inference.pass(parameter, inference.type(parameter.start));
      const passed = inference.passed.get(parameter) ?? NOTHING;
      const { forms } = inference.types.declared(parameter);
      const entry = isNothing(passed) ? NOTHING : typeOf(forms, passed);
      inference.flow?.set(parameter, i < required || parameter.start ? entry : join(entry, UNDEFINED));
    });
    inference.depth = -1;
    this.#block(body);
    inference.flow = undefined;
    if (workspace) inference.type(workspace);
  }

  #block(actions: readonly Action[]): void {
    const inference = this.#inference;
    inference.depth++;
    for (const action of actions) {
      for (const variable of action.hoisted ?? []) this.#declare(variable);
      this.#action(action);
    }
    inference.depth--;
  }

  #declare(variable: Variable): void {
    const inference = this.#inference;
    if (variable.start) assignVariable(inference, variable, inference.type(variable.start));
    else inference.flow?.delete(variable);
  }

  #action(action: Action): void {
    const inference = this.#inference;
    switch (action.kind) {
      case "do":
        inference.type(action.value);
        if (action.throws) inference.flow = undefined;
        if (isCallOf(action.value, "assertGrown"))
          eachTerm(action.value, (term) => noteGrown(inference, term));
        break;
      case "assign":
        this.#assign(action);
        break;
      case "unpack":
        this.#unpack(action);
        break;
      case "load":
        this.#load(action);
        break;
      case "if":
        this.#branches(action);
        break;
      case "for":
      case "while":
        this.#loop(action);
        break;
      case "try":
        this.#try(action);
        break;
      case "script": {
        const exits: Flow[] = [];
        this.#exits.labels.set(action.label, exits);
        this.#block(action.body);
        inference.flow = merge([inference.flow, ...exits]);
        break;
      }
      case "return":
        action.values.forEach((value, i) => {
          const type = withoutUndefined(inference.type(value));
          if (this.#routine.nargout || this.#routine.role) inference.escape(type);
          inference.giveResult(this.#routine, i, type);
        });
        inference.flow = undefined;
        break;
      case "break":
      case "continue":
      case "leave":
        (action.kind === "leave" ? this.#exits.labels.get(action.label) : this.#exits[action.kind])?.push(
          inference.flow,
        );
        inference.flow = undefined;
    }
  }

  #assign({ target: { variable }, value, declares }: Of<"assign">): void {
    const inference = this.#inference;
    const found = isCallOf(value, "unset") ? NOTHING : inference.type(value);
    const type = (variable.identifier === "this" && this.#routine.self?.given) || found;
    if (variable.isProperty) inference.escape(type);
    const isProperty = !declares && isCallOf(value, "assign") && inference.types.properties.get(value);
    assignVariable(inference, variable, type, isProperty ? propertyName(value.args[1]) : undefined);
    // An option that may be left out has at least the type of its default, which is the variable's other value.
    const read = isCallOf(value, "copy") ? value.args[0] : value;
    const option = presentType(inference, read) && namedIn(inference, read, "field");
    if (option) allowField(inference, option, inference.types.declared(variable));
  }

  #unpack({ targets, value }: Of<"unpack">): void {
    const inference = this.#inference;
    const { types } = inference;
    inference.type(value);
    // `x = T{rows, columns}` is written as a list is, but a table gives one array.
    const list = targets.length === 1 && targets[0] && isCallOf(value, "firstOf") ? value.args[1] : undefined;
    if (list && isCallOf(list, "contents") && isTable(types.of(list.args[0]))) {
      types.meanings.set(value, "element");
      types.terms.set(value, DATA);
    }
    targets.forEach((target, i) => {
      if (!target) return;
      const type = outputType(inference, value, i);
      types.terms.set(target, type);
      assignVariable(inference, target.variable, type);
    });
  }

  #load(action: Action & Load): void {
    const inference = this.#inference;
    const { fields } = inference.type(action.value);
    // Evaluated text may ask any handle for several outputs.
    if (action.absent) inference.countOutputs();
    for (const target of targetsOf(action)) {
      const { variable, unset } = target;
      const loaded = variable.hidden ? STRUCT : (fields?.get(variable.name)?.type ?? VALUE);
      // A variable that the file lacks keeps its value.
      const kept = unset ? inference.type(target) : NOTHING;
      inference.escape(kept);
      const mayStayUnset = action.mayLack && (!unset || may(kept, "undefined"));
      const other = mayStayUnset || action.absent?.has(variable.name) ? UNDEFINED : withoutUndefined(kept);
      const type = variable.hidden ? loaded : join(loaded, other);
      inference.types.terms.set(target, type);
      assignVariable(inference, variable, type);
    }
  }

  #branches({ branches }: Of<"if">): void {
    const inference = this.#inference;
    const ends: Flow[] = [];
    branches.forEach(({ test, body }, i) => {
      inference.conditional = i > 0;
      const [taken, skipped] = test ? inferCondition(inference, test, true) : [inference.flow, undefined];
      Object.assign(inference, { flow: taken, conditional: false });
      this.#block(body);
      ends.push(inference.flow);
      inference.flow = skipped;
    });
    inference.flow = merge([...ends, inference.flow]);
  }

  #loop(loop: Of<"for" | "while">): void {
    const inference = this.#inference;
    const values = loop.kind === "for" ? inference.type(loop.value) : LIST;
    inference.escape(values);
    const runs = loop.kind === "for" ? isSureToRun(values) : holdsAtFirst(inference.flow, loop.value);
    const head = merge([inference.flow, this.#heads.get(loop)]);
    inference.flow = fork(head);
    inference.conditional = true;
    const [entered, left] =
      loop.kind === "while" ? inferCondition(inference, loop.value, true) : [inference.flow, head];
    Object.assign(inference, { flow: entered, conditional: false });
    if (loop.kind === "for")
      assignVariable(inference, loop.target.variable, loopVariableType(inference.types, loop.value));

    const outer = this.#exits;
    const exits: Exits = { ...outer, break: [], continue: [] };
    this.#exits = exits;
    this.#block(loop.body);
    this.#exits = outer;

    const ends = [inference.flow, ...exits.continue];
    const next = merge([head, ...ends]);
    inference.changed ||= !isSameFlow(head, next);
    this.#heads.set(loop, next);
    const after = merge([loop.kind === "for" ? next : left, ...exits.break]);
    inference.flow = runs ? afterRunning(merge([...ends, ...exits.break]), after) : after;
  }

  #try({ body, handler }: Of<"try">): void {
    const inference = this.#inference;
    const interrupted = fork(inference.flow);
    this.#block(body);
    const finished = inference.flow;
    // The error may come after any of the assignments.
    eachAction(body, (action) => {
      for (const { variable } of targetsOf(action)) {
        const clears = action.kind === "assign" && inference.types.of(action.value) === UNDEFINED;
        forgetPresent(inference, interrupted, variable);
        const assigned = clears ? UNDEFINED : inference.types.declared(variable);
        interrupted?.set(variable, join(interrupted.get(variable) ?? UNDEFINED, assigned));
      }
    });
    inference.flow = interrupted;
    this.#block(handler);
    inference.flow = merge([finished, inference.flow]);
  }
}
