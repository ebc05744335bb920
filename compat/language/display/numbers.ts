import { formatExponential } from "../number-format.ts";
import type { Matrix } from "../values/matrix.ts";
import { formatSize } from "../values/size.ts";
import { inColumns } from "./columns.ts";
import { gap } from "./format.ts";
import { chooseLayout, type NumberLayout } from "./number-layout.ts";

/** The line with the common factor, if there is one. */
export function scaleLine({ scale }: Pick<NumberLayout, "scale">): string {
  return scale === undefined ? "" : `   ${formatExponential(Number(`1e${scale}`), 1)} *\n${gap()}`;
}

function sparseBody(matrix: Matrix): string {
  const { rows, columns, data } = matrix;
  const nonzeros = data.filter((x) => x !== 0);
  if (nonzeros.length === 0) return `   All zero sparse: ${formatSize(matrix.size)}\n`;
  const layout = chooseLayout(nonzeros, matrix.class);
  const rowWidth = Math.max(5, String(rows).length + 2);
  const indexWidth = rowWidth + Math.max(6, String(columns).length + 2);
  const lines = [scaleLine(layout)];
  for (let k = 0; k < data.length; k++) {
    if (data[k] === 0) continue;
    const index = `${`(${(k % rows) + 1}`.padStart(rowWidth)},${Math.floor(k / rows) + 1})`;
    lines.push(`${index.padEnd(indexWidth)}${layout.text(data[k]).padStart(layout.width)}\n`);
  }
  return lines.join("");
}

/** The lines that show a numeric or logical matrix. */
export function numbersBody(matrix: Matrix): string {
  if (matrix.sparse) return sparseBody(matrix);
  const { rows, columns, data } = matrix;
  const layout = chooseLayout(data, matrix.class);
  const { width, text } = layout;
  const entry = (offset: number): string => text(data[offset]).padStart(width);
  return scaleLine(layout) + inColumns(rows, columns, () => width, entry);
}
