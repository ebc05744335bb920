import fc from "fast-check";
import {
  assign,
  assignEach,
  braces,
  Cell,
  cellOf,
  colon,
  content,
  countTargets,
  end,
  field,
  Instance,
  index,
  invoke,
  MatlabError,
  Matrix,
  remove,
  reshape,
  size,
  type Value,
  zeros,
} from "radbas";
import { describe, expect, test } from "vitest";

/** An object with one property, which refuses negative elements. */
class Scale extends Instance {
  weights = Matrix.row([1, 2]);
  get className() {
    return "scale";
  }
  fieldNames() {
    return ["weights"];
  }
  getField() {
    return this.weights;
  }
  setField(_name: string, value: Value) {
    if (!(value instanceof Matrix) || value.data.some((x) => x < 0)) throw new MatlabError("negative");
    this.weights = value.copy();
  }
  copy() {
    return Object.assign(new Scale(), { weights: this.weights.copy() });
  }
}

/** Every combination of one entry from each list, the first varying fastest. */
const combinations = (lists: number[][]) =>
  lists.reduce<number[][]>(
    (found, list) => list.flatMap((entry) => found.map((head) => [...head, entry])),
    [[]],
  );

const numbered = (lengths: number[]) =>
  reshape(
    colon(
      1,
      lengths.reduce((a, b) => a * b),
    ),
    ...lengths,
  );

const subscriptLists = (longest: number) =>
  fc.array(fc.integer({ min: 1, max: longest }), { minLength: 1, maxLength: 3 });

describe("index", () => {
  test("gives a number for numbers and a Matrix for any slice, even of one element", () => {
    const column = Matrix.column([4, 5]);
    expect(index(column, 2)).toBe(5);
    expect(index(column, 2, ":")).toEqual(Matrix.row([5]));
    expect(index(Matrix.row([0, 1], "logical"), 2)).toBe(true);
    expect(index("abc", 2)).toBe("b");
  });

  test("picks what reading element by element picks", () => {
    const x = numbered([3, 3, 3, 3]);
    fc.assert(
      fc.property(fc.array(subscriptLists(3), { minLength: 4, maxLength: 4 }), (lists) => {
        const picked = index(x, Matrix.row(lists[0]), ...lists.slice(1));
        expect([...picked.data]).toEqual(combinations(lists).map((at) => x.get(...at)));
      }),
      { seed: 1 },
    );
  });

  test("shares nothing with its argument", () => {
    const c = cellOf([Matrix.row([1, 2])]);
    assign(index(c, 1), braces(1), [1], 9);
    expect(content(c, 1)).toEqual(Matrix.row([1, 2]));
  });

  test("names the subscript and the size when it is out of bounds", () => {
    expect(() => index(zeros(2, 3), 1, 4)).toThrow(
      "position 2 exceeds array bounds: it is 4, and the array is 2×3",
    );
    expect(() => index(zeros(2, 3), 0)).toThrow("Indices start at 1");
  });
});

test("invoke calls a function and indexes anything else", () => {
  expect(invoke((x) => Number(x) + 1, 2)).toBe(3);
  expect(invoke([7, 8], 2)).toBe(8);
  expect(invoke.outputs(2, size, zeros(2, 3))).toEqual([2, 3]);
});

describe("assign", () => {
  test("grows an array without moving any old element from its subscripts", () => {
    fc.assert(
      fc.property(
        fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 3, maxLength: 3 }),
        fc.array(subscriptLists(5), { minLength: 3, maxLength: 3 }),
        (lengths, lists) => {
          const old = numbered(lengths);
          const grown = assign(old.copy(), lists, -1);
          for (const at of combinations([0, 1, 2].map((d) => [...colon(1, size(grown, d + 1)).data]))) {
            const kept = at.every((i, d) => i <= lengths[d]) ? old.get(...at) : 0;
            expect(grown.get(...at)).toBe(at.every((i, d) => lists[d].includes(i)) ? -1 : kept);
          }
        },
      ),
      { seed: 2 },
    );
  });

  test("appends with a number of reallocations that is logarithmic, and hides the spare room", () => {
    let row = zeros(0, 0);
    let table = zeros(2, 0);
    const buffers = new Set();
    for (let k = 1; k <= 5000; k++) {
      row = assign(row, [end(row) + 1], k);
      table = assign(table, [":", end(table, 2, 2) + 1], [k, -k]);
      buffers.add(row.data.buffer).add(table.data.buffer);
    }
    expect(buffers.size).toBeLessThan(40);
    expect([row.data.length, table.data.length, table.get(2, 5000)]).toEqual([5000, 10000, -5000]);
  });

  test("keeps no reference to the assigned value, and never changes a JavaScript array", () => {
    const value = Matrix.row([1, 2]);
    const s = assign(undefined, "a", braces(1), value);
    value.data[0] = 9;
    expect(content(field(s, "a"), 1)).toEqual(Matrix.row([1, 2]));
    const typed = Float64Array.of(1, 2);
    expect(assign(typed, [1], 5)).toEqual(Matrix.row([5, 2]));
    expect(typed[0]).toBe(1);
  });

  test("changes part of a property through the object, which may refuse", () => {
    const scale = assign(new Scale(), "weights", [2], 5);
    expect(() => assign(scale, "weights", [1], -1)).toThrow("negative");
    expect(scale.weights).toEqual(Matrix.row([1, 5]));
  });

  test("builds an array of objects that are independent", () => {
    const scale = new Scale();
    const scales = assign(assign(scale.copy(), [2], scale), [2], "weights", [1], 7);
    expect(field(index(scales, 2), "weights")).toEqual(Matrix.row([7, 2]));
    expect(scale.weights).toEqual(Matrix.row([1, 2]));
  });

  test("refuses at once to grow past the size limit, and leaves the target intact", () => {
    const x = Matrix.row([1]);
    const c = cellOf([1]);
    for (const subscripts of [[1e12], [1e6, 1e6], [Matrix.row([1, 2 ** 32 + 1])]]) {
      expect(() => assign(x, subscripts, 1)).toThrow("at most 8 GiB");
    }
    expect(() => assign(c, braces(1e12), 1)).toThrow("at most 33554432");
    expect([x, c]).toEqual([Matrix.row([1]), Cell.row([1])]);
  });

  test("never reaches an object's prototype", () => {
    expect(() => assign({}, "__proto__", "polluted", 1)).toThrow(MatlabError);
    expect(assign({}, "constructor", "prototype", "polluted", 1)).toEqual({
      constructor: { prototype: { polluted: 1 } },
    });
    expect("polluted" in {}).toBe(false);
  });
});

test("a list of targets takes one value for each place, existing or not", () => {
  expect(countTargets(undefined, "a", braces(colon(1, 3)))).toBe(3);
  expect(assignEach(undefined, "a", braces(colon(1, 2)), [5, 6])).toEqual({ a: Cell.row([5, 6]) });
  expect(() => assignEach(cellOf([1, 2]), braces(":"), [5])).toThrow("takes 2 values");
});

test("a refused deletion leaves its target intact", () => {
  const x = numbered([2, 2]);
  expect(() => remove(x, [1, 1])).toThrow("only one subscript that is not a colon");
  expect(x).toEqual(numbered([2, 2]));
});
