/** Matching the rows of two tables by their keys. */

import { isTrue } from "../../language/control.ts";
import { MatlabError } from "../../language/errors.ts";
import { assign } from "../../language/indexing/assign.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { copy } from "../../language/values/copy.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { isfloat } from "../arrays/casts.ts";
import { type Column, growRows, takeRows, toColumn, wholeRows } from "./columns.ts";
import { joinRows } from "./concatenate.ts";
import { groupRows } from "./grouping.ts";
import { missingElements } from "./missing.ts";
import { nameOf, unnamed } from "./named.ts";
import type { Table } from "./table.ts";
import { toTable, type Variable } from "./variable.ts";

const OPTIONS = ["Keys", "LeftKeys", "RightKeys", "LeftVariables", "RightVariables"] as const;

type Options = Partial<Record<(typeof OPTIONS)[number], Value>>;

interface Side {
  readonly table: Table;
  /** What is added to a name that both tables have. */
  readonly suffix: string;
  readonly keys: Variable[];
}

/** Rows of the left and right table, from 1. Zero stands for no row. */
type Pair = readonly [left: number, right: number];

function sidesOf(caller: string, args: readonly Value[], options: Options): Side[] {
  const tables = args.map((arg) => toTable(unnamed(arg), `${caller}: each of the first two arguments`));
  const shared = Cell.row(tables[0].names.filter((name) => tables[1].names.includes(name)));
  const sides = tables.map((table, k) => ({
    table,
    suffix: nameOf(args[k]) ?? ["left", "right"][k],
    keys: table.pick([options.LeftKeys, options.RightKeys][k] ?? options.Keys ?? shared),
  }));
  if (sides[0].keys.length > 0 && sides[0].keys.length === sides[1].keys.length) return sides;
  throw new MatlabError(
    `${caller}: the tables need the same number of key variables, and at least one. Name them with 'Keys', or 'LeftKeys' and 'RightKeys'.`,
    "MATLAB:table:join:CantInferKey",
  );
}

/** Each key variable of the left table, above that of the right. */
function pooledKeys([left, right]: readonly Side[]): Column[] {
  return left.keys.map(({ name, values }, k) => joinRows(name, [values, right.keys[k].values]));
}

/** All pairs of rows with equal keys, and the rows that have no partner, in the order of the keys. A missing key equals none. */
function matchRows(caller: string, sides: readonly Side[]): Pair[] {
  const [split, keys] = [sides[0].table.height, pooledKeys(sides)];
  const missing = keys.filter((key) => !(key instanceof Cell)).map(missingElements);
  return groupRows(keys, split + sides[1].table.height, caller, true).flatMap((group) => {
    const rows = Array.from(group, (i) => i + 1);
    const [lefts, rights] = [
      rows.filter((i) => i <= split),
      rows.filter((i) => i > split).map((i) => i - split),
    ];
    if (lefts.length > 0 && rights.length > 0 && !missing.some((flags) => flags[group[0]]))
      return lefts.flatMap((i) => rights.map((j): Pair => [i, j]));
    return [...lefts.map((i): Pair => [i, 0]), ...rights.map((j): Pair => [0, j])];
  });
}

/** Rows by their numbers, with a missing value for zero. */
function rowsOrMissing(values: Column, rows: readonly number[]): Column {
  if (!rows.includes(0)) return takeRows(values, Matrix.column(rows));
  const last = values.size[0] + 1;
  const padded = growRows(toColumn(copy(values)), last);
  const isWords = values instanceof Cell && values.items.every((item) => typeof item === "string");
  if (isfloat(values) || isWords) assign(padded, wholeRows(padded, last), isWords ? Cell.row([""]) : NaN);
  return takeRows(padded, Matrix.column(rows.map((i) => i || last)));
}

