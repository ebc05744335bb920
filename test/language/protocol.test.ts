// The protocol under "New kinds of value" in docs/architecture.md, tried with two small kinds.
import * as r from "radbas";
import { expect, test } from "vitest";
import { toMatrix } from "../../compat/language/values/convert.ts";
import { capture } from "../support/capture.ts";

/** Complex numbers, with addition alone. */
class Pairs extends r.CodedArray {
  get className() {
    return "double";
  }
  withPlanes(planes) {
    return new Pairs(planes);
  }
  unify(values) {
    if (!values.every((value) => r.isnumeric(value))) return undefined;
    return values.map((value) => (value instanceof Pairs ? value : pairs(value, r.zeros(r.size(value)))));
  }
  simplified() {
    return this.planes[1].data.some(Boolean) ? this : this.planes[0];
  }
  overload(name, args) {
    const [a, b] = (name === "plus" && this.unify(args)) || [];
    if (a) return () => new Pairs(a.planes.map((plane, k) => r.plus(plane, b.planes[k])));
    if (name === "max") return r.multiple("largest", () => ["largest", "its place"]);
    return super.overload(name, args);
  }
  toStruct() {
    return { re: this.planes[0], im: this.planes[1] };
  }
  toString() {
    return `    ${this.planes.join(" + ")}i`;
  }
  toShortString() {
    return r.isscalar(this) ? this.toString().trim() : undefined;
  }
}

/** Like dates, these are missing until they are set. */
class Stamps extends Pairs {
  withPlanes(planes) {
    return new Stamps(planes);
  }
  get gap() {
    return Number.NaN;
  }
}

/** Named columns of numbers. */
class Columns extends r.Collection {
  className = "columns";
  constructor(columns) {
    super();
    this.columns = columns;
  }
  get size() {
    return [r.numel(Object.values(this.columns)[0]), this.fieldNames().length];
  }
  fieldNames() {
    return Object.keys(this.columns);
  }
  getField(name) {
    return this.columns[name];
  }
  setField(name, value) {
    this.columns[name] = r.copy(value);
  }
  changeField(name, change) {
    this.columns[name] = change(this.columns[name]);
  }
  readContents([rows, name]) {
    return r.index(this.columns[name], rows);
  }
  writeContents([rows, name], value) {
    return r.assign(this, name, [rows], value);
  }
  copy() {
    return new Columns(r.copy(this.columns));
  }
}

const pairs = (re, im) => new Pairs([re, im].map((part) => toMatrix(part, "a part").copy()));
const z = () => pairs([1, 2, 3], [4, 0, 6]);
const parts = (value) => value.planes.map((plane) => plane.toArray().join(";"));

test("a collection answers for its size and class", () => {
  expect([r.size(z()).toArray(), r.numel(z()), r.end(z(), 2, 2)]).toEqual([[[1, 3]], 3, 3]);
  expect([r.class_(z()), r.isnumeric(z()), r.isreal(z()), r.isobject(z())]).toEqual([
    "double",
    true,
    false,
    false,
  ]);
});

test("a coded array is read, written, grown and cut plane by plane", () => {
  expect(parts(r.index(z(), [3, 1]))).toEqual(["3,1", "6,4"]);
  expect(r.index(z(), 2).toArray()).toEqual([[2]]);
  expect(parts(r.assign(z(), [5], 7))).toEqual(["1,2,3,0,7", "4,0,6,0,0"]);
  expect(parts(r.remove(z(), [1]))).toEqual(["2,3", "0,6"]);
  expect(() => r.assign(z(), [1], r.cell(1))).toThrow("Conversion to double from cell");
});

test("assigning a coded element converts a plain or missing target, at any depth", () => {
  expect(parts(r.assign(r.ones(1, 2), [2], pairs(5, 6)))).toEqual(["1,5", "0,6"]);
  expect(parts(r.assign(undefined, "a", [2], pairs(5, 6)).a)).toEqual(["0,5", "0,6"]);
});

test("growth fills gaps with the kind's own blank", () => {
  const stamp = new Stamps(pairs(0, 1).planes);
  expect(parts(r.assign(r.copy(stamp), [2, 2], stamp))).toEqual(["0,NaN;NaN,0", "1,NaN;NaN,1"]);
});

test("a coded array is joined, rearranged and looped over without further code", () => {
  expect(parts(r.horzcat(9, [], z()))).toEqual(["9,1,2,3", "0,4,0,6"]);
  expect(parts(r.cell2mat(r.cellOf([z()], [z()])))).toEqual(["1,2,3;1,2,3", "4,0,6;4,0,6"]);
  expect(r.size(r.cat(3, z(), z())).toArray()).toEqual([[1, 3, 2]]);
  expect(parts(r.transpose(r.fliplr(z())))).toEqual(["3;2;1", "6;0;4"]);
  expect([...r.columnsOf(z())].map((column) => r.isreal(column))).toEqual([false, true, false]);
  expect(r.class_(r.horzcat(r.cell(1), z()))).toBe("cell");
});

test("operators and functions go to an overload on either side, with all their outputs", () => {
  expect(parts(r.plus(1, z()))).toEqual(["2,3,4", "4,0,6"]);
  expect(r.max.outputs(2, z())).toEqual(["largest", "its place"]);
});

test("a function without an overload refuses, so that no imaginary part is dropped", () => {
  for (const f of [r.sum, r.exp, r.sort, r.median, r.double, (x) => r.minus(x, 1), (x) => r.eq(x, 1)]) {
    expect(() => f(z())).toThrow("must be real, not complex");
  }
  expect(() => r.num2cell(new Columns({ a: 1 }))).toThrow("it is a 1×1 columns");
});

test("braces and dots reach a table's own methods, and copies stay apart", () => {
  const table = new Columns({ a: r.Matrix.column([1, 2]) });
  const before = r.copy(table);
  r.assign(table, r.braces(2, "a"), 5);
  r.assign(table, "b", [2, 1], 7);
  expect(r.countTargets(table, r.braces(":", "a"))).toBe(1);
  expect([r.content(table, 2, "a"), r.content(table, 2, "b"), r.content(before, 2, "a")]).toEqual([5, 7, 2]);
});

test("isequal compares what toStruct gives", () => {
  expect([r.isequal(z(), z()), r.isequal(z(), r.fliplr(z())), r.isequal(z(), [1, 2, 3])]).toEqual([
    true,
    false,
    false,
  ]);
});

test("a collection is displayed alone and inside containers", () => {
  expect(capture(() => r.echo("z", z())).out).toBe("\nz =\n\n    [1 2 3] + [4 0 6]i\n\n");
  expect(capture(() => r.disp({ a: z(), b: pairs(1, 2) })).out).toBe(
    "    a: [1×3 double]\n    b: 1 + 2i\n\n",
  );
});
