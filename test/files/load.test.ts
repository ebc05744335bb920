/** The fixtures were written by SciPy and h5py; the scripts in fixtures/ have their values. */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { Cell, load, loadVariables, MatlabError, Matrix, StructArray, sim } from "radbas";
import { expect, test } from "vitest";
import * as browserZlib from "../../compat/platform/browser/zlib.ts";
import { capture } from "../support/capture.ts";
import { useScratchFolder } from "../support/scratch.ts";

useScratchFolder();

const fixture = (name) => readFileSync(new URL(`fixtures/${name}.mat`, import.meta.url));

test.each(["v4", "v6", "v7", "v73"])("%s: real, complex and sparse matrices and text load", (name) => {
  const { result, err } = capture(() => load(fixture(name)));
  expect(result.A.toArray()).toEqual([
    [1.5, 2, 3],
    [4, 5, 6],
  ]);
  expect(result.word).toBe("radbas");
  expect([result.sparse.sparse, ...result.sparse.data]).toEqual([true, 0, 3, 2, 0]);
  expect([result.z.at(0), err]).toEqual([{ re: 1, im: 2 }, ""]);
});

test.each(["v6", "v7", "v73"])("%s: classes, dimensions, cells and the order of fields are kept", (name) => {
  const { cube, flags, c, s } = capture(() => load(fixture(name))).result;
  expect(cube).toEqual(Matrix.of([2, 2, 2], Float64Array.of(0, 1, 2, 3, 4, 5, 6, 7), "int16"));
  expect(flags).toEqual(Matrix.row([1, 0], "logical"));
  expect(c).toEqual(Cell.row([1, "真实值"]));
  expect(Object.entries(s).slice(0, 2)).toEqual([
    ["b", 2],
    ["a", "x"],
  ]);
});

test("version 7.3 gives struct arrays and empty arrays", () => {
  const { records, none } = load(fixture("v73"), "records", "none");
  expect(records).toEqual(new StructArray([1, 2], [{ v: 1 }, { v: "真实值" }]));
  expect(none.size).toEqual([0, 3]);
});

test("an inconsistent item of version 7.3 is named, and the rest loads", () => {
  const { result, err } = capture(() => load(fixture("odd73")));
  expect([Object.keys(result), result.run]).toEqual([["cube", "run", "wide", "z"], { T: 2, unlisted: 3 }]);
  expect(err.match(/'[\w.]+' was left out/g)).toEqual(
    ["dangling", "run.absent", "run.unclassed"].map((name) => `'${name}' was left out`),
  );
  expect(err).not.toContain("damaged");
});

test("version 7.3 gives hundreds of fields in their order, and arrays in filtered chunks", () => {
  const { wide, cube, z } = load(fixture("odd73"), "wide", "cube", "z");
  expect(Object.keys(wide)).toEqual(Array.from({ length: 300 }, (_, k) => `f${300 - k}`));
  expect(cube).toEqual(
    Matrix.of(
      [7, 9, 11],
      Float64Array.from({ length: 693 }, (_, k) => k),
    ),
  );
  expect([...z.re.data, ...z.im.data]).toEqual([1, 3, 5, 2, -4, 6]);
});

test("names, wildcards and -regexp select variables, and a missing one is reported", () => {
  const { result, err } = capture(() => load(fixture("v7"), "A", "c*", "nothing"));
  expect(Object.keys(result)).toEqual(["A", "cube", "c"]);
  expect(err).toBe("Warning: Variable 'nothing' not found.\n");
  expect(Object.keys(load(fixture("v7"), "-regexp", "^[fw]"))).toEqual(["word", "flags"]);
});

test("both forms of MATLAB's GRNN give the weighted mean, and functions that radbas lacks are refused by name", () => {
  const { result, err } = capture(() => load(fixture("networks")));
  const [a, b] = [Math.exp(-(0.25 ** 2)), Math.exp(-(0.75 ** 2))];
  expect(Object.keys(result)).toEqual(["grnn", "older"]);
  for (const net of Object.values(result))
    expect(sim(net, 0.25).data[0]).toBeCloseTo((2 * a + 5 * b) / (a + b), 14);
  expect(err).toMatch(/'inverse' was left out.*transferFcn is netinv/);
  expect(err).toMatch(/'scaled' was left out.*processFcns\{1\} is processpca/);
});

test("text loads as a matrix that is named after the file", () => {
  writeFileSync("10-May-data.dat", "% note\r\n1, 2\t3; % more\r\n\r\n4 NaN -1.5e2");
  expect(loadVariables("10-May-data.dat").X10_May_data.toArray()).toEqual([
    [1, 2, 3],
    [4, Number.NaN, -150],
  ]);
});

