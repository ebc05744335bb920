import { minus, times } from "../../language/operators/arithmetic.ts";
import { cat } from "../../language/operators/concatenate.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { mismatch, toMatrix, toNumber, toText } from "../../language/values/convert.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { permute } from "../../library/arrays/reshape.ts";
import { im2double, im2gray, im2uint8, ind2rgb } from "../../library/images/intensity.ts";
import { asDoubles, resultOf } from "../../library/numeric/result-class.ts";
import { writeFile } from "../access.ts";
import { outputPath } from "../paths.ts";
import { encodeBmp, encodeJpeg, encodeTiff } from "./encode.ts";
import { EXTENSIONS } from "./imread.ts";
import { encodePng } from "./png.ts";
import type { Raster } from "./raster.ts";
import { bigEndianSamples, toRgb } from "./raster.ts";

/** The pages of an image, side by side in each pixel. Unless it is indexed, its class's range fills 8 or 16 bits. */
function toRaster(image: Matrix, isIndexed: boolean, isWide: boolean): Raster {
  const [height, width, pages = 1] = image.size;
  const channels = ([1, 2, 3, 4] as const)[pages - 1];
  const levels = isIndexed
    ? minus(asDoubles(image), image.class === "double" || image.class === "single" ? 1 : 0)
    : times(im2double(image), isWide ? 65535 : 255);
  const { data } = permute(resultOf(image.size, levels.data, isWide ? "uint16" : "uint8"), [3, 2, 1]);
  return { width, height, channels, data: isWide ? new Uint16Array(data) : new Uint8Array(data) };
}

function encodePnm(raster: Raster, isColour: boolean): Uint8Array[] {
  const isConverted = isColour && raster.channels === 1;
  const white = raster.data instanceof Uint16Array && !isConverted ? 65535 : 255;
  const header = new TextEncoder().encode(
    `P${isColour ? 6 : 5}\n${raster.width} ${raster.height}\n${white}\n`,
  );
  return [header, isConverted ? toRgb(raster, 3) : bigEndianSamples(raster)];
}

/**
 * `imwrite(image, file)` or `imwrite(indices, map, file)` writes a file of a format of `imread`, which its extension or a
 * further argument names. Doubles run from 0 for black to 1. Options: `'Quality'` for a JPEG (75), `'Alpha'` for a PNG, and
 * `'Compression'` (`'none'` or any lossless one) for a TIFF.
 */
export function imwrite(image: Value, ...args: Value[]): void {
  const given = toMatrix(image, "imwrite: the image");
  const map = isText(args[0]) ? [] : (args.shift() ?? []);
  const name = toText(args.shift(), "imwrite: the file's name");
  const named = args.length % 2 === 1 ? args.shift() : /\.(\w+)$/.exec(name)?.[1];
  const format = toChoice(named, "imwrite: the format or the file's extension", EXTENSIONS);
  const [isJpeg, isTiff] = [format.startsWith("jp"), format.startsWith("tif")];
  const options = parseOptions(
    "imwrite",
    args,
    isJpeg ? ["Quality"] : isTiff ? ["Compression"] : format === "png" ? ["Alpha"] : [],
  );
  if (given.count === 0 || given.size.length > 3 || ![undefined, 3].includes(given.size[2]))
    throw mismatch("imwrite: the image", "m×n or m×n×3", image);

  const keepsMap =
    format === "png" && countOf(map) > 0 && countOf(map) <= 3 * 256 && options.Alpha === undefined;
  const colours = countOf(map) === 0 || keepsMap ? given : ind2rgb(given, map);
  const shown = format === "pgm" ? im2gray(colours) : colours;
  const pages =
    options.Alpha === undefined
      ? shown
      : toMatrix(cat(3, im2double(shown), im2double(options.Alpha)), "imwrite");
  const raster = toRaster(
    pages,
    keepsMap,
    given.class === "uint16" && countOf(map) === 0 && !isJpeg && format !== "bmp",
  );
  const encoded = (): Uint8Array[] => {
    if (format === "png")
      return [
        encodePng(keepsMap ? { ...raster, palette: new Uint8Array(transpose(im2uint8(map)).data) } : raster),
      ];
    if (format === "bmp") return [encodeBmp(raster)];
    if (isJpeg)
      return [
        encodeJpeg(raster, Math.max(1, Math.min(100, toNumber(options.Quality ?? 75, "imwrite: Quality")))),
      ];
    if (!isTiff) return encodePnm(raster, format === "ppm" || raster.channels === 3);
    return [
      encodeTiff(
        raster,
        toChoice(options.Compression ?? "deflate", "imwrite: Compression", [
          "none",
          "packbits",
          "lzw",
          "deflate",
        ]) !== "none",
      ),
    ];
  };
  writeFile("imwrite", outputPath("imwrite", name), encoded());
}