/** The joined table, and the rows that it takes from each side. With `mergesKeys`, the left keys stand for both. */
function joined(
  sides: readonly Side[],
  pairs: readonly Pair[],
  options: Options,
  mergesKeys: boolean,
): [Table, Matrix, Matrix] {
  const [left, right] = sides;
  const lists = [
    left.table.pick(options.LeftVariables ?? ":"),
    right.table
      .pick(options.RightVariables ?? ":")
      .filter(
        (variable) => !(mergesKeys && options.RightVariables === undefined && right.keys.includes(variable)),
      ),
  ];
  const rows = [0, 1].map((k) => pairs.map((pair) => pair[k]));
  const pooled = mergesKeys && rows[0].includes(0) ? pooledKeys(sides) : [];
  const variables = lists.flatMap((list, k) =>
    list.map((variable) => {
      const key: Column | undefined = k === 0 ? pooled[left.keys.indexOf(variable)] : undefined;
      const isShared = lists[1 - k].some(({ name }) => name === variable.name);
      return {
        ...variable,
        name: isShared ? `${variable.name}_${sides[k].suffix}` : variable.name,
        values: key
          ? rowsOrMissing(
              key,
              pairs.map(([i, j]) => i || left.table.height + j),
            )
          : rowsOrMissing(variable.values, rows[k]),
      };
    }),
  );
  return [left.table.like(variables, pairs.length), Matrix.column(rows[0]), Matrix.column(rows[1])];
}

/** `join(left, right)`: each row of the left table, with the one row of the right that has its keys. */
export function lookUpRows([a, b, ...rest]: readonly Value[]): Table {
  const options = parseOptions("join", rest, OPTIONS);
  const sides = sidesOf("join", [a, b], options);
  const pairs = matchRows("join", sides)
    .filter(([i]) => i > 0)
    .sort(([i], [j]) => i - j);
  if (pairs.length > sides[0].table.height)
    throw new MatlabError(
      "join: the keys of the right table must be unique. Use innerjoin.",
      "MATLAB:table:join:DuplicateRightKeyVarValues",
    );
  const lone = pairs.find(([, j]) => j === 0);
  if (lone) {
    throw new MatlabError(
      `join: the right table lacks the key in row ${lone[0]} of the left. Use innerjoin or outerjoin.`,
      "MATLAB:table:join:LeftKeyValueNotFound",
    );
  }
  return sides[0].table.withVariables(joined(sides, pairs, options, true)[0].variables);
}

type Join = Multiple<[left: Value, right: Value, ...pairs: Value[]], [Table, Matrix, Matrix]>;

/**
 * `[T, iLeft, iRight] = innerjoin(left, right)`: the pairs of rows whose keys agree, in the keys' order. The keys are the shared
 * variables, or `'Keys'`, or `'LeftKeys'` and `'RightKeys'`. `'LeftVariables'` and `'RightVariables'` choose what is kept.
 * @named
 */
export const innerjoin: Join = multiple(
  "innerjoin",
  (_count: number, a: Value, b: Value, ...rest: Value[]): [Table, Matrix, Matrix] => {
    const options = parseOptions("innerjoin", rest.map(unnamed), OPTIONS);
    const sides = sidesOf("innerjoin", [a, b], options);
    return joined(
      sides,
      matchRows("innerjoin", sides).filter(([i, j]) => i > 0 && j > 0),
      options,
      true,
    );
  },
);

/**
 * `innerjoin`, with the rows that have no partner too. Further options: `'Type'` (`'full'`, `'left'` or `'right'`) and `'MergeKeys'`.
 * @named
 */
export const outerjoin: Join = multiple(
  "outerjoin",
  (_count: number, a: Value, b: Value, ...rest: Value[]): [Table, Matrix, Matrix] => {
    const options = parseOptions("outerjoin", rest.map(unnamed), [...OPTIONS, "Type", "MergeKeys"]);
    const type = toChoice(options.Type ?? "full", "outerjoin: 'Type'", ["full", "left", "right"]);
    const sides = sidesOf("outerjoin", [a, b], options);
    const pairs = matchRows("outerjoin", sides).filter(
      ([i, j]) => type === "full" || (type === "left" ? i : j) > 0,
    );
    return joined(sides, pairs, options, isTrue(options.MergeKeys ?? false));
  },
);
