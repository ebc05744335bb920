import { gap, LINE_WIDTH } from "./format.ts";

/**
 * Lays out a table in as many blocks of columns as the window needs, each under a heading if there are several.
 * `entry` gives one element at its column's width.
 */
export function inColumns(
  rows: number,
  columns: number,
  widthOf: (column: number) => number,
  entry: (offset: number, column: number) => string,
): string {
  const blocks: string[] = [];
  for (let first = 0, end = 1; first < columns; first = end++) {
    for (let used = widthOf(first); end < columns && used + widthOf(end) <= LINE_WIDTH; end++) {
      used += widthOf(end);
    }
    const heading = end - first === 1 ? `Column ${end}` : `Columns ${first + 1} through ${end}`;
    const parts = end - first === columns ? [] : [`  ${heading}\n${gap()}`];
    for (let i = 0; i < rows; i++) {
      for (let j = first; j < end; j++) parts.push(entry(i + j * rows, j));
      parts.push("\n");
    }
    blocks.push(parts.join(""));
  }
  return blocks.join(gap());
}
