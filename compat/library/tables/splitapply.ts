/** Numbering groups, and computing by those numbers. */

import { callOutputs } from "../../language/call.ts";
import { MatlabError } from "../../language/errors.ts";
import { index } from "../../language/indexing/read.ts";
import { join } from "../../language/operators/join.ts";
import { transpose } from "../../language/operators/transpose.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { toFunction } from "../../language/values/handle.ts";
import { sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { toIndices } from "../arrays/along-dimension.ts";
import { positionsByValue } from "../arrays/pool.ts";
import { reshape } from "../arrays/reshape.ts";
import { isvector } from "../arrays/size.ts";
import type { Column } from "./columns.ts";
import { lightest, toColumn } from "./columns.ts";
import { groupBy } from "./grouping.ts";
import { Table } from "./table.ts";
import { isTable } from "./variable.ts";

type Numbered = [groups: Matrix, ...members: Value[]];

/**
 * `[g, a, b, ...] = findgroups(x, y, ...)`: the number of each element's group among the sorted distinct combinations, and
 * each group's values. A missing value belongs to none. Of a table, the second output is a table.
 */
export const findgroups: Multiple<[x: Value, ...others: Value[]], Numbered> = multiple(
  "findgroups",
  (_, ...vectors): Numbered => {
    const [first] = vectors;
    const odd = vectors.find((x) => (isTable(x) ? vectors.length > 1 : !isvector(x)));
    if (odd !== undefined) throw mismatch("findgroups: each argument", "a vector, or one table", odd);
    const table = isTable(first)
      ? first
      : Table.of(vectors.map((x, k) => [`argument ${k + 1}`, reshape(x, [], 1)]));
    const { groups, keys } = groupBy(table, ":", "findgroups", false);
    const numbers = new Float64Array(table.height).fill(NaN);
    for (const [g, rows] of groups.entries()) for (const i of rows) numbers[i] = g + 1;
    if (isTable(first)) return [Matrix.column(numbers), keys];
    const isRow = sizeOf(first)[1] > 1;
    const members = keys.variables.map(({ values }) => (isRow ? transpose(values) : lightest(values)));
    return [Matrix.of(sizeOf(first), numbers), ...members];
  },
);

/**
 * `splitapply(f, x1, x2, ..., g)` calls `f` on the part of each array that belongs to each group of `g`, and joins the
 * results. A column `g` splits rows, and a row splits columns. A table stands for its variables.
 */
export const splitapply: Multiple<[f: Value, first: Value, second: Value, ...others: Value[]], Value[]> =
  multiple("splitapply", (count: number, f: Value, ...args: [Value, Value, ...Value[]]): Value[] => {
    const operation = toFunction(f, "splitapply: the function");
    const groups = toMatrix(args[args.length - 1], "splitapply: the groups");
    const axis = groups.columns === 1 ? 0 : 1;
    const arrays = args
      .slice(0, -1)
      .flatMap((x) => (isTable(x) ? x.variables.map(({ values }) => values) : [toColumn(x)]));
    const odd = arrays.find((array) => array.size[axis] !== groups.count);
    if (odd)
      throw mismatch(
        "splitapply: the data",
        `${groups.count} long along dimension ${axis + 1}, like the groups`,
        odd,
      );
    const members = positionsByValue(groups.data);
    members.delete(NaN);
    const results = Array.from({ length: members.size }, (_, g) => {
      const positions = members.get(g + 1);
      if (!positions)
        throw new MatlabError(
          `splitapply: groups must be numbered from 1 without gaps, but ${g + 1} is missing.`,
        );
      const subscripts = ({ size }: Column): Value[] =>
        size.map((_, d) => (d === axis ? toIndices(positions) : ":"));
      return callOutputs(
        operation,
        Math.max(count, 1),
        arrays.map((array) => index(array, ...subscripts(array))),
      );
    });
    return Array.from({ length: Math.max(count, 1) }, (_, n) =>
      join(
        "splitapply",
        axis,
        results.map((outputs) => outputs[n]),
      ),
    );
  });
