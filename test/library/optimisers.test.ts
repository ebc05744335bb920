/** Optima are those of Hock and Schittkowski's collection (1981), or follow from the formula. */
import { describe, expect, test } from "vitest";
import { expectNear } from "../support/gap.ts";
import { runText } from "../support/scripts.ts";

const ROSENBROCK = "@(x) sum(100*(x(2:end) - x(1:end-1).^2).^2 + (1 - x(1:end-1)).^2)";
const RASTRIGIN = "@(x) sum(x.^2 - 10*cos(2*pi*x) + 10)";
const FREE = "[], [], [], []";

function solve(call) {
  const { x, value, flag } = runText(`[x, value, flag] = ${call};`).workspace;
  return { x, value, flag };
}

describe("the local optimisers reach the optimum", () => {
  test.each([
    ["a curved valley", `fminunc(${ROSENBROCK}, [-1.2 1])`, [1, 1]],
    ["ten variables", `fminunc(${ROSENBROCK}, zeros(1, 10))`, new Array(10).fill(1)],
    ["unequal scales", "fminunc(@(x) 1e6*(x(1) - 2)^2 + 1e-2*(x(2) - 300)^2 + 1e3, [0 0])", [2, 300], 1e-2],
    [
      "a matrix of unknowns",
      "fminunc(@(X) norm(X - [1 2; 3 4], 'fro')^2, zeros(2))",
      [
        [1, 2],
        [3, 4],
      ],
    ],
    [
      "a given gradient",
      "fminunc(@(x) deal(sum((x - 3).^4 + (x - 3).^2), 4*(x - 3).^3 + 2*(x - 3)), [9 -9], optimset('GradObj', 'on'))",
      [3, 3],
    ],
    ["further arguments", "fminunc(@(x, a) (x - a)^2, 0, [], 7)", 7],
    [
      "a bound at the edge of the domain",
      `fmincon(@(x) sqrt(x(1)) + (x(2) - 1)^2, [3 3], ${FREE}, [0 0])`,
      [0, 1],
    ],
    [
      "a linear programme",
      "fmincon(@(x) -3*x(1) - 5*x(2), [0 0], [1 0; 0 2; 3 2], [4 12 18], [], [], [0 0])",
      [2, 6],
    ],
    [
      "repeated constraints",
      "fmincon(@(x) sum(x.^2), [5 0], [-1 -1; -2 -2], [-2 -4], [1 -1; 2 -2], [0 0])",
      [1, 1],
    ],
    [
      "problem 6",
      `fmincon(@(x) (1 - x(1))^2, [-1.2 1], ${FREE}, [], [], @(x) deal([], 10*(x(2) - x(1)^2)))`,
      [1, 1],
    ],
    [
      "problem 7",
      `fmincon(@(x) log(1 + x(1)^2) - x(2), [2 2], ${FREE}, [], [], @(x) deal([], (1 + x(1)^2)^2 + x(2)^2 - 4))`,
      [0, Math.sqrt(3)],
    ],
    [
      "problem 15",
      `fmincon(${ROSENBROCK}, [.4 3], ${FREE}, [], [.5 Inf], @(x) deal([1 - prod(x), -x(1) - x(2)^2], []))`,
      [0.5, 2],
    ],
    [
      "problem 36",
      "fmincon(@(x) -prod(x), [10 10 10], [1 2 2], 72, [], [], [0 0 0], [20 11 42])",
      [20, 11, 15],
    ],
    [
      "problem 39",
      `fmincon(@(x) -x(1), [2 2 2 2], ${FREE}, [], [], @(x) deal([], [x(2) - x(1)^3 - x(3)^2, x(1)^2 - x(2) - x(4)^2]))`,
      [1, 1, 0, 0],
    ],
    [
      "problem 43",
      `fmincon(@(x) x.^2 * [1 1 2 1]' + x * [-5 -5 -21 7]', zeros(1, 4), ${FREE}, [], [], @(x) deal([1 1 1 1; 1 2 1 2; 2 1 1 0] * x'.^2 + [1 -1 1 -1; -1 0 0 -1; 2 -1 0 -1] * x' - [8; 10; 5], []))`,
      [0, 1, 2, -1],
    ],
    [
      "problem 71",
      `fmincon(@(x) x(1)*x(4)*sum(x(1:3)) + x(3), [1 5 5 1], ${FREE}, ones(1, 4), 5*ones(1, 4), @(x) deal(25 - prod(x), sum(x.^2) - 40))`,
      [1, 4.7429996, 3.82115, 1.3794083],
    ],
    [
      "a start where the constraint is flat",
      `fmincon(@(x) x(1) + x(2), [0 0], ${FREE}, [], [], @(x) deal([], sum(x.^2) - 2))`,
      [-1, -1],
    ],
    [
      "given normals",
      `fmincon(@(x) x(1) + x(2), [3 0], ${FREE}, [], [], @(x) deal(sum(x.^2) - 2, [], 2*x', []), optimoptions(@fmincon, 'SpecifyConstraintGradient', true))`,
      [-1, -1],
    ],
  ])("%s", (_, call, optimum, tolerance = 1e-4) => {
    const { x, flag } = solve(call);
    expectNear(x, optimum, tolerance);
    expect(flag).toBeGreaterThan(0);
  });
});

