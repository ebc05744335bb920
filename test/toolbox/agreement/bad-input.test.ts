import {
  assign,
  braces,
  Cell,
  MatlabError,
  Matrix,
  newgrnn,
  newkelm,
  newpnn,
  newrb,
  newrbe,
  newrbf,
  rand,
  sim,
} from "radbas";
import { describe, expect, test } from "vitest";
import { capture } from "../../support/capture.ts";
import { expectNear } from "../../support/gap.ts";

const P = [
  [0, 1, 2],
  [1, 0, 1],
];
const T = [
  [1, 0, 1],
  [0, 1, 0],
];

function messageOf(action) {
  try {
    capture(action);
  } catch (error) {
    expect(error).toBeInstanceOf(MatlabError);
    return error.message;
  }
  return "no error";
}

describe.each([
  ["newgrnn", newgrnn],
  ["newpnn", newpnn],
  ["newrbe", newrbe],
  ["newrb", (inputs, targets, spread = 1) => newrb(inputs, targets, 0, spread)],
  ["newrbf", (inputs, targets, spread = 1) => newrbf(inputs, targets, 1, spread)],
  ["newkelm", (inputs, targets, width = 1) => newkelm(inputs, targets, 1, "rbf", width)],
])("%s", (name, design) => {
  test.each([
    ["different numbers of samples", [P, [1, 2]], /2×3.*1×2/],
    [
      "transposed inputs",
      [
        [
          [0, 1],
          [1, 0],
          [2, 1],
        ],
        T,
      ],
      /P'/,
    ],
    ["ragged rows", [[[0, 1, 2], [1]], T], /\bP\b.*row 2/],
    ["empty data", [[], []], /\bP\b/],
    ["text", [P, "abc"], /\bT\b/],
    ["text among numbers", [[[0, "1", 2]], T], /\bP\b.*row 1, column 2/],
    ["three dimensions", [Matrix.of([2, 3, 2]), T], /\bP\b.*2×3×2/],
    ["missing targets", [P], /\bT\b/],
    [
      "NaN",
      [
        [
          [0, 1, 2],
          [1, 0, NaN],
        ],
        T,
      ],
      /\bP\b.*(row 2, column 3|\(2, ?3\))/,
    ],
    ["Inf", [P, [[1, Infinity, 1], T[1]]], /\bT\b.*(row 1, column 2|\(1, ?2\))/],
    ...[0, -1, NaN, Infinity, [], "wide"].map((spread) => [
      `the spread ${JSON.stringify(String(spread))}`,
      [P, T, spread],
      /spread|param/,
    ]),
  ])("names itself and the argument when given %s", (_, args, pattern) => {
    const message = messageOf(() => design(...args));
    expect(message).toMatch(new RegExp(`^${name}: `));
    expect(message).toMatch(pattern);
  });

  test("its network keeps no reference to the data", () => {
    const inputs = rand(2, 3);
    const targets = Matrix.of([2, 3], Float64Array.of(1, 0, 0, 1, 1, 0));
    const { result: net } = capture(() => design(inputs, targets, 1));
    const before = sim(net, P);
    inputs.data.fill(9);
    targets.data.fill(9);
    expectNear(sim(net, P), before, 0);
  });

  test("a NaN in a query spoils its own column only", () => {
    const { result: net } = capture(() => design(P, T, 1));
    const [first, second] = sim(net, [[1], [0]]).data;
    expectNear(
      sim(net, [
        [NaN, 1],
        [0, 0],
      ]),
      [
        [NaN, first],
        [NaN, second],
      ],
    );
    expect(sim(net, new Matrix(2, 0)).size).toEqual([2, 0]);
  });
});

test.each([
  ["goal", [-1]],
  ["goal", [[]]],
  ["MN", [0, 1, 1.5]],
  ["DF", [0, 1, 3, 0]],
  ["DF", [0, 1, 3, Infinity]],
])("newrb refuses a bad %s", (name, args) => {
  expect(messageOf(() => newrb(P, T, ...args))).toMatch(new RegExp(`^newrb: .*${name}`));
});

test("sim refuses the wrong number of rows, several rows of cells, and what is not a network", () => {
  const net = newgrnn(P, T);
  expect(messageOf(() => sim(net, [1, 2]))).toMatch(/Input data sizes do not match net\.inputs\{1\}\.size/);
  expect(messageOf(() => sim(net, Cell.column([P, P])))).toMatch(
    /Number of inputs does not match net\.numInputs/,
  );
  expect(messageOf(() => sim(P, P))).toMatch(/^sim: .*net/);
});

test("weights of the wrong shape are refused in MATLAB's words", () => {
  expect(messageOf(() => assign(newgrnn(P, T), "b", braces(1), [1, 2]))).toMatch(
    "net.b{1} must be a 3-by-1 matrix.",
  );
});

test.each([newrbe, newkelm])(
  "a dense design that cannot fit is refused with the size it would need",
  (design) => {
    expect(messageOf(() => design(rand(1, 60_000), rand(1, 60_000)))).toMatch(/\d Gi?B/);
  },
);
