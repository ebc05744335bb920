import fc from "fast-check";
import { ismember, Matrix, sort, unique } from "radbas";
import { expect, test } from "vitest";

/** Spreads that take each path of the sort: even, tied, skewed over many magnitudes, and not finite. */
const samples = fc
  .constantFrom(
    fc.integer().map((k) => k / 7),
    fc.integer({ min: -3, max: 3 }),
    fc.double({ noNaN: true, min: -1e300, max: 1e300 }),
    fc.oneof(fc.double(), fc.constantFrom(NaN, Infinity, -Infinity, 0, -0, 5e-324)),
  )
  .chain((element) => fc.array(element, { minLength: 1, maxLength: 600, size: "max" }));

const compare = (a: number, b: number) => (a < b ? -1 : a > b ? 1 : +Number.isNaN(a) - +Number.isNaN(b));

test.each([
  ["ascend", 1],
  ["descend", -1],
])("sort in '%s' order agrees with JavaScript's stable sort", (direction, sign) => {
  fc.assert(
    fc.property(samples, (x) => {
      const order = [...x.keys()].sort((i, j) => sign * compare(x[i], x[j]));
      const [sorted, indices] = sort.outputs(2, Matrix.row(x), direction);
      expect([...indices.data]).toEqual(order.map((i) => i + 1));
      expect([...sorted.data]).toEqual(order.map((i) => x[i]));
    }),
    { seed: 4, numRuns: 60 },
  );
});

test("the indices of unique rebuild the array from its distinct elements", () => {
  fc.assert(
    fc.property(samples, fc.constantFrom("sorted", "stable"), (x, order) => {
      const [members, first, places] = unique.outputs(3, Matrix.row(x), order);
      expect(members.count).toBe(
        new Set(x.filter((v) => !Number.isNaN(v))).size + x.filter(Number.isNaN).length,
      );
      expect([...first.data].map((i) => x[i - 1])).toEqual([...members.data]);
      expect([...places.data].map((k) => members.get(k) + 0)).toEqual(x.map((v) => v + 0));
    }),
    { seed: 5, numRuns: 40 },
  );
});

test("ismember locates what indexOf locates", () => {
  fc.assert(
    fc.property(samples, samples, (a, b) => {
      const wanted = [...a, ...b];
      const [, locations] = ismember.outputs(2, wanted, b);
      expect(locations).toEqual(Matrix.row(wanted.map((v) => b.indexOf(v) + 1)));
    }),
    { seed: 6, numRuns: 40 },
  );
});
