import { all, create } from "mathjs";
import { Matrix as MlMatrix } from "ml-matrix";
import { Matrix, newgrnn, sim, toMathjs, toMlMatrix } from "radbas";
import { addToolbox } from "radbas/mathjs";
import { expect, test } from "vitest";
import { expectNear } from "../support/gap.ts";

// Expected values follow from the formulas.
const math = addToolbox(create(all));

test("expressions design and run networks, and get mathjs matrices back", () => {
  const result = math.evaluate("sim(newgrnn(X, Y, 1), [0.5, 1]) * 2", {
    X: [0, 2],
    Y: math.matrix([[0, 10]]),
  });
  expect(math.isMatrix(result)).toBe(true);
  expectNear(result, [4, 10]);
});

test("the functions are methods of the instance too, and its networks are the library's", () => {
  expectNear(sim(math.newgrnn([0, 2], [0, 10]), 0.5), 2);
  expectNear(math.evaluate("sim(net, 0.5)", { net: newgrnn([0, 2], [0, 10]) }), 2);
});

test("further outputs, such as settings, pass through expressions", () => {
  const scope = new Map();
  math.evaluate('ps = output(2, "mapminmax", [10, 20, 30])', scope);
  expectNear(math.evaluate('mapminmax("apply", [20, 40], ps) + ps.ymax', scope), [1, 3]);
  expect(() => math.evaluate('output(1, "constructor")')).toThrow(/toolbox function/);
});

test("big numbers and fractions are read as doubles", () => {
  expect(addToolbox(create(all, { number: "BigNumber" })).evaluate("mse([1, 2], [2, 5])")).toBe(5);
  expect(math.evaluate("sse([fraction(1, 2)])")).toBe(0.25);
});

test("a Matrix converts to ml-matrix and to mathjs, as a copy", () => {
  const matrix = new Matrix(2, 3, Float64Array.of(1, 2, 3, 4, 5, 6));
  const [ml, inMathjs] = [toMlMatrix(matrix), toMathjs(matrix, math)];
  matrix.data.fill(0);
  expect(MlMatrix.isMatrix(ml)).toBe(true);
  for (const rows of [ml.to2DArray(), inMathjs.toArray()])
    expect(rows).toEqual([
      [1, 3, 5],
      [2, 4, 6],
    ]);
  expect(toMlMatrix(new Matrix(0, 3)).columns).toBe(3);
});
