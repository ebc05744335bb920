/** The files and their samples are Pillow's: see images.py. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import fc from "fast-check";
import { im2uint8, imread, imwrite, ind2rgb, MatlabError } from "radbas";
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/gap.ts";
import { scratchFolder } from "../support/scripts.ts";
import images from "./images.json" with { type: "json" };

const folder = scratchFolder();
const files = Object.fromEntries(
  images.map(({ name, file }) => [name, new Uint8Array(Buffer.from(file, "base64"))]),
);
const classOf = (name) =>
  name.startsWith("bits") ? "logical" : name.startsWith("wide") ? "uint16" : "uint8";

describe.each(images)("$name", ({ name, samples }) => {
  test("is read as Pillow reads it", () => {
    const [image, map, alpha] = imread.outputs(3, files[name]);
    const shown = name.startsWith("indexed") ? im2uint8(ind2rgb(image, map)) : image;
    expect([image.class, image.rows, image.size[1]]).toEqual([classOf(name), 7, 11]);
    // Decoders of JPEG may round differently.
    expectNear([...shown.data, ...alpha.data], samples, name.endsWith("jpg") ? 3 : 0);
  });

  test("is refused by name when it is cut short", () => {
    expect(() => imread(files[name].subarray(0, files[name].length >> 1))).toThrow(
      /^imread: the file is damaged/,
    );
  });

  test("gives an image or a clear error when bytes are changed", () => {
    const change = fc.tuple(fc.nat(files[name].length - 1), fc.constantFrom(0, 1, 2, 16, 127, 128, 255));
    const property = fc.property(fc.array(change, { minLength: 1, maxLength: 4 }), (changes) => {
      const bytes = files[name].slice();
      for (const [at, byte] of changes) bytes[at] = byte;
      try {
        expect(imread(bytes).count).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(MatlabError);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

test.each(["png", "tif", "bmp", "ppm"])("imwrite's %s gives the colours back", (format) => {
  const image = imread(files["rgb.png"]);
  imwrite(image, join(folder, `colour.${format}`));
  expectNear(imread(join(folder, "colour"), format), image, 0);
});

test("imwrite keeps 16 bits, a colour map and alpha, and scales doubles", () => {
  const path = join(folder, "kept.png");
  for (const name of ["wide.png", "indexed.png", "rgba.png"]) {
    const [image, map, alpha] = imread.outputs(3, files[name]);
    imwrite(image, map, path, ...(alpha.count > 0 ? ["Alpha", alpha] : []));
    expect(imread.outputs(3, path).map((part) => [...part.data])).toEqual(
      [image, map, alpha].map((part) => [...part.data]),
    );
  }
  imwrite([-1, 0.5, 2], join(folder, "grey.pgm"));
  expect([...readFileSync(join(folder, "grey.pgm")).subarray(-3)]).toEqual([0, 128, 255]);
});

test("a PGM as text, with a comment and another white, fills 8 bits", () => {
  expectNear(imread(new TextEncoder().encode("P2\r\n# by hand\r\n3 1\r\n15\r\n0 1\r\n15")), [0, 17, 255], 0);
});

test("a header past the limit, and pixels that expand past their header, are refused", () => {
  expect(() => imread(new TextEncoder().encode("P5 100000 100000 255 "))).toThrow(
    /100000×100000×1, which is over the limit/,
  );
  const chunk = Buffer.concat([
    Buffer.alloc(4),
    Buffer.from("IDAT"),
    deflateSync(Buffer.alloc(1e6)),
    Buffer.alloc(4),
  ]);
  chunk.writeUInt32BE(chunk.length - 12);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  const png = files["grey.png"];
  expect(() => imread(new Uint8Array([...png.subarray(0, 33), ...chunk, ...png.subarray(-12)]))).toThrow(
    /is damaged/,
  );
});

test("what is not an image, or not an image's format, is named", () => {
  expect(() => imread(new TextEncoder().encode("GIF89a"))).toThrow(/is not a PNG, JPEG/);
  expect(() => imwrite(1, join(folder, "x.gif"))).toThrow(
    /the format or the file's extension must be one of/,
  );
});
