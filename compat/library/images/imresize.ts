import { gt } from "../../language/operators/relational.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { allowedCount } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { addMultiple } from "../linear/vectors.ts";
import { axisOf, withLength } from "../numeric/reductions/lanes.ts";
import { resultOf } from "../numeric/result-class.ts";
import { toVector } from "../numeric/shapes.ts";
import { sinc } from "../numeric/special/waves.ts";
import { toSwitch } from "../numeric/switches.ts";
import { im2uint8 } from "./intensity.ts";

/** An interpolation kernel, which is 0 beyond `radius`. */
interface Kernel {
  readonly radius: number;
  weight(offset: number): number;
}

function cubic(offset: number): number {
  const d = Math.abs(offset);
  return d <= 1 ? (1.5 * d - 2.5) * d * d + 1 : d <= 2 ? ((2.5 - 0.5 * d) * d - 4) * d + 2 : 0;
}

function lanczos(radius: number): Kernel {
  return {
    radius,
    weight: (offset) => (Math.abs(offset) < radius ? sinc(offset) * sinc(offset / radius) : 0),
  };
}

type Method = "nearest" | "box" | "bilinear" | "triangle" | "bicubic" | "cubic" | "lanczos2" | "lanczos3";

const METHODS: readonly Method[] = [
  "nearest",
  "box",
  "bilinear",
  "triangle",
  "bicubic",
  "cubic",
  "lanczos2",
  "lanczos3",
];

function kernelOf(method: Method): Kernel {
  if (method === "nearest" || method === "box")
    return { radius: 0.5, weight: (offset) => +(offset >= -0.5 && offset < 0.5) };
  if (method === "bilinear" || method === "triangle")
    return { radius: 1, weight: (offset) => Math.max(0, 1 - Math.abs(offset)) };
  return method.endsWith("cubic") ? { radius: 2, weight: cubic } : lanczos(method === "lanczos2" ? 2 : 3);
}

/** The pixels, from 0, that one output pixel is made of, and their weights. Beyond the edges the image is mirrored. */
function tapsAt(
  centre: number,
  length: number,
  { radius, weight }: Kernel,
  squeeze: number,
): [sources: number[], weights: number[]] {
  const [sources, weights]: number[][] = [[], []];
  for (let j = Math.floor(centre - radius / squeeze); j <= Math.ceil(centre + radius / squeeze); j++) {
    const share = weight((centre - j) * squeeze);
    if (share === 0) continue;
    const folded = (((j - 1) % (2 * length)) + 2 * length) % (2 * length);
    sources.push(folded < length ? folded : 2 * length - 1 - folded);
    weights.push(share);
  }
  const total = weights.reduce((sum, share) => sum + share);
  return [sources, weights.map((share) => share / total)];
}

function resizeAlong(
  image: Matrix,
  dimension: number,
  length: number,
  scale: number,
  kernel: Kernel,
  isSmoothed: boolean,
): Matrix {
  const { data, inner, length: before, outer } = axisOf(image, dimension);
  const result = Matrix.of(withLength(image.size, dimension, length));
  const target = result.data;
  for (let o = 0; o < length; o++) {
    const [sources, weights] = tapsAt(
      (o + 1) / scale + 0.5 * (1 - 1 / scale),
      before,
      kernel,
      isSmoothed ? Math.min(1, scale) : 1,
    );
    for (let page = 0; page < outer; page++) {
      for (let k = 0; k < sources.length; k++)
        addMultiple(
          weights[k],
          data,
          (page * before + sources[k]) * inner,
          target,
          (page * length + o) * inner,
          inner,
        );
    }
  }
  return resultOf(result.size, target, image.class);
}

/** The output's rows and columns, and the scale along each. */
function toExtent(
  image: Matrix,
  scale: Value | undefined,
  size: Value | undefined,
): [lengths: number[], scales: number[]] {
  const { data } = toVector(size ?? scale, "imresize: the scale or size");
  const given = [data[0], data[data.length - 1]];
  const ratios = given.map((length, d) => length / image.size[d]);
  const scales =
    size === undefined ? given : ratios.map((ratio, d) => (Number.isNaN(ratio) ? ratios[1 - d] : ratio));
  if (data.length > 2 || !scales.every((factor) => factor > 0 && factor < Infinity))
    throw mismatch(
      "imresize: the scale or size",
      "a positive factor, or [rows columns] of which one may be NaN",
      size ?? scale,
    );
  const other = (d: number): number => (given[1 - d] * image.size[d]) / image.size[1 - d];
  return [
    given.map((entry, d) =>
      Math.ceil(size === undefined ? entry * image.size[d] : Number.isNaN(entry) ? other(d) : entry),
    ),
    scales,
  ];
}

/**
 * `imresize(image, scale, method)` or `imresize(image, [rows columns], method)`. The method is `'bicubic'` (the default),
 * `'bilinear'`, `'nearest'`, `'box'`, `'lanczos2'` or `'lanczos3'`. Shrinking averages, except by `'nearest'` or with
 * `'Antialiasing'` false. `'Scale'`, `'OutputSize'` and `'Method'` may be given by name.
 * @gives same class
 */
export function imresize(image: Value, ...args: Value[]): Matrix {
  const source = toMatrix(image, "imresize: the image");
  if (source.count === 0) throw mismatch("imresize: the image", "of at least one pixel", image);
  const extent = isText(args[0]) ? undefined : args.shift();
  const named = args.length % 2 === 1 ? args.shift() : "bicubic";
  const isSize = extent !== undefined && countOf(extent) > 1;
  const {
    Method = named,
    Antialiasing,
    Scale = extent,
    OutputSize = isSize ? extent : undefined,
  } = parseOptions("imresize", args, ["Method", "Antialiasing", "Scale", "OutputSize"]);
  const method = toChoice(Method, "imresize: the method", METHODS);
  const isSmoothed = toSwitch(Antialiasing ?? method !== "nearest", "imresize: Antialiasing");
  const [lengths, scales] = toExtent(source, Scale, OutputSize);
  allowedCount([...lengths, ...source.size.slice(2)]);
  // The axis that shrinks most goes first. Integers are rounded after each pass, so the order shows in the result.
  const resized = (scales[1] < scales[0] ? [1, 0] : [0, 1]).reduce(
    (partial, d) => resizeAlong(partial, d, lengths[d], scales[d], kernelOf(method), isSmoothed),
    source.class === "logical" ? im2uint8(source) : source,
  );
  return source.class === "logical" ? gt(resized, 128) : resized;
}