test("fmincon's multipliers balance the gradient, and fminunc's Hessian is the function's", () => {
  const { workspace } = runText(`
    [~, ~, ~, ~, m] = fmincon(@(x) sum((x - [3 3 -3]).^2), [0 0 0], [1 0 0], 1, [0 1 0], 5, [-9 -9 -1]);
    r = [m.ineqlin m.eqlin m.lower' m.upper'];
    [~, ~, ~, ~, ~, H] = fminunc(@(x) x * [2 1; 1 3] * x', [1 1]);`);
  expectNear(workspace.r, [4, -4, 0, 0, 4, 0, 0, 0], 1e-5);
  expectNear(
    workspace.H,
    [
      [4, 2],
      [2, 6],
    ],
    1e-6,
  );
});

test.each([
  ["fmincon(@(x) x^2, 0, [1; -1], [-1; -1])", -2],
  ["fminunc(@(x) x, 0)", -3],
  [`fminunc(${ROSENBROCK}, [-1.2 1], optimset('MaxIter', 3))`, 0],
  [`fminsearch(${ROSENBROCK}, [-1.2 1], optimset('OutputFcn', @(x, v, s) v.iteration > 2))`, -1],
  ["ga(@(x) x^2, 1, [1; -1], [-1; -1])", -2],
  ["ga(@(x) x^2, 1, gaoptimset('Generations', 2))", 0],
  ["particleswarm(@(x) x^2, 1, -1, 1, optimoptions('particleswarm', 'ObjectiveLimit', .5))", -3],
])("%s ends with the flag %i", (call, flag) => {
  expect(solve(call).flag).toBe(flag);
});

