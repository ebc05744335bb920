import type { Action, Program, Routine, Term, Unpacking, Variable } from "../program.ts";
import {
  areSame,
  bodiesOf,
  eachAction,
  eachTerm,
  eachTermIn,
  isCallOf,
  propertyName,
  refer,
  targetsOf,
  termsOf,
} from "../terms.ts";

/** How many statements after an assignment are searched for a use that needs a scalar. */
const LOOK_AHEAD: number = 8;

/** Whether a term is `x(i) = v`, which shows that `x` is meant as an array even while it has one element. */
function setsElements(term: Term): boolean {
  return isCallOf(term, "assign") && term.args[1].kind === "list";
}

/**
 * The terms that are worth converting to `number` if they turn out to give one double, as `mean(v)` does: those that
 * end up in a condition, an operator, a subscript, the bounds of a loop or a field. Elsewhere the conversion would only be noise.
 */
export function wantedAsNumbers({ scripts, functions }: Program): Set<Term> {
  const sources = new Map<Variable | Routine, Term[]>();
  const flowsInto = (holder: Variable | Routine | undefined, term: Term | undefined): void => {
    if (holder && term) sources.get(holder)?.push(term) ?? sources.set(holder, [term]);
  };
  const unpacked = (targets: Unpacking["targets"], { body }: Routine): void =>
    eachAction(body, (action) => {
      if (action.kind === "return")
        action.values.forEach((value, i) => void flowsInto(targets[i]?.variable, value));
    });
  const pending: Term[] = [];
  const operands: Term[] = [];
  const noteTerm = (term: Term): void => {
    if (term.kind === "operator" || term.kind === "apply" || isCallOf(term, "colon"))
      operands.push(...term.args);
    if (term.kind === "routine")
      term.args.forEach((argument, i) => void flowsInto(term.routine.parameters[i], argument));
    else if (term.kind === "struct" || term.kind === "logic")
      for (const part of term.args) pending.push(part);
    else if (isCallOf(term, "assign") && propertyName(term.args.at(-2)))
      pending.push(term.args[term.args.length - 1]);
  };
  for (const routine of [...scripts, ...functions]) {
    eachAction(routine.body, (action) => {
      for (const root of termsOf(action)) eachTerm(root, noteTerm);
      if (action.kind === "assign") flowsInto(action.target.variable, action.value);
      else if (action.kind === "unpack" && action.value.kind === "routine")
        unpacked(action.targets, action.value.routine);
      else if (action.kind === "return") for (const value of action.values) flowsInto(routine, value);
      else if (action.kind === "if" || action.kind === "while") pending.push(...termsOf(action));
      else if (action.kind === "for" && isCallOf(action.value, "colon")) pending.push(...action.value.args);
    });
  }

  const wantResults = (callee: Term): void => {
    const values = callee.kind === "variable" ? sources.get(callee.variable) : undefined;
    for (const value of values ?? []) if (value.kind === "closure") pending.push(value);
  };
  const sourcesOf = (operand: Term): Term[] => {
    if (operand.kind === "apply") wantResults(operand.args[0]);
    if (operand.kind === "operator" || isCallOf(operand, "abs")) return operand.args.flatMap(sourcesOf);
    return operand.kind === "variable" || operand.kind === "routine" ? [operand] : [];
  };
  for (const operand of operands) if (operand.kind === "variable") pending.push(operand);
  const wanted = new Set<Term>();
  for (let term = pending.pop(); term; term = pending.pop()) {
    // An array that is being grown has one element at first.
    if (wanted.has(term) || isCallOf(term, "horzcat", "vertcat", "assign")) continue;
    wanted.add(term);
    const [target] = "args" in term ? term.args : [];
    const holder =
      term.kind === "variable" ? term.variable : term.kind === "routine" ? term.routine : undefined;
    const values = (holder && sources.get(holder)) ?? [];
    if (!values.some(setsElements)) for (const value of values) pending.push(value);
    if (holder) sources.delete(holder);
    // An operator passes the wish on only if all its operands turn out to be scalars, but variables cannot wait for that.
    if (term.kind === "operator" || isCallOf(term, "matchesCase", "abs"))
      for (const operand of term.args) pending.push(...sourcesOf(operand));
    else if (target && (term.kind === "closure" || isCallOf(term, "copy"))) pending.push(target);
    else if (target && term.kind === "apply") wantResults(target);
  }
  return wanted;
}

/** The operands of a comparison that stands beside `&&` or `||`. */
function comparedIn(term: Term): Term[] {
  return term.kind === "operator" && /^(?:[lg][te]|eq|ne)$/.test(term.name) ? term.args : [];
}

function isStrict(term: Term | undefined): term is Term & { kind: "logic" } {
  return term?.kind === "logic" && term.operator.length === 2;
}

/** Whether the actions that follow an assignment are sure to compare its variable beside `&&` or `||`, before they print. */
function isDemandedBy(later: readonly Action[], variable: Variable): boolean {
  for (const action of later) {
    let test = action.kind === "if" || action.kind === "while" ? termsOf(action)[0] : undefined;
    const isLogic = isStrict(test);
    while (isStrict(test)) [test] = test.args;
    if (isLogic && test && comparedIn(test).some((side) => areSame(side, refer(variable)))) return true;
    let interrupts = false;
    eachAction([action], (inner) => {
      interrupts ||=
        /^(?:do|break|continue|leave|return)$/.test(inner.kind) ||
        targetsOf(inner).some((target) => target.variable === variable);
    });
    if (interrupts) break;
  }
  return false;
}

/** The terms that are one value or lead to an error: `a < b && c` fails unless `a` and `b` are scalars. */
export function demandedAsNumbers({ scripts, functions }: Program): Set<Term> {
  const demanded = new Set<Term>();
  const visit = (block: readonly Action[]): void =>
    block.forEach((action, i) => {
      if (
        action.kind === "assign" &&
        !action.mutates &&
        isDemandedBy(block.slice(i + 1, i + 1 + LOOK_AHEAD), action.target.variable)
      )
        demanded.add(action.value);
      // A script that catches the error goes on from where it was raised.
      if (action.kind !== "try") bodiesOf(action).forEach(visit);
    });
  for (const { body } of [...scripts, ...functions]) {
    visit(body);
    eachTermIn(body, (term) => {
      for (const side of isStrict(term) ? term.args.flatMap(comparedIn) : []) demanded.add(side);
    });
  }
  return demanded;
}
