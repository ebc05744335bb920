import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import {
  Cell,
  complex,
  load,
  Matrix,
  newgrnn,
  newkelm,
  newpnn,
  newrbe,
  StringArray,
  StructArray,
  save,
} from "radbas";
import { expect, test } from "vitest";
import { writeFile } from "../../compat/files/access.ts";
import { fitToClass } from "../../compat/language/values/classes.ts";
import { simplify } from "../../compat/language/values/convert.ts";
import { capture } from "../support/capture.ts";
import { useScratchFolder } from "../support/scratch.ts";

useScratchFolder();

const size = fc.array(fc.nat(3), { minLength: 2, maxLength: 3 });
const filled = (item) =>
  size.chain((lengths) => {
    const count = lengths.reduce((a, b) => a * b);
    return fc.tuple(fc.constant(lengths), fc.array(item, { minLength: count, maxLength: count }));
  });
const kind = fc.constantFrom(
  ..."double single logical char int8 uint8 int16 uint16 int32 uint32 int64 uint64".split(" "),
);
const matrix = fc
  .tuple(filled(fc.oneof(fc.double(), fc.integer(), fc.nat(200))), kind)
  .map(([[lengths, items], name]) =>
    simplify(Matrix.of(lengths, fitToClass(Float64Array.from(items), name), name)),
  );
const nest = (item) =>
  fc.oneof(
    matrix,
    filled(item).map(([lengths, items]) => new Cell(lengths, items)),
    filled(item).map(([lengths, items]) =>
      simplify(
        new StructArray(
          lengths,
          items.map((v) => ({ v, constructor: 1 })),
          ["v", "constructor"],
        ),
      ),
    ),
  );

test("any value comes back from save as it was", () => {
  const property = fc.property(nest(nest(matrix)), fc.constantFrom("-v6", "-v7"), (value, version) => {
    save("any", version, { value });
    expect(capture(() => load("any")).result).toEqual({ value });
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("large, sparse and string arrays come back", () => {
  const large = Matrix.row(Array.from({ length: 20_000 }, (_, k) => Math.sin(k)));
  const sparse = Object.assign(new Matrix(2, 2, Float64Array.of(0, 3, 0, 0)), { sparse: true });
  const variables = { large, sparse, strings: new StringArray([1, 3], ["a", null, ""]) };
  save("mixed", variables);
  expect(load("mixed")).toEqual(variables);
});

test("every kind of network comes back whole", () => {
  const [P, T] = [
    [1, 2, 4],
    [2, 0, 1],
  ];
  const nets = [
    newgrnn(P, T),
    newrbe(P, T),
    newpnn(P, [
      [1, 0, 1],
      [0, 1, 0],
    ]),
    newkelm(P, T),
  ];
  save("nets", { nets: Cell.row(nets) });
  const loaded = load("nets").nets.items;
  expect(JSON.stringify(loaded)).toBe(JSON.stringify(nets));
  expect(loaded.map((net) => net(2.5))).toEqual(nets.map((net) => net(2.5)));
});

test("a network from a later format is refused", () => {
  save("later", { net: { radbasClass: "network", radbasVersion: 3 } });
  expect(capture(() => load("later")).err).toMatch(/'net' was left out.*upgrade radbas/);
});

test("names, patterns and -struct select what is saved", () => {
  const workspace = { a1: 1, a2: 2, s: { b: 3 }, unset: undefined };
  const saved = (...args) => {
    save("out", ...args, workspace);
    return load("out.mat");
  };
  expect(saved()).toStrictEqual({ a1: 1, a2: 2, s: { b: 3 } });
  expect(saved("a*")).toEqual({ a1: 1, a2: 2 });
  expect(saved("-regexp", "2$")).toEqual({ a2: 2 });
  expect(saved("-struct", "s")).toEqual({ b: 3 });
  expect(() => saved("unset")).toThrow("variable 'unset' not found");
});

test("-append replaces by name, and keeps variables that radbas cannot hold", () => {
  writeFileSync("old.mat", readFileSync(new URL("fixtures/v6.mat", import.meta.url)));
  save("old", "-append", { A: 1, added: 2 });
  const { result, err } = capture(() => load("old"));
  expect(result).toMatchObject({ A: 1, added: 2, word: "radbas" });
  expect([result.z.at(0), err]).toEqual([{ re: 1, im: 2 }, ""]);
});

test("-ascii writes MATLAB's fields", () => {
  save("out.txt", "-ascii", { x: [Math.PI, -2] });
  save("out.txt", "-ascii", "-double", "-append", { x: 0.1 });
  expect(readFileSync("out.txt", "utf8")).toBe(
    "   3.1415927e+00  -2.0000000e+00\n   1.0000000000000001e-01\n",
  );
});

test("a function is an error if it is named, and otherwise left out with a warning", () => {
  expect(capture(() => save("out", { f: () => 1, x: 1 })).err).toMatch(/'f' cannot be saved/);
  expect(() => save("out", "f", { f: () => 1 })).toThrow(/'f' cannot be saved/);
  expect(load("out")).toEqual({ x: 1 });
});

test("a function inside a struct or a cell costs nothing beside it", () => {
  const model = { W: 3, kernel: () => 1, parts: Cell.row([1, () => 2]) };
  expect(capture(() => save("out", "model", { model })).err).toMatch(
    /'model.kernel' \(of class function_handle\), 'model.parts\{2\}'/,
  );
  expect(load("out").model).toEqual({
    W: 3,
    kernel: new Matrix(0, 0),
    parts: Cell.row([1, new Matrix(0, 0)]),
  });
});

test("complex arrays come back as they were saved", () => {
  const z = complex([1, 2], [0, -3]);
  save("out", { z, inside: { z } });
  expect(load("out")).toEqual({ z, inside: { z } });
});

test("a write that fails half-way leaves the old file, and nothing else", () => {
  writeFileSync("kept", "old");
  function* pieces() {
    yield "new";
    throw new Error("ENOSPC: no space left on device, write");
  }
  expect(() => writeFile("save", "kept", pieces())).toThrow(
    "save: cannot write 'kept': No space left on device.",
  );
  expect([readdirSync("."), readFileSync("kept", "utf8")]).toEqual([["kept"], "old"]);
});
