// Eight columns, packed as two panels of ../strip.ts. One vector operation then serves two columns, whichever way they
// were stored, and a dot product needs no sum across lanes.
import { bytes } from "../memory";
import { pack } from "../strip";

/** Packs from one to eight columns. The last one is repeated to fill both panels. Steps are in bytes. */
export function packColumns(
  panels: usize,
  a: usize,
  rowStep: usize,
  columnStep: usize,
  rows: i32,
  width: i32,
): void {
  pack(panels, a, columnStep, rowStep, width, rows);
  if (width <= 4) pack(panels + bytes(4 * rows), a + (width - 1) * columnStep, 0, rowStep, 1, rows);
}

/** Undoes `packColumns`. The repeats must still equal the last column. */
export function unpackColumns(
  panels: usize,
  a: usize,
  rowStep: usize,
  columnStep: usize,
  rows: i32,
  width: i32,
): void {
  for (; width > 0; width -= 4, a += 4 * columnStep) {
    const second = <usize>min(1, width - 1) * columnStep;
    const third = <usize>min(2, width - 1) * columnStep;
    const fourth = <usize>min(3, width - 1) * columnStep;
    for (let to = a, end = panels + bytes(4 * rows); panels < end; panels += 32, to += rowStep) {
      store<f64>(to, load<f64>(panels));
      store<f64>(to + second, load<f64>(panels, 8));
      store<f64>(to + third, load<f64>(panels, 16));
      store<f64>(to + fourth, load<f64>(panels, 24));
    }
  }
}
