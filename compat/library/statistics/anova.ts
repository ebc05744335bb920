/** Tests that the groups of a sample, such as the errors of several models, do not differ. NaN is left out. */

import { cellOf } from "../../language/operators/concatenate.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { isvector } from "../arrays/size.ts";
import { meanOf } from "../numeric/reductions/sums.ts";
import { tiedrank } from "../numeric/summaries/association.ts";
import { toSwitch } from "../numeric/switches.ts";
import { chi2cdf, fcdf } from "./continuous.ts";
import { group, membersOf, toLabels } from "./groups.ts";
import { toObservations } from "./observations.ts";

interface Samples {
  readonly values: Float64Array;
  readonly members: readonly number[][];
  readonly gnames: Value;
}

/** The columns of a matrix, or a vector and its groups. */
function toSamples(caller: string, x: Value, groups: Value, display: Value): Samples {
  toSwitch(display, `${caller}: the display`);
  const { rows, columns, data } = toObservations(x, `${caller}: x`);
  const isVector = countOf(groups) > 0 && (rows === 1 || columns === 1);
  const given =
    countOf(groups) > 0
      ? toLabels(groups, `${caller}: the groups`)
      : Array.from({ length: columns }, (_, j) => j + 1);
  if (given.length !== (isVector ? data.length : columns))
    throw mismatch(
      `${caller}: the groups`,
      `a label for each ${isVector ? "element" : "column"} of x`,
      groups,
    );
  const { levels, codes } = group(given);
  const all = data.map((value, k) =>
    Number.isNaN(value) ? NaN : codes[isVector ? k : Math.floor(k / rows)],
  );
  const members = membersOf({ levels, codes: all.filter((code) => code > 0) });
  return {
    values: data.filter((_, k) => all[k] > 0),
    members: members.filter(({ length }) => length > 0),
    gnames: Cell.column(levels.filter((_, g) => members[g].length > 0).map(String)),
  };
}

interface Variation {
  readonly n: Matrix;
  readonly means: Matrix;
  /** The sums of squares and their degrees of freedom: between the groups, within them, and in all. */
  readonly squares: readonly number[];
  readonly freedom: readonly number[];
}

function variationOf(values: Float64Array, members: Samples["members"]): Variation {
  const centre = meanOf(values, 0, values.length);
  const means = members.map((rows) => rows.reduce((total, i) => total + values[i], 0) / rows.length);
  let [between, within] = [0, 0];
  for (const [g, rows] of members.entries()) {
    between += rows.length * (means[g] - centre) ** 2;
    for (const i of rows) within += (values[i] - means[g]) ** 2;
  }
  return {
    n: Matrix.row(members.map(({ length }) => length)),
    means: Matrix.row(means),
    squares: [between, within, between + within],
    freedom: [members.length - 1, values.length - members.length, values.length - 1],
  };
}

export function varianceTable(
  source: string,
  { squares, freedom }: Pick<Variation, "squares" | "freedom">,
  name: string,
  statistic: number,
  p: number,
): Cell {
  const blank = new Matrix(0, 0);
  return cellOf(
    ["Source", "SS", "df", "MS", name, `Prob>${name}`],
    [source, squares[0], freedom[0], squares[0] / freedom[0], statistic, p],
    ["Error", squares[1], freedom[1], squares[1] / freedom[1], blank, blank],
    ["Total", squares[2], freedom[2], blank, blank, blank],
  );
}

type Arguments = [x: Value, groups?: Value, display?: Value];
type Verdict = [p: number, table: Cell, statistics: Struct];

/**
 * `[p, table, statistics] = anova1(x, groups, 'off')`: the analysis of variance of a matrix's columns, or of a vector's groups.
 * The table and the box plot are never shown.
 */
export const anova1: Multiple<Arguments, Verdict> = multiple(
  "anova1",
  (_, x, groups = [], display = "off"): Verdict => {
    const { values, members, gnames } = toSamples("anova1", x, groups, display);
    const variation = variationOf(values, members);
    const { n, means, squares, freedom } = variation;
    const variance = squares[1] / freedom[1];
    const F = squares[0] / freedom[0] / variance;
    const p = Number(fcdf(F, freedom[0], freedom[1], "upper"));
    const table = varianceTable(
      isvector(x) || countOf(groups) > 0 ? "Groups" : "Columns",
      variation,
      "F",
      F,
      p,
    );
    return [p, table, { gnames, n, source: "anova1", means, df: freedom[1], s: Math.sqrt(variance) }];
  },
);

/** Kruskal and Wallis's test, which is `anova1` on ranks. `statistics.meanranks` has each group's mean rank. */
export const kruskalwallis: Multiple<Arguments, Verdict> = multiple(
  "kruskalwallis",
  (_, x, groups = [], display = "off"): Verdict => {
    const { values, members, gnames } = toSamples("kruskalwallis", x, groups, display);
    const variation = variationOf(tiedrank(values).data, members);
    const { n, means, squares, freedom } = variation;
    const H = squares[0] > 0 ? (squares[0] * freedom[2]) / squares[2] : 0;
    const p = chi2cdf(H, freedom[0], "upper");
    const table = varianceTable(
      isvector(x) || countOf(groups) > 0 ? "Groups" : "Columns",
      variation,
      "Chi-sq",
      H,
      p,
    );
    return [p, table, { gnames, n, source: "kruskalwallis", meanranks: means }];
  },
);
