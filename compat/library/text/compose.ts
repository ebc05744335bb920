import { MatlabError } from "../../language/errors.ts";
import { broadcastSize } from "../../language/operators/broadcast.ts";
import { toMatrix, toText } from "../../language/values/convert.ts";
import { classOf } from "../../language/values/inspect.ts";
import type { Size } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { expandEscapes } from "./escapes.ts";
import { parseFormat } from "./format-parser.ts";
import { formatText } from "./sprintf.ts";
import { isList, listLike, type TextList, toStrings } from "./texts.ts";

/** The elements of an argument, row by row, each as one value for a conversion. */
function rowsOf(value: Value): Value[][] {
  if (!isList(value) && classOf(value) !== "char") return toMatrix(value, "compose: each value").toArray();
  const { rows, columns, items } = toStrings(value, "compose: each value");
  return Array.from({ length: rows }, (_, i) =>
    Array.from({ length: columns }, (_, j) => items[i + j * rows] ?? "<missing>"),
  );
}

/**
 * Formats each row of the values as `sprintf` does, into a cell array, or a string array if the format is a string.
 * A row with more values than the format takes gives several columns. Alone, text has its escapes translated.
 */
export function compose(format: Value, ...values: Value[]): TextList {
  if (values.length === 0) {
    const { size, items } = toStrings(format, "compose: text");
    return listLike(
      format,
      size,
      items.map((item) => item && expandEscapes(item)),
    );
  }
  const text = toText(format, "compose: the format");
  const tables = values.map(rowsOf);
  const [rows] = tables.reduce<Size>(
    (size, table) => broadcastSize("compose", size, [table.length, 1]),
    [1, 1],
  );
  const data = Array.from({ length: rows }, (_, i) => tables.flatMap((table) => table[i % table.length]));
  const [width, taken] = [data[0]?.length ?? 0, parseFormat(text).operators.length];
  if (taken === 0 || width % taken !== 0) {
    throw new MatlabError(`compose: '${text}' takes ${taken} values at a time, but each row has ${width}.`);
  }
  const items = Array.from({ length: (rows * width) / taken }, (_, k) => {
    const first = Math.floor(k / rows) * taken;
    return formatText("compose", text, data[k % rows].slice(first, first + taken));
  });
  return listLike(format, [rows, width / taken], items);
}
