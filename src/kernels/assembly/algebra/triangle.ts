// Substitution with a triangle that fits the cache, the base case of every triangular solve.
import { bytes, JOB, pieces, scratch } from "../memory";
import { forEachTile } from "../pool";
import { storePanel } from "../strip";
import { addScaled, dot } from "../vector";
import { packColumns, unpackColumns } from "./panels";

const TILE_COLUMNS: i32 = 16;

/** Which rows of a column of B take part. */
enum Rows {
  All,
  /** Those from the column's own number on. */
  FromDiagonal,
  /** All but as many of the last as the column's number. */
  UpToAntidiagonal,
}

@unmanaged
class Substitution {
  t: usize;
  tRowStep: usize;
  tColumnStep: usize;
  b: usize;
  bRowStep: usize;
  bColumnStep: usize;
  order: i32;
  columns: i32;
  rows: Rows;
  unitDiagonal: bool;
}

function lessProduct(x: v128, a: v128, b: v128): v128 {
  return f64x2.sub(x, f64x2.mul(a, b));
}

/** Divides a row of both panels by the diagonal entry at `t`, and stores it. */
function storeRow(row: usize, apart: usize, t: usize, x0: v128, x1: v128, x2: v128, x3: v128): void {
  if (!changetype<Substitution>(JOB).unitDiagonal) {
    const diagonal = v128.load64_splat(t);
    x0 = f64x2.div(x0, diagonal);
    x1 = f64x2.div(x1, diagonal);
    x2 = f64x2.div(x2, diagonal);
    x3 = f64x2.div(x3, diagonal);
  }
  inline.always(storePanel(row, x0, x1));
  inline.always(storePanel(row + apart, x2, x3));
}

/** Solves for eight packed right-hand sides with the triangle at `corner`, two rows x and y at a time. */
export function substitutePanels(low: usize, corner: usize, order: i32): void {
  const job = changetype<Substitution>(JOB);
  const apart = bytes(4 * order);
  const tColumnStep = job.tColumnStep;
  for (let i = 0, row = low; i < order; i += 2, row += 64) {
    // A last row without a partner is paired with itself.
    const isPair = i + 1 < order;
    const next = isPair ? row + 32 : row;
    const below = isPair ? job.tRowStep : 0;
    let x0 = v128.load(row);
    let x1 = v128.load(row, 16);
    let x2 = v128.load(row + apart);
    let x3 = v128.load(row + apart, 16);
    let y0 = v128.load(next);
    let y1 = v128.load(next, 16);
    let y2 = v128.load(next + apart);
    let y3 = v128.load(next + apart, 16);
    let t = corner + i * job.tRowStep;
    for (let known = low; known < row; known += 32, t += tColumnStep) {
      const forX = v128.load64_splat(t);
      const forY = v128.load64_splat(t + below);
      let solved = v128.load(known);
      x0 = lessProduct(x0, forX, solved);
      y0 = lessProduct(y0, forY, solved);
      solved = v128.load(known, 16);
      x1 = lessProduct(x1, forX, solved);
      y1 = lessProduct(y1, forY, solved);
      solved = v128.load(known + apart);
      x2 = lessProduct(x2, forX, solved);
      y2 = lessProduct(y2, forY, solved);
      solved = v128.load(known + apart, 16);
      x3 = lessProduct(x3, forX, solved);
      y3 = lessProduct(y3, forY, solved);
    }
    inline.always(storeRow(row, apart, t, x0, x1, x2, x3));
    if (!isPair) return;
    const link = v128.load64_splat(t + below);
    y0 = lessProduct(y0, link, v128.load(row));
    y1 = lessProduct(y1, link, v128.load(row, 16));
    y2 = lessProduct(y2, link, v128.load(row + apart));
    y3 = lessProduct(y3, link, v128.load(row + apart, 16));
    inline.always(storeRow(next, apart, t + below + tColumnStep, y0, y1, y2, y3));
  }
}

function substitutionTile(tile: i32): void {
  const job = changetype<Substitution>(JOB);
  const end = min((tile + 1) * TILE_COLUMNS, job.columns);
  for (let j = tile * TILE_COLUMNS; j < end; j += 8) {
    const first = job.rows === Rows.FromDiagonal ? j : 0;
    const order = job.rows === Rows.All ? job.order : job.order - j;
    const b = job.b + first * job.bRowStep + j * job.bColumnStep;
    packColumns(scratch, b, job.bRowStep, job.bColumnStep, order, min(8, end - j));
    substitutePanels(scratch, job.t + first * (job.tRowStep + job.tColumnStep), order);
    unpackColumns(scratch, b, job.bRowStep, job.bColumnStep, order, min(8, end - j));
  }
}

/**
 * B = T⁻¹B for a lower triangle T. With negative steps from the far corner, it serves an upper one. With `lowerOnly`,
 * most of what lies above the diagonal of B, as it is stored, takes no part.
 */
export function substitute(
  t: i32,
  tRowStep: i32,
  tColumnStep: i32,
  b: i32,
  bRowStep: i32,
  bColumnStep: i32,
  order: i32,
  columns: i32,
  unitDiagonal: bool,
  lowerOnly: bool,
): void {
  const job = changetype<Substitution>(JOB);
  job.t = bytes(t);
  job.tRowStep = bytes(tRowStep);
  job.tColumnStep = bytes(tColumnStep);
  job.b = bytes(b);
  job.bRowStep = bytes(bRowStep);
  job.bColumnStep = bytes(bColumnStep);
  job.order = order;
  job.columns = columns;
  job.rows = !lowerOnly ? Rows.All : bRowStep > 0 ? Rows.FromDiagonal : Rows.UpToAntidiagonal;
  job.unitDiagonal = unitDiagonal;
  const cost = (lowerOnly ? 0.015 : 0.04) * order * (order + 30) * columns;
  forEachTile(substitutionTile, pieces(columns, TILE_COLUMNS), cost);
}

/** x = T⁻¹x for one contiguous column, reading T along whichever way it is stored. */
export function substituteColumn(
  t: i32,
  tRowStep: i32,
  tColumnStep: i32,
  x: i32,
  order: i32,
  isUpper: bool,
  unitDiagonal: bool,
): void {
  const byColumns = tRowStep === 1;
  for (let n = 0; n < order; n++) {
    const i = isUpper ? order - 1 - n : n;
    // What T has beside the diagonal in column i, or in row i, lies wholly before it or wholly after.
    const isBefore = isUpper === byColumns;
    const first = isBefore ? 0 : i + 1;
    const count = isBefore ? i : order - first;
    const diagonal = t + i * (tRowStep + tColumnStep);
    const line = bytes(diagonal + first - i);
    let value = load<f64>(bytes(x + i));
    if (!byColumns) value -= dot(line, bytes(x + first), count);
    if (!unitDiagonal) value /= load<f64>(bytes(diagonal));
    store<f64>(bytes(x + i), value);
    if (byColumns) addScaled(bytes(x + first), line, count, -value);
  }
}