test.each([
  ["1 2\n\n3\n", /line 3: there are 1 numbers, but line 1 has 2/],
  ["1 2\n3 x\n", /line 2: 'x' in field 2 is not a number/],
  ["1 2\n#N/A 4\n", /line 2: '#N\/A' in field 1 is not a number/],
  ["\0\0\0\0binary", /is damaged, of a kind/],
  ["1,5;2,5\n", /line 1: the numbers have decimal commas/],
])("load refuses the text %j and says why", (text, message) => {
  expect(() => load(Buffer.from(text))).toThrow(message);
});

test.each(["v4", "v6", "v7", "v73", "odd73", "networks"])(
  "%s: cut or damaged, it loads or gives a MatlabError",
  (name) => {
    const original = fixture(name);
    const position = fc.nat(original.length - 1);
    const changes = fc.array(fc.tuple(position, fc.nat(255)), { maxLength: 4 });
    const property = fc.property(changes, fc.option(position, { freq: 2 }), (edits, length) => {
      const bytes = Uint8Array.from(original);
      for (const [at, byte] of edits) bytes[at] = byte;
      try {
        capture(() => load(bytes.subarray(0, length ?? undefined), "-mat"));
      } catch (error) {
        expect(error).toBeInstanceOf(MatlabError);
      }
    });
    fc.assert(property, { seed: 1, numRuns: name.endsWith("73") ? 100 : 1000 });
  },
);

test("a version 7.3 attribute that claims a vast length is refused", () => {
  const bytes = Buffer.from(fixture("v73"));
  // After the name come 16 bytes of type and 8 that open the dimensions.
  const length = bytes.indexOf("MATLAB_fields") + 16 + 16 + 8;
  expect(bytes.readUInt32LE(length)).toBe(2);
  bytes.writeUInt32LE(2 ** 30, length);
  expect(capture(() => load(bytes, "s")).err).toContain(
    "'s' was left out, because an attribute is longer than the file",
  );
});

const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
const element = (type, body) => Buffer.concat([words(type, body.length), body]);
const array = (kind, rows, columns, body) =>
  element(14, Buffer.concat([words(6, 8, kind, 0, 5, 8, rows, columns, 0x10001, 120), body]));
const fileOf = (variable) => Buffer.concat([fixture("v6").subarray(0, 128), variable]);

test("64-bit integers load only if doubles hold them exactly", () => {
  const loaded = (x) =>
    capture(() => load(fileOf(array(14, 1, 1, element(12, Buffer.from(BigInt64Array.of(x).buffer))))));
  expect(loaded(2n ** 60n).result.x.data[0]).toBe(2 ** 60);
  expect(loaded(2n ** 53n + 1n)).toMatchObject({
    result: {},
    err: expect.stringContaining("'x' was left out"),
  });
});

test("files past the limits are refused within a heap of 128 MB", () => {
  let nested = array(6, 0, 0, words(9, 0));
  for (let depth = 0; depth < 300; depth++) nested = array(1, 1, 1, nested);
  const claim = (size) =>
    Buffer.concat([words(14, size), array(6, 1, 1, words(9, 0)).subarray(8), Buffer.alloc(2 ** 24)]);
  const cases = {
    nested,
    cells: array(1, 2 ** 15, 2 ** 15, words()),
    structs: array(2, 2 ** 15, 2 ** 15, words(0x40005, 32, 1, 0)),
    numbers: array(6, 2 ** 15, 2 ** 15, words(9, 0)),
    huge: element(15, deflateSync(claim(2 ** 32 - 16))),
    overflowing: element(15, deflateSync(claim(48))),
  };
  for (const [name, variable] of Object.entries(cases)) writeFileSync(`${name}.mat`, fileOf(variable));
  const program = `import { load } from "${new URL("../../compat/files/load.ts", import.meta.url)}";
    for (const name of ${JSON.stringify(Object.keys(cases).map((name) => `${process.cwd()}/${name}`))})
      try { load(name) } catch (error) { console.log(error.message) }`;
  const flags = ["--max-old-space-size=128", "--import=tsx", "--input-type=module", "--eval", program];
  const cwd = fileURLToPath(new URL(".", import.meta.url));
  expect(execFileSync(process.execPath, flags, { cwd, encoding: "utf8" }).trim().split("\n")).toEqual(
    [
      /more than 200 deep/,
      /cells and fields/,
      /cells and fields/,
      /has 0 elements/,
      /more than 2 GiB/,
      /cannot be expanded/,
    ].map((message) => expect.stringMatching(message)),
  );
});

test("the browser's zlib agrees with Node's", () => {
  const bytes = Uint8Array.from({ length: 50_000 }, (_, k) => 255 * Math.sin(k * k) ** 2);
  const packed = deflateSync(bytes);
  expect(browserZlib.inflate(packed, bytes.length)).toEqual(bytes);
  expect(browserZlib.inflateStart(packed.subarray(0, 1016)).subarray(0, 400)).toEqual(bytes.subarray(0, 400));
});
