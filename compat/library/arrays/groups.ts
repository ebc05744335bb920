import { callOutputs } from "../../language/call.ts";
import { MatlabError } from "../../language/errors.ts";
import { index } from "../../language/indexing/read.ts";
import { colon } from "../../language/operators/colon.ts";
import { join } from "../../language/operators/join.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch, simplify, toArrayValue, toMatrix } from "../../language/values/convert.ts";
import { toFunction } from "../../language/values/handle.ts";
import { sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { selectBy, takeAlong } from "./along-dimension.ts";
import { positionsByValue } from "./pool.ts";
import { unique } from "./sets.ts";
import { isvector } from "./size.ts";

/** `[g, members]`: the number of each element's group among the sorted distinct elements. NaN belongs to none. */
export const findgroups: Multiple<[x: Value], [Matrix, Value]> = multiple(
  "findgroups",
  (_count: number, x: Value): [Matrix, Value] => {
    if (!isvector(x)) throw mismatch("findgroups: the argument", "a vector", x);
    const [members, , places] = unique.outputs(3, x);
    const groups = places.copy(sizeOf(x));
    if (!(members instanceof Matrix)) return [groups, members];
    const known = members.data.filter((member) => !Number.isNaN(member)).length;
    groups.data.set(groups.data.map((group) => (group > known ? NaN : group)));
    return [groups, index(members, colon(1, known))];
  },
);

/**
 * `splitapply(f, x1, x2, ..., g)` calls `f` on the part of each array that belongs to each group of `g`, and joins the
 * results. A column `g` splits rows, and a row splits columns.
 */
export const splitapply: Multiple<[f: Value, first: Value, second: Value, ...others: Value[]], Value[]> =
  multiple("splitapply", (count: number, f: Value, ...args: [Value, Value, ...Value[]]): Value[] => {
    const operation = toFunction(f, "splitapply: the function");
    const groups = toMatrix(args[args.length - 1], "splitapply: the groups");
    const axis = groups.columns === 1 ? 0 : 1;
    const arrays = args.slice(0, -1).map((x) => toArrayValue(x, "splitapply: the data"));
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
      const selection = selectBy(positions.length, (k) => positions[k]);
      return callOutputs(
        operation,
        Math.max(count, 1),
        arrays.map((array) => simplify(takeAlong(array, axis, selection))),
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
