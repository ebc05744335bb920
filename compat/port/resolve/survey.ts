/** What the whole text of a routine shows about its names, before it is read line by line. */
import {
  asCall,
  asTarget,
  type Expression,
  eachExpression,
  eachStatement,
  type Statement,
  type Step,
  type Target,
} from "../syntax/tree.ts";

export interface Survey {
  /** Names that nothing assigns, and that somewhere stand alone. */
  readonly bare: Set<string>;
  /** Names that nothing assigns, and that somewhere are indexed in a way that no call is written. */
  readonly indexed: Set<string>;
  /** Names that are never assigned as a whole, and are assigned or read in parts as only arrays are. */
  readonly arrays: Set<string>;
  /** Loop counters, and what `find`, `randperm` and the like gave. */
  readonly positions: Set<string>;
  readonly structArrays: Set<string>;
  /** The value of each name that is assigned once, outside any block. */
  readonly fixed: Map<string, Expression>;
}

function hasEnd(expression: Expression): boolean {
  if (expression.kind === "range") return expression.parts.some(hasEnd);
  return expression.kind === "binary" ? hasEnd(expression.left) : expression.kind === "end";
}

/** Whether a step cannot be a call. Inside another subscript, an `end` may belong to that one. */
export function mustIndex({ kind, args }: Step, inSubscript: boolean): boolean {
  return kind !== "paren" || args.some((item) => item.kind === "colon" || (!inSubscript && hasEnd(item)));
}

function givesPositions(value: Expression, output: number): boolean {
  const pattern = output === 0 ? /^(?:find|randperm|randi|setdiff)$/ : /^(?:find|sort|max|min)$/;
  return value.kind === "range" || pattern.test(asCall(value)?.name ?? "");
}

function givesStructArray(value: Expression): boolean {
  const call = asCall(value);
  if (call?.name === "struct") return call.args.some(({ kind }) => kind === "cell");
  return /^(?:dir|repmat|cell2struct)$/.test(call?.name ?? "");
}

export function surveyOf(body: readonly Statement[]): Survey {
  const survey: Survey = {
    bare: new Set(),
    indexed: new Set(),
    arrays: new Set(),
    positions: new Set(),
    structArrays: new Set(),
    fixed: new Map(),
  };
  const outermost = new Set(body);
  const assigned = new Set<string>();
  const replaced = new Set<string>();
  const noteAssignment = (name: string, value?: Expression): void => {
    if (value && !assigned.has(name)) survey.fixed.set(name, value);
    else survey.fixed.delete(name);
    assigned.add(name);
  };
  const noteSteps = ({ name, steps }: Target): void => {
    if (steps[0]?.args.some(({ kind }) => kind === "colon")) survey.arrays.add(name);
    if (steps[0]?.kind === "paren" && steps[1]?.kind === "field") survey.structArrays.add(name);
  };

  eachStatement(body, (statement) => {
    if (statement.kind === "for") {
      noteAssignment(statement.name);
      survey.positions.add(statement.name);
    }
    if (statement.kind !== "assignment") return;
    const { targets, value } = statement;
    targets.forEach((target, i) => {
      const isWhole = targets.length === 1 && target.steps.length === 0;
      noteAssignment(target.name, isWhole && outermost.has(statement) ? value : undefined);
      noteSteps(target);
      if (target.steps.length === 0) replaced.add(target.name);
      else if (target.steps[0].kind === "paren") survey.arrays.add(target.name);
      if (givesPositions(value, i)) survey.positions.add(target.name);
      if (isWhole && givesStructArray(value)) survey.structArrays.add(target.name);
    });
  });
  eachExpression(body, (expression) => {
    const target = asTarget(expression);
    if (target) noteSteps(target);
    if (!target || assigned.has(target.name)) return;
    if (target.steps.length === 0) survey.bare.add(target.name);
    else if (mustIndex(target.steps[0], true)) survey.indexed.add(target.name);
  });
  for (const name of replaced) survey.arrays.delete(name);
  return survey;
}
