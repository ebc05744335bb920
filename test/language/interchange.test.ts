// Values as JavaScript has them: iteration, JSON, and arrays of strings.
import { readFileSync } from "node:fs";
import * as r from "radbas";
import { Cell, Matrix } from "radbas";
import { expect, test } from "vitest";
import { useScratchFolder } from "../support/scratch.ts";

useScratchFolder();

const throughJson = (value) => JSON.parse(JSON.stringify(value));

test("a Matrix iterates over its elements, column by column", () => {
  const net = r.newgrnn([0, 10], [3, 5], 0.1);
  expect(Array.from(net([0, 10]))).toEqual([3, 5]);
  expect([...r.vertcat([1, 2], [3, 4])]).toEqual([1, 3, 2, 4]);
});

test("matrices of one size have one size array, so that Jest and Vitest can compare them", () => {
  expect(r.plus(r.ones(3, 70), 1).size).toBe(new Matrix(3, 70).size);
});

test("a plain matrix is written in JSON as its rows", () => {
  expect(JSON.stringify(r.vertcat([1, Number.NaN], [-Infinity, 0.1]))).toBe('[[1,"NaN"],["-Infinity",0.1]]');
});

test.each([
  ["a column", Matrix.column([1 / 3, 5e-324, Infinity])],
  ["nothing but NaN", Matrix.row([Number.NaN])],
  ["an empty matrix", new Matrix(0, 3)],
  ["three dimensions", r.reshape(r.colon(1, 12), 2, 3, 2)],
  ["integers", r.int8([1, -2])],
  ["singles", r.single([0.1, Number.NaN])],
  ["logicals", r.gt([1, 2], 1)],
  ["a sparse matrix", r.speye(2)],
  ["a deferred result", r.exp(r.eye(20))],
])("%s comes back from JSON as it was", (_, matrix) => {
  expect(r.copy(throughJson(matrix))).toEqual(matrix);
});

test("mapminmax's settings work after JSON, with a constant row too", () => {
  const [, settings] = r.mapminmax.outputs(2, [
    [0, 10, 20],
    [5, 5, 5],
  ]);
  const revived = throughJson(settings);
  const scaled = r.mapminmax("apply", [[5], [5]], revived);
  expect(scaled).toEqual(r.mapminmax("apply", [[5], [5]], settings));
  expect([scaled.get(1), r.mapminmax("reverse", scaled, revived).get(1)]).toEqual([-0.5, 5]);
});

test.each([
  ["grp2idx", (names) => r.grp2idx.outputs(2, names)],
  ["strcmp", (names) => r.strcmp(names, "low")],
  ["ismember", (names) => r.ismember.outputs(2, "high", names)],
  ["unique", (names) => r.unique(names)],
  ["upper", (names) => r.upper(names)],
  ["strjoin", (names) => r.strjoin(names, ", ")],
  ["size and class", (names) => [r.size(names), r.class_(names), r.iscellstr(names)]],
  ["horzcat", (names) => r.horzcat(names, "mid")],
  ["confusionmat", (names) => r.confusionmat(names, names)],
  ["legend", (names) => r.plot(r.eye(3)) && r.legend(names).getField("String")],
])("%s takes an array of strings for a cell array of text", (_, use) => {
  const names = ["low", "high", "low"];
  expect(use(names)).toEqual(use(Cell.row(names)));
});

test("writecell takes rows that mix text and numbers", () => {
  r.writecell(
    [
      ["spread", "error"],
      [0.5, 2],
    ],
    "table.csv",
  );
  expect(readFileSync("table.csv", "utf8")).toBe("spread,error\n0.5,2\n");
  expect(() => r.writecell([["a", "b"], ["c"]], "table.csv")).toThrow("row 2 has 1");
});

test("text where numbers are needed is still an error that names its place", () => {
  expect(() => r.sum([[1, "2"]])).toThrow('row 1, column 2 is the text "2"');
});
