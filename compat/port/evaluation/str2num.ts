import { MatlabError } from "../../language/errors.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { matrixOf } from "../../language/scripts/lists.ts";
import { simplifyNumeric, toTexts } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";

export type Str2num<Result extends Value = Value> = Multiple<
  [text: Value],
  [x: Result | Matrix, ok: boolean]
>;

const NUMBER: RegExp = /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i;

/** Rows of numbers and nothing else, as the lines of a data file are. They are not worth a translation. */
function numbersIn(rows: readonly string[]): Matrix | undefined {
  const fields = rows.map((row) => row.trim().split(/[ \t]*,[ \t]*|[ \t]+/));
  const isTable = fields.every(
    (row) => row.length === fields[0].length && row.every((field) => NUMBER.test(field)),
  );
  return isTable ? matrixOf(fields.map((row) => row.map(Number))) : undefined;
}

/**
 * `str2num`, given a way to evaluate an expression.
 * @__NO_SIDE_EFFECTS__
 */
export function str2numBy<Result extends Value>(
  evaluate: (code: string) => Result,
): Str2num<Result | number> {
  return multiple("str2num", (_count: number, text: Value): [Result | number | Matrix, boolean] => {
    const rows = toTexts(text, "str2num: the text");
    const numbers = numbersIn(rows);
    try {
      return [numbers ? simplifyNumeric(numbers) : evaluate(`[${rows.join("\n")}\n]`), true];
    } catch (error) {
      if (error instanceof MatlabError) return [new Matrix(0, 0), false];
      throw error;
    }
  });
}
