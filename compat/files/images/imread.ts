import { MatlabError } from "../../language/errors.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { toChoice } from "../../language/options.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { toInput } from "../access.ts";
import type { Input } from "../input.ts";
import { decodeJpeg, decodePng } from "./decode-compressed.ts";
import { decodeBmp, decodePnm } from "./decode-plain.ts";
import { decodeTiff } from "./decode-tiff.ts";
import type { Decoded } from "./decoded.ts";

export const EXTENSIONS: readonly string[] = [
  "png",
  "jpg",
  "jpeg",
  "bmp",
  "tif",
  "tiff",
  "pgm",
  "ppm",
  "pnm",
];

/** A file's format is told by its first bytes, whatever its name. */
function decodeImage(input: Input): Decoded {
  const bytes = input.read();
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === "\x89PNG") return decodePng(input, bytes);
  if (start.startsWith("\xff\xd8")) return decodeJpeg(input, bytes);
  if (start === "II*\0" || start === "MM\0*") return decodeTiff(input, bytes);
  if (start.startsWith("BM")) return decodeBmp(input, bytes);
  if (/^P[2356]\s/.test(start)) return decodePnm(input, bytes);
  throw new MatlabError(
    `${input.subject} is not a PNG, JPEG, TIFF, BMP, PGM or PPM image.`,
    "MATLAB:imagesci:imread:fileFormat",
  );
}

/** Some of the channels as the pages of a matrix. */
function pagesOf(
  { width, height, channels, data, isBilevel }: Decoded,
  first: number,
  count: number,
): Matrix {
  const image = Matrix.of(
    [height, width, count],
    undefined,
    isBilevel ? "logical" : data instanceof Uint16Array ? "uint16" : "uint8",
  );
  const target = image.data;
  for (let c = 0, k = 0; c < count; c++) {
    for (let j = 0; j < width; j++) {
      for (let i = 0, at = j * channels + first + c; i < height; i++, at += width * channels)
        target[k++] = data[at];
    }
  }
  return image;
}

type Picture = [image: Matrix, map: Matrix, alpha: Matrix];

/**
 * `[image, map, alpha] = imread(file)` reads a PNG, JPEG, TIFF, BMP, PGM or PPM file as m×n or m×n×3 integers, or as
 * logicals if it has one bit a pixel. With a colour `map`, the image holds indices from 0. A format may follow the name.
 */
export const imread: Multiple<[file: Value, format?: Value], Picture> = multiple(
  "imread",
  (_, file, format): Picture => {
    const extensions =
      format === undefined ? EXTENSIONS : [toChoice(format, "imread: the format", EXTENSIONS)];
    const decoded = decodeImage(
      toInput(
        "imread",
        file,
        extensions.map((extension) => `.${extension}`),
      ),
    );
    const { channels, palette = [] } = decoded;
    const colours = channels < 3 ? 1 : 3;
    const entries = Math.floor(palette.length / 3);
    const levels = new Float64Array(3 * entries).map((_, k) => palette[k] / 255);
    const map = transpose(new Matrix(entries > 0 ? 3 : 0, entries, levels));
    return [
      pagesOf(decoded, 0, colours),
      map,
      channels > colours ? pagesOf(decoded, colours, 1) : new Matrix(0, 0),
    ];
  },
);
