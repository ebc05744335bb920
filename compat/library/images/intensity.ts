/** An image's intensities: their scale, their colours and their thresholds. */

import { index } from "../../language/indexing/read.ts";
import { minus, plus, rdivide, times } from "../../language/operators/arithmetic.ts";
import { gt } from "../../language/operators/relational.ts";
import { toChoice } from "../../language/options.ts";
import type { MatrixClass } from "../../language/values/classes.ts";
import { INTEGER_RANGES, isIntegerClass } from "../../language/values/classes.ts";
import { mismatch, toMatrix, toNumber } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { toPlaneMatrix } from "../arrays/diagonals.ts";
import { mtimes } from "../linear/mtimes.ts";
import { mapElements } from "../numeric/elementwise/unary.ts";
import { bounds } from "../numeric/reductions/extremes.ts";
import { meanOf, sumOf } from "../numeric/reductions/sums.ts";
import { asDoubles, numberClass, resultOf } from "../numeric/result-class.ts";
import { toPlanar } from "../numeric/shapes.ts";
import { immse } from "../statistics/immse.ts";

/**
 * An image scaled so that `limits`, by default its extremes, become 0 and 1. What lies outside them is clipped.
 * @gives same class
 */
export function mat2gray(image: Value, limits?: Value): Matrix {
  const source = asDoubles(toMatrix(image, "mat2gray: the image"));
  const ends =
    limits === undefined
      ? bounds.outputs(2, source, "all").map(Number)
      : toMatrix(limits, "mat2gray: the limits").data;
  if (ends.length !== 2) throw mismatch("mat2gray: the limits", "[low high]", limits);
  const [low, high] = ends;
  return mapElements("mat2gray", source, (x) =>
    Number.isNaN(x) ? 1 : Math.max(0, Math.min(1, low === high ? x : (x - low) / (high - low))),
  );
}

/** The values that stand for black and for white in a class. */
export function blackAndWhite(imageClass: MatrixClass): readonly [black: number, white: number] {
  return isIntegerClass(imageClass) ? INTEGER_RANGES[imageClass] : [0, 1];
}

/** An image as doubles. The whole range of an integer class becomes 0 to 1. */
export function im2double(image: Value): Matrix {
  const source = toMatrix(image, "im2double: the image");
  const [black, white] = blackAndWhite(source.class);
  return rdivide(minus(asDoubles(source), black), white - black);
}

/** An image as uint8, with 0 for black and 255 for white. */
export function im2uint8(image: Value): Matrix {
  const { size, data } = times(im2double(image), 255);
  return resultOf(size, data, "uint8");
}

/** An image with black and white exchanged. */
export function imcomplement(image: Value): Matrix {
  const source = toMatrix(image, "imcomplement: the image");
  const [black, white] = blackAndWhite(source.class);
  return resultOf(source.size, minus(black + white, asDoubles(source)).data, source.class);
}

/** The luminance of red, green and blue, as the NTSC matrix gives it. */
const LUMINANCE: readonly number[] = [0.298936021293775, 0.587043074451121, 0.114020904255103];

/**
 * The luminance of an m×n×3 image, in its class; or of a colour map, as a map of greys.
 * @gives same class
 */
export function rgb2gray(image: Value): Matrix {
  const source = toMatrix(image, "rgb2gray: the image");
  const { size, count, data } = source;
  const isMap = size.length === 2 && size[1] === 3 && source.class === "double";
  if (!isMap && (size.length !== 3 || size[2] !== 3))
    throw mismatch("rgb2gray: the image", "m×n×3 (im2gray takes a grey one too)", image);
  const grey = mtimes(new Matrix(count / 3, 3, data), Matrix.column(LUMINANCE));
  const clipped = isIntegerClass(source.class) ? grey : mat2gray(grey, [0, 1]);
  return isMap ? times(clipped, [1, 1, 1]) : resultOf(size.slice(0, 2), clipped.data, numberClass(source));
}

/** `rgb2gray`, except that a grey image stays as it is. */
export function im2gray(image: Value): Matrix {
  const source = toMatrix(image, "im2gray: the image");
  return source.size.length === 2 ? source.copy() : rgb2gray(source);
}

/** The m×n×3 image of indices into a colour map. Integers and logicals count from 0, and doubles from 1. */
export function ind2rgb(indices: Value, map: Value): Matrix {
  const source = toPlaneMatrix(indices, "ind2rgb: the indices");
  const colours = toPlanar(map, "ind2rgb: the map");
  if (colours.columns !== 3 || colours.rows === 0)
    throw mismatch("ind2rgb: the map", "three columns wide", map);
  const first = source.class === "double" || source.class === "single" ? 0 : 1;
  const rows = source.data.map((number) => Math.max(1, Math.min(colours.rows, number + first)));
  return Matrix.of([...source.size, 3], index(colours, Matrix.column(rows), ":").data);
}

/** The level from 0 to 1 that splits an image's intensities best into two classes, by Otsu's method on 256 bins. */
export function graythresh(image: Value): number {
  const { data } = im2uint8(image);
  const counts = new Float64Array(256);
  for (const level of data) counts[level]++;
  const total = sumOf(data, 0, data.length);
  let [darker, darkerTotal] = [0, 0];
  const separations = counts.map((count, level) => {
    [darker, darkerTotal] = [darker + count, darkerTotal + count * level];
    return (total * darker - darkerTotal * data.length) ** 2 / (darker * (data.length - darker)) || 0;
  });
  const widest = Math.max(...separations);
  const best = counts.map((_, level) => level).filter((level) => separations[level] === widest);
  return widest === 0 ? 0 : meanOf(best, 0, best.length) / 255;
}

/**
 * True where an image is brighter than `level`, from 0 to 1. By default, or for `'global'`, that is its `graythresh`.
 * @gives logical
 */
export function imbinarize(image: Value, level: Value = "global"): Matrix {
  const source = toMatrix(image, "imbinarize: the image");
  const isChosen = isText(level) && toChoice(level, "imbinarize: the method", ["global"]);
  const [black, white] = blackAndWhite(source.class);
  return gt(asDoubles(source), plus(black, times(white - black, isChosen ? graythresh(source) : level)));
}

/**
 * The older `imbinarize`. It makes a colour image grey first, and its level is 0.5 by default.
 * @gives logical
 */
export function im2bw(image: Value, level: Value = 0.5): Matrix {
  return imbinarize(im2gray(image), toNumber(level, "im2bw: the level"));
}

/** The peak signal-to-noise ratio of an image against a reference, in decibels. The peak is by default the class's range. */
export function psnr(image: Value, reference: Value, peak?: Value): number {
  const [black, white] = blackAndWhite(toMatrix(image, "psnr: the image").class);
  return (
    10 * Math.log10(toNumber(peak ?? white - black, "psnr: the peak") ** 2 / Number(immse(image, reference)))
  );
}
