import { toChoice } from "../../../language/options.ts";
import { mismatch, toInteger, toMatrix } from "../../../language/values/convert.ts";
import { isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { chooseAxis } from "../../arrays/along-dimension.ts";
import { axisOf, mapLanes, withLength } from "../reductions/lanes.ts";
import { columnOf, toVector } from "../shapes.ts";
import { movmedian } from "../summaries/moving.ts";

/**
 * Keeps every `n`th element of a vector, or row of a matrix, after skipping `phase` (0).
 * @gives same class
 */
export function downsample(x: Value, n: Value, phase: Value = 0): Matrix {
  const source = toMatrix(x, "downsample: x");
  const [step, start] = [toInteger(n, "downsample: n", 1), toInteger(phase, "downsample: the phase", 0)];
  if (start >= step) throw mismatch("downsample: the phase", `less than ${step}`, start);
  const dimension = chooseAxis(source.size, undefined, "downsample");
  const length = Math.max(0, Math.ceil((source.size[dimension] - start) / step));
  const data = mapLanes(axisOf(source, dimension), length, (lane, kept) => {
    for (let k = 0; k < length; k++) kept[k] = lane[start + k * step];
  });
  return Matrix.of(withLength(source.size, dimension, length), data, source.class);
}

/**
 * Cuts a vector into columns of `n` samples, of which `overlap` (0) repeat the column before. Zeros fill the last column,
 * and unless `'nodelay'` is given, the first one's overlap.
 * @gives same class
 */
export function buffer(x: Value, n: Value, overlap: Value = 0, start?: Value): Matrix {
  const { data, class: elementClass } = toVector(x, "buffer: x");
  const [length, shared] = [toInteger(n, "buffer: n", 1), toInteger(overlap, "buffer: the overlap", 0)];
  if (shared >= length) throw mismatch("buffer: the overlap", `less than ${length}`, overlap);
  const lead = start !== undefined && toChoice(start, "buffer: the start", ["nodelay"]) ? 0 : shared;
  const hop = length - shared;
  const frames = new Matrix(
    length,
    Math.max(0, Math.ceil((data.length + lead - shared) / hop)),
    undefined,
    elementClass,
  );
  for (let j = 0; j < frames.columns; j++) {
    const first = j * hop - lead;
    columnOf(frames, j).set(data.subarray(Math.max(0, first), first + length), Math.max(0, -first));
  }
  return frames;
}

/**
 * `medfilt1(x, n, [], dim)`: the median of each `n` (3) neighbours along a vector or down the columns, with zeros beyond
 * the ends. `'truncate'` shortens the windows there instead, and `'omitnan'` skips NaN.
 * @gives same class
 */
export function medfilt1(x: Value, ...options: Value[]): Numeric {
  const [n = 3, , ...dim] = options.filter((option) => !isText(option));
  const flags = options
    .filter(isText)
    .map((flag) => toChoice(flag, "medfilt1: an option", ["zeropad", "truncate", "includenan", "omitnan"]));
  const nan = flags.includes("omitnan") ? "omitnan" : "includenan";
  return movmedian(
    x,
    toInteger(n, "medfilt1: n", 1),
    ...dim,
    nan,
    "Endpoints",
    flags.includes("truncate") ? "shrink" : 0,
  );
}
