/** Assignment to a list: `[c{1:2}] = ...` and `[s.name] = ...`. */

import { MatlabError } from "../errors.ts";
import { Cell } from "../values/cell.ts";
import { Collection } from "../values/collection.ts";
import { toText } from "../values/convert.ts";
import { copy } from "../values/copy.ts";
import { sizeOf } from "../values/inspect.ts";
import { elementCount, type Size } from "../values/size.ts";
import { isStruct } from "../values/struct.ts";
import type { Value } from "../values/value.ts";
import { assign } from "./assign.ts";
import { content, field } from "./contents.ts";
import { Braces, changeAt, isParentheses, type Step } from "./path.ts";
import { index } from "./read.ts";
import { foldSize, positionAt, type Selection, select } from "./selection.ts";
import { isVacant } from "./write.ts";

/** The last steps of a path, which name several places. */
interface List {
  /** How many steps come before them. */
  readonly depth: number;
  readonly steps: [Step, ...Step[]];
  /** `undefined` for a field of every element. */
  readonly subscripts: readonly Value[] | undefined;
  /** `undefined` for the contents of cells. */
  readonly name: Value | undefined;
}

function listOf(path: readonly Step[]): List {
  const depth = path.length - 1;
  const [before, last] = [path[depth - 1], path[depth]];
  if (last instanceof Braces) return { depth, steps: [last], subscripts: last.subscripts, name: undefined };
  if (isParentheses(before))
    return { depth: depth - 1, steps: [before, last], subscripts: before, name: last as Value };
  return { depth, steps: [last], subscripts: undefined, name: last as Value };
}

function selectionsOf(holder: Value | undefined, { subscripts }: List): Selection[] {
  const size: Size = holder === undefined ? [0, 0] : sizeOf(holder);
  if (!subscripts) return [select(isVacant(holder) ? 1 : ":", elementCount(size))];
  const lengths = foldSize(size, subscripts.length);
  return subscripts.map((subscript, d) => select(subscript, lengths[d]));
}

/** What lies one step inside a value, or `undefined` if the assignment has yet to create it. */
function peek(value: Value | undefined, step: Step): Value | undefined {
  if (value === undefined || isVacant(value)) return undefined;
  if (!(step instanceof Braces || isParentheses(step))) {
    return isStruct(value) && !Object.hasOwn(value, toText(step, "A field name"))
      ? undefined
      : field(value, step);
  }
  const subscripts = step instanceof Braces ? step.subscripts : step;
  const lengths = foldSize(sizeOf(value), subscripts.length);
  const isOutside =
    value instanceof Collection
      ? value.has?.(subscripts) === false
      : subscripts.some((subscript, d) => select(subscript, lengths[d]).extent > lengths[d]);
  if (isOutside) return undefined;
  return step instanceof Braces ? content(value, ...subscripts) : index(value, ...subscripts);
}

function placeCount(selections: readonly Selection[]): number {
  return elementCount(selections.map((selection) => selection.count));
}

/**
 * The number of values that the left side `[target...path]` takes.
 * @helper
 */
export function countTargets(target: Value | undefined, ...path: [Step, ...Step[]]): number {
  if (isParentheses(path[path.length - 1])) return 1;
  const list = listOf(path);
  const holder = path.slice(0, list.depth).reduce<Value | undefined>(peek, target);
  return holder instanceof Collection ? 1 : placeCount(selectionsOf(holder, list));
}

function fill(holder: Value | undefined, list: List, values: readonly Value[]): Value {
  const selections = holder instanceof Collection ? [] : selectionsOf(holder, list);
  const count = placeCount(selections);
  if (values.length < count) {
    throw new MatlabError(
      `The left side of this assignment takes ${count} values, but the right side gives ${values.length}.`,
      "MATLAB:needMoreRhsOutputs",
    );
  }
  if (holder instanceof Collection) return assign(holder, ...list.steps, values[0]);
  // The values may be lent by the very places that are about to be overwritten.
  const own = values.slice(0, count).map((value) => copy(value));
  let result = holder;
  own.forEach((value, k) => {
    let rest = k;
    const subscripts = selections.map((selection) => {
      const position = positionAt(selection, rest % selection.count);
      rest = Math.floor(rest / selection.count);
      return position + 1;
    });
    result =
      list.name === undefined
        ? assign(result, new Braces(subscripts), value)
        : assign(result, subscripts, list.name, value);
  });
  return result ?? new Cell([0, 0], []);
}

/**
 * Assigns the values in the last argument, one each, to the places that a path names: `[c{1:2}] = deal(a, b)` is
 * `c = assignEach(c, braces(colon(1, 2)), [a, b])`.
 * @helper
 */
export function assignEach(target: Value | undefined, ...path: [Step, ...Step[], readonly Value[]]): Value {
  const steps = path.slice(0, -1) as [Step, ...Step[]];
  const values = path[steps.length] as readonly Value[];
  if (isParentheses(steps[steps.length - 1])) return assign(target, ...steps, values[0]);
  const list = listOf(steps);
  return changeAt(target, steps, 0, list.depth, (holder) => fill(holder, list, values));
}
