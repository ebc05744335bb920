// The rules under "Ownership" in docs/architecture.md, tried on every function that computes.
import { Cell, Matrix, newgrnn, StringArray, StructArray } from "radbas";
import { expect, test } from "vitest";
import * as operators from "../../compat/language/operators/index.ts";
import * as arrays from "../../compat/library/arrays/index.ts";
import * as containers from "../../compat/library/containers/index.ts";
import * as control from "../../compat/library/control/index.ts";
import * as images from "../../compat/library/images/index.ts";
import * as linear from "../../compat/library/linear/index.ts";
import * as numeric from "../../compat/library/numeric/index.ts";
import * as random from "../../compat/library/random/index.ts";
import * as statistics from "../../compat/library/statistics/index.ts";
import * as text from "../../compat/library/text/index.ts";
import * as companions from "../../compat/toolbox/companions/index.ts";
import * as networks from "../../compat/toolbox/networks/index.ts";
import { uniform } from "../engine/plain.ts";
import { capture } from "../support/capture.ts";

const FOLDERS = {
  operators,
  arrays,
  containers,
  numeric,
  random,
  linear,
  control,
  images,
  statistics,
  text,
  companions,
  networks,
};
/** These change a setting, and compute nothing. */
const SETTERS = ["setDefaultUnderflow"];
const RANDOM_CALLS = 60;

const matrix = (rows, data, kind?) =>
  new Matrix(rows, data.length / rows, Float64Array.from(data), kind).seal();
const row = () => matrix(1, [3, 1, 2]);

/** Shapes for which a function may find nothing to do, and so be tempted to hand its argument back. */
const SAMPLES = {
  row,
  sorted: () => matrix(1, [1, 2, 3]),
  column: () => matrix(3, [3, 1, 2]),
  square: () => matrix(3, [4, 1, 2, 1, 3, 1, 2, 1, 5]),
  gaps: () => matrix(1, [2, Number.NaN, 1]),
  boxed: () => matrix(1, [2]),
  mask: () => matrix(1, [1, 0, 1], "logical"),
  chars: () => matrix(2, [2, 3, 4, 5], "char"),
  empty: () => new Matrix(0, 0),
  zero: () => 0,
  one: () => 1,
  two: () => 2,
  name: () => "a",
  cell: () => Cell.row([row()]),
  names: () => Cell.row(["a", "b"]),
  strings: () => new StringArray([1, 2], ["b", "a"]),
  struct: () => ({ a: row(), b: row() }),
  structs: () => new StructArray([1, 2], [{ a: row() }, { a: row() }]),
  identity: () => (x) => x,
  network: () => newgrnn(row(), row()),
};
const KINDS = Object.keys(SAMPLES);

/** Every object within a value that an assignment could change. Sizes and lists of fields are never changed. */
function partsOf(value, found = new Set()) {
  if (typeof value !== "object" || value === null || found.has(value) || Object.isFrozen(value)) return found;
  found.add(value);
  if (value instanceof Matrix) return found;
  for (const part of value.items ?? Object.values(value)) partsOf(part, found);
  return value.items ? found.add(value.items) : found;
}

const matricesIn = (value) => [...partsOf(value)].filter((part) => part instanceof Matrix);

/** This reads matrices without touching `data`, which would end their sharing. */
const snapshot = (value) => JSON.stringify(value);

/** Every argument alone, twice and beside each of the commonest, then seeded choices of up to four. */
function* argumentLists(draw) {
  const pick = () => KINDS[Math.floor(draw() * KINDS.length)];
  for (const kind of KINDS) {
    yield [kind];
    yield [kind, kind, kind];
    for (const other of [kind, "one", "zero", "empty", "name"]) yield [kind, other];
  }
  for (let i = 0; i < RANDOM_CALLS; i++) yield Array.from({ length: 2 + (i % 3) }, pick);
}

/** The outputs of a call for each `nargout` up to three; none where the arguments are refused. */
function outputsOf(f, args) {
  const calls = [() => [f(...args)], ...(f.outputs ? [2, 3] : []).map((n) => () => f.outputs(n, ...args))];
  return calls.flatMap((call) => {
    try {
      return call();
    } catch {
      return [];
    }
  });
}

function faultOf(f, args) {
  const before = snapshot(args);
  const outputs = outputsOf(f, args);
  if (snapshot(args) !== before) return "changes an argument";
  const seen = partsOf(args);
  for (const output of outputs) {
    const parts = [...partsOf(output)];
    if (parts.some((part) => seen.has(part))) return "shares an object";
    for (const part of parts) seen.add(part);
  }
  const written = matricesIn(outputs);
  for (const [k, part] of written.entries()) part.data.fill(-k);
  if (snapshot(args) !== before) return "lets a write reach an argument";
  if (written.some((part, k) => part.data.some((x) => x !== -k))) return "lets a write reach another output";
  // What an object holds in private fields shows only in its JSON.
  const made = snapshot(outputs);
  for (const part of matricesIn(args)) part.data.fill(7);
  if (snapshot(outputs) !== made) return "keeps an argument";
}

test("each kind of fault is noticed", () => {
  expect(faultOf((x) => x.data.sort(), [row()])).toBe("changes an argument");
  expect(faultOf((x) => ({ x }), [row()])).toBe("shares an object");
  expect(faultOf((x) => new Matrix(3, 1, x.elements), [row()])).toBe("lets a write reach an argument");
  expect(faultOf((x) => ({ toJSON: () => x.data[0] }), [row()])).toBe("keeps an argument");
});

test.each(Object.keys(FOLDERS))(
  "%s: arguments stay as they were, and no write reaches from one value to another",
  (folder) => {
    const faults = [];
    const functions = Object.entries(FOLDERS[folder]).filter(
      ([name, f]) => typeof f === "function" && !SETTERS.includes(name),
    );
    capture(() => {
      for (const [name, f] of functions) {
        for (const kinds of argumentLists(uniform(1))) {
          const args = () => kinds.map((kind) => SAMPLES[kind]());
          const fault = faultOf(f, args());
          if (fault) faults.push(`${name}(${kinds}) ${fault}`);
        }
      }
    });
    expect(functions).not.toEqual([]);
    expect(faults).toEqual([]);
  },
);
