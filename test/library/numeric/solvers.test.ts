import {
  fminbnd,
  fminsearch,
  fzero,
  humps,
  integral,
  ode45,
  odeset,
  optimset,
  polyfit,
  rdivide,
} from "radbas";
import { expect, test } from "vitest";
import { capture } from "../../support/capture.ts";

const rosenbrock = ({ data: [x, y] }) => 100 * (y - x * x) ** 2 + (1 - x) ** 2;

test("fminsearch takes the path of SciPy's fmin, which is the same method", () => {
  const [x, , flag, output] = fminsearch.outputs(4, rosenbrock, [-1.2, 1]);
  expect(x.get(1)).toBeCloseTo(1.0000220217835696, 12);
  expect(x.get(2)).toBeCloseTo(1.0000422197517715, 12);
  expect([flag, output.iterations, output.funcCount]).toEqual([1, 85, 159]);
});

test("fminsearch says so when it stops at a limit", () => {
  const { result, out } = capture(() => fminsearch.outputs(3, rosenbrock, [-1.2, 1], optimset("MaxIter", 5)));
  expect(result[2]).toBe(0);
  expect(out).toContain("MaxIter");
});

test("fminbnd takes the path of SciPy's fminbound", () => {
  const [x, , , output] = fminbnd.outputs(4, humps, 0.3, 1);
  expect(x).toBeCloseTo(0.6370187252738648, 9);
  expect(output.funcCount).toBe(9);
});

test("fzero finds a root to rounding, and gives NaN where there is none", () => {
  expect(fzero(Math.sin, 3)).toBeCloseTo(Math.PI, 14);
  expect(fzero((x, c) => x ** 3 - c, [0, 5], [], 8)).toBeCloseTo(2, 14);
  expect(capture(() => fzero((x) => x * x + 1, 1)).result).toBeNaN();
});

test("an option that is not implemented is an error", () => {
  expect(() => optimset("TypicalX", 1)).toThrow(/optimset/);
  expect(() => odeset("Mass", 1)).toThrow(/odeset/);
});

test("ode45 follows an exact solution within its tolerance, forwards and backwards", () => {
  for (const end of [2, -2]) {
    const [t, y] = ode45.outputs(
      2,
      (time, value) => time * value,
      [0, end],
      1,
      odeset("RelTol", 1e-8, "AbsTol", 1e-10),
    );
    expect(t.get(t.count)).toBe(end);
    for (let k = 1; k <= t.count; k++) expect(y.get(k)).toBeCloseTo(Math.exp(t.get(k) ** 2 / 2), 6);
  }
});

test("ode45 stops with a warning where the solution blows up", () => {
  const { result, err } = capture(() => ode45.outputs(2, (_, y) => y * y, [0, 2], 1));
  expect(result[0].data.at(-1)).toBeCloseTo(1, 3);
  expect(err).toContain("ode45: stopped");
});

test("integral warns of a divergent integral, and refuses a function that is not vectorised", () => {
  expect(capture(() => integral((x) => rdivide(1, x), 0, 1)).err).toContain("tolerance was not met");
  expect(() => integral(() => 1, 0, 1)).toThrow(/\.\*/);
});

test("polyfit warns when the points do not determine the polynomial", () => {
  expect(capture(() => polyfit([1, 2], [1, 2], 3)).err).toContain("not unique");
});
