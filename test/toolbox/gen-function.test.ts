// The generated code shares nothing with the engine, so each checks the other.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  assign,
  braces,
  genFunction,
  ind2vec,
  load,
  networkFromJSON,
  newgrnn,
  newkelm,
  newpnn,
  newrbe,
  save,
  transpose,
} from "radbas";
import { expect, test } from "vitest";
import { networkOf } from "../../compat/toolbox/networks/editable.ts";
import { capture } from "../support/capture.ts";
import { expectNear } from "../support/gap.ts";
import { runText, scratchFolder, typeErrors, writeFiles } from "../support/scripts.ts";
import { anyNet } from "./any-net.ts";

const folder = writeFiles(scratchFolder(), { "code/empty.ts": "" });
const P = [
  [0, 1, 2, 3, 4, 5],
  [1, 0, 2, 5, 3, 1],
  [2, 2, 0, 1, 4, 3],
];
const T = [1, 3, 2, 5, 4, 0];
const classes = ind2vec([1, 1, 2, 2, 3, 1]);
const near = [
  [0.5, 0.4, 1],
  [2.2, 3, 0.1],
  [4, 1, 2],
  [1, Number.NaN, 2],
];
const far = [...near, [300, -200, 50], [1e6, 2e6, -1e6], [-1e18, 3e18, 0]];

const cases = [
  ["grnn", newgrnn(P, T, 0.8), far],
  ["wide", newgrnn(P, T, 3000), far],
  ["unequal", assign(newgrnn(P, T), "b", braces(1), transpose([1, 2, 1, 0.5, 1, 3])), far],
  [
    "older",
    assign(
      assign(newgrnn(P, T), "layers", braces(1), "transferFcn", "radbas"),
      "layerWeights",
      braces(2),
      "weightFcn",
      "normprod",
    ),
    far,
  ],
  ["classifier", newpnn(P, classes, 0.3), far],
  ["underflowing", newpnn(P, classes, 0.3, "Underflow", "matlab"), far],
  ["exact", newrbe(P, T, 2), far],
  ["linear", newkelm(P, T, 10, "lin"), near],
  ["quadratic", newkelm(P, T, 10, "poly"), near],
  [
    "primal",
    newkelm(
      P.map((row) =>
        row
          .slice(0, 2)
          .concat(row, row)
          .map((x) => x + 1),
      ),
      [1, 2, ...T, ...T],
      1e9,
      "poly",
    ),
    near,
  ],
  ["wave", newkelm(P, T, 10, "wav", [4, 2, 1]), far],
  ...Array.from({ length: 28 }, (_, seed) => [
    `random${seed}`,
    networkOf({ name: "", net: anyNet(seed + 1) }),
    near,
  ]),
];

test.each(cases)("both forms of the %s network agree with sim", async (name, net, queries) => {
  const X = transpose(queries);
  const expected = capture(() => net(X)).result;
  const path = join(folder, "code", name);
  genFunction(net, `${path}.ts`);
  expectNear(transpose(queries.map((await import(`${path}.ts`))[name])), expected, 1e-12);
  genFunction(net, path);
  const script = `X = [${X.toArray().join(";")}]; y = ${name}(X);`;
  expectNear(
    runText(script, { [`${name}.m`]: readFileSync(`${path}.m`, "utf8") }).workspace.y,
    expected,
    1e-12,
  );
});

test("the modules pass tsc --strict, and import nothing", () => {
  expect(typeErrors(folder)).toBe("");
  expect(readFileSync(join(folder, "code/grnn.ts"), "utf8")).not.toMatch(/import|require|WebAssembly/);
});

test("every structure comes back from JSON and from a MAT-file", () => {
  const nets = Object.fromEntries(cases.map(([name, net]) => [name, net]));
  save(join(folder, "nets.mat"), nets);
  const loaded = load(join(folder, "nets.mat"));
  for (const [name, net] of cases) {
    expect(loaded[name].toJSON()).toEqual(net.toJSON());
    expect(networkFromJSON(JSON.stringify(net)).toJSON()).toEqual(net.toJSON());
  }
});

test("a network's name stays a comment", async () => {
  const net = assign(newgrnn(0, 7), "name", "*/\nthrow 1;\u2028throw 2;\rerror('x')\n%{");
  genFunction(net, join(folder, "odd-name.ts"));
  expect((await import(join(folder, "odd-name.ts"))).oddName([1])).toEqual([7]);
  genFunction(net, join(folder, "odd.m"));
  expectNear(runText("y = odd(1);", { "odd.m": readFileSync(join(folder, "odd.m"), "utf8") }).workspace.y, 7);
});

test.each(["a(b).ts", "2nd.m", "class.ts", "end.m", "sum.m", "normalise.ts", "kiln.js"])(
  "the file name %s is refused",
  (file) => {
    expect(() => genFunction(newgrnn(0, 7), join(folder, file))).toThrow(/another name|must end in/);
  },
);