describe.each([1, 2, 3])("from seed %i, the global optimisers reach the optimum", (seed) => {
  test.each([
    [
      "a swarm among many basins",
      `particleswarm(${RASTRIGIN}, 2, [-5 -5], [5 5], optimoptions('particleswarm', 'SwarmSize', 100))`,
      [0, 0],
      1e-3,
    ],
    ["a swarm without bounds", "particleswarm(@(x) sum((x - (1:5)).^2), 5)", [1, 2, 3, 4, 5], 1e-2],
    [
      "a vectorised swarm",
      "particleswarm(@(X) sum((X - 3).^2, 2), 2, [0 0], [2 9], optimoptions(@particleswarm, 'UseVectorized', true))",
      [2, 3],
      1e-2,
    ],
    [
      "a hybrid",
      `particleswarm(${ROSENBROCK}, 3, -3*ones(1, 3), 3*ones(1, 3), optimoptions('particleswarm', 'HybridFcn', @fmincon))`,
      [1, 1, 1],
      1e-4,
    ],
    ["genes among many basins", `ga(${RASTRIGIN}, 3, ${FREE}, -5*ones(1, 3), 5*ones(1, 3))`, [0, 0, 0], 1e-2],
    ["linear constraints", "ga(@(x) sum(x.^2), 3, [-1 0 0], -2, [0 1 1], 2)", [2, 1, 1], 1e-2],
    [
      "a curved equality",
      `ga(@(x) sum(x), 2, ${FREE}, [], [], @(x) deal([], sum(x.^2) - 2))`,
      [-1, -1],
      1e-3,
    ],
    [
      "whole numbers",
      `ga(@(x) sum((x - [2.4 7.6 .3]).^2), 3, ${FREE}, [0 0 0], [9 9 9], [], [1 2])`,
      [2, 8, 0.3],
      1e-2,
    ],
    [
      "a knapsack",
      `ga(@(x) -x * [6 5 8 9 6 7 3]', 7, [2 3 6 7 5 9 4], 9, [], [], zeros(1, 7), ones(1, 7), [], 1:7)`,
      [1, 0, 0, 1, 0, 0, 0],
      0,
    ],
    [
      "bits",
      "ga(@(x) sum(x ~= mod(1:8, 2)), 8, gaoptimset('PopulationType', 'bitstring', 'PopulationSize', 30))",
      [1, 0, 1, 0, 1, 0, 1, 0],
      0,
    ],
    [
      "other operators",
      `ga(@(x) sum((x - 1).^2), 2, ${FREE}, [], [], [], gaoptimset('SelectionFcn', {@selectiontournament, 2}, 'CrossoverFcn', @crossoverheuristic, 'MutationFcn', {@mutationgaussian, .2}))`,
      [1, 1],
      1e-2,
    ],
  ])("%s", (_, call, optimum, tolerance) => {
    expectNear(runText(`rng(${seed}); x = ${call};`).workspace.x, optimum, tolerance);
  });
});

test("a plot function draws one figure, with a point for each generation", () => {
  const code = `ga(@(x) x^2, 1, optimoptions('ga', 'MaxGenerations', 7, 'PlotFcn', @gaplotbestf));
    lines = findobj('Type', 'line'); n = numel(get(lines(1), 'YData'));`;
  const { workspace, figures } = runText(code);
  expect([figures.length, workspace.n]).toEqual([1, 7]);
});

test.each([
  ["optimoptions('fmincon', 'Tolerance', 1)", /option's name/],
  ["optimoptions('patternsearch')", /the solver must be one of/],
  ["fminbnd(@(x) x, 0, 1, optimset('OutputFcn', @(x, v, s) false))", /not implemented/],
  ["ga(@(x) x, 1, gaoptimset('CreationFcn', @(n) n))", /CreationFcn must be one of/],
  ["fminunc(@(x) 1/x, 0)", /not a finite real number at the starting point/],
  ["fmincon(@(x) x(1), [1 1], [1 1 1], 1)", /A must be 2 columns wide/],
  ["particleswarm(@(x) x, 1, 2, 1)", /lb\(1\) is above ub\(1\)/],
  ["ga(@(x) x, 1, gaoptimset('MutationFcn', @(p) p))", /MutationFcn must be one of/],
])("%s is refused with its cause", (call, message) => {
  expect(() => runText(call)).toThrow(message);
});

test("ode23 keeps to its tolerance, also between its steps", () => {
  const { e } = runText(
    "[t, y] = ode23(@(t, y) [y(2); -y(1)], 0:.1:6, [0 1], odeset('RelTol', 1e-7, 'AbsTol', 1e-9)); e = y(:, 1) - sin(t);",
  ).workspace;
  expectNear(e, new Array(61).fill([0]), 2e-6);
});
