// The translator trusts what an export declares and what its @gives tag claims. This holds both against real calls.
import * as library from "radbas";
import { Cell, Instance, InstanceArray, Matrix, Network, newgrnn, StringArray, StructArray } from "radbas";
import { expect, test } from "vitest";
import { ComplexArray } from "../../compat/language/complex/complex-array.ts";
import { inNewEnvironment } from "../../compat/language/environment.ts";
import { toMatrix } from "../../compat/language/values/convert.ts";
import { isStruct } from "../../compat/language/values/struct.ts";
import { libraryResult, listOf } from "../../compat/port/infer/library.ts";
import { concatenationResult, operatorResult, rangeResult } from "../../compat/port/infer/operators.ts";
import { indexResult, picksNumber } from "../../compat/port/infer/reads.ts";
import { assignResult } from "../../compat/port/infer/writes.ts";
import { CATALOGUE } from "../../compat/port/library/catalogue.generated.ts";
import { accepts, arityOf, entryOf, mostOutputs } from "../../compat/port/library/catalogue.ts";
import { textTerm } from "../../compat/port/terms.ts";
import { isAmong, shapeOfSize } from "../../compat/port/types/shapes.ts";
import { isNothing, numberType, typeOf } from "../../compat/port/types/type.ts";
import { uniform } from "../engine/plain.ts";
import { capture } from "../support/capture.ts";
import { scratchFolder } from "../support/scripts.ts";

const scratch = scratchFolder();
const EXPORTS = { ...library };
const RANDOM_CALLS = 40;
/** These wait, end the process, or change a setting of the process. */
const LEFT_OUT = /^(?:pause|input|keyboard|exit|quit|cd|uiwait|waitfor|waitforbuttonpress|set[A-Z]\w+)$/;
/** Their results are whatever they were given, or follow from a description: the translator works those out itself. */
const GENERIC =
  /^(?:assign|remove|content|field|copy|checked|unset|defined|assigned|handle|anonymous|elementOf|ownFields)$/;

const matrix = (rows, data, kind?) => new Matrix(rows, data.length / rows, Float64Array.from(data), kind);
const SAMPLES = {
  zero: () => 0,
  one: () => 1,
  two: () => 2,
  negative: () => -1.5,
  yes: () => true,
  no: () => false,
  letter: () => "a",
  blank: () => "",
  colon: () => ":",
  all: () => "all",
  boxed: () => matrix(1, [2]),
  row: () => matrix(1, [3, 1, 2]),
  column: () => matrix(3, [3, -1, 2.5]),
  square: () => matrix(3, [4, 1, 2, 1, 3, 1, 2, 1, 5]),
  cube: () => Matrix.of([1, 3, 2], Float64Array.of(1, 2, 3, 3, 2, 1)),
  gaps: () => matrix(1, [2, Number.NaN, 1]),
  tall: () => matrix(2, [1, 2]),
  empty: () => new Matrix(0, 0),
  emptyRow: () => new Matrix(1, 0),
  mask: () => matrix(1, [1, 0, 1], "logical"),
  byte: () => matrix(1, [2], "uint8"),
  single: () => matrix(1, [3, 1, 2], "single"),
  complex: () => library.complex(1, 2),
  chars: () => matrix(2, [2, 3, 4, 5], "char"),
  cell: () => Cell.row([matrix(1, [3, 1, 2])]),
  names: () => Cell.row(["a", "b"]),
  strings: () => new StringArray([1, 2], ["b", "a"]),
  struct: () => ({ a: 1 }),
  table: () => library.array2table(matrix(3, [4, 1, 2, 1, 3, 1])),
  identity: () => (x) => x,
  network: () => newgrnn(matrix(1, [3, 1, 2]), matrix(1, [3, 1, 2])),
};
/** Taken for a size, the text `all` asks for a million elements, so it only goes where it is an option. */
const KINDS = Object.keys(SAMPLES).filter((kind) => kind !== "all");
const LENGTHS = ["zero", "one", "two", "empty"];
const CLASSES = { Matrix, Cell, StringArray, StructArray, InstanceArray, Network, Instance };

function formOf(value) {
  if (Array.isArray(value)) return "list";
  const form = Object.keys(CLASSES).find((name) => value instanceof CLASSES[name]);
  if (form || isStruct(value)) return form ?? "Struct";
  return { function: "FunctionHandle", object: "other" }[typeof value] ?? typeof value;
}

/** All that the translator could know of a value. */
function typeOfValue(value) {
  if (typeof value === "number") return numberType(value);
  if (typeof value === "string") return textTerm(value).type;
  if (typeof value === "boolean") return typeOf(["boolean"], { facts: ["whole", "finite"] });
  if (value instanceof ComplexArray) return typeOf(["number"], { facts: ["double"], complex: true });
  if (!(value instanceof Matrix))
    return typeOf([formOf(value)], { facts: library.istable(value) ? ["table"] : [] });
  const every = (holds) => value.elements.every(holds);
  const facts = {
    basic: ["double", "logical", "char"].includes(value.class),
    double: value.class === "double",
    logical: value.class === "logical",
    whole: every((x) => !Number.isFinite(x) || Number.isInteger(x)),
    finite: every(Number.isFinite),
    positive: every((x) => x >= 1),
    nonnegative: every((x) => !(x < 0)),
  };
  return typeOf(["Matrix"], {
    facts: Object.keys(facts).filter((fact) => facts[fact]),
    shapes: shapeOfSize(value.size),
  });
}

/** What a type says of a value that is not true. */
function untruthOf(type, value) {
  if (isNothing(type)) return undefined;
  // A complex result passes under the real type, which is safe unless that makes the port compute natively.
  if (value instanceof ComplexArray)
    return !type.complex && (type.facts.includes("double") || type.forms.join() === "number")
      ? "is complex"
      : undefined;
  // A network is a function too, and as an array of one element it is indexed.
  if (value instanceof Network && type.forms.includes("FunctionHandle")) return undefined;
  const form = formOf(value);
  const isUnnamed =
    ["list", "other"].includes(form) &&
    type.forms.some((other) => ["foreign", "braces", "other"].includes(other));
  if (!type.forms.includes(form) && !isUnnamed) return `is ${form}`;
  const isPlain = ["number", "boolean", "string", "Matrix"].includes(form);
  const { facts } = typeOfValue(isPlain ? toMatrix(value, "The result") : value);
  const fact = type.facts.find((claimed) => !facts.includes(claimed));
  if (fact) return `is not ${fact}`;
  if (isPlain && !isAmong(shapeOfSize([...library.size(value).data]), type.shapes)) return "has another size";
  for (const [name, field] of form === "Struct" ? (type.fields ?? []) : []) {
    const untruth = Object.hasOwn(value, name)
      ? untruthOf(field.type, value[name])
      : !field.optional && "is missing";
    if (untruth) return `has a field ${name} that ${untruth}`;
  }
  return form === "Cell" && type.item
    ? value.items.map((item) => untruthOf(type.item, item)).find(Boolean)
    : undefined;
}

/** No arguments, every one alone and twice, beside each of the commonest, then seeded choices of more. */
function* argumentLists(draw, randomCalls = RANDOM_CALLS, longest = 2) {
  const pick = () => KINDS[Math.floor(draw() * KINDS.length)];
  yield [];
  for (const kind of KINDS) {
    yield [kind];
    for (const other of [kind, "one", "two", "row"]) yield [kind, other];
  }
  for (let i = 0; i < randomCalls; i++) yield Array.from({ length: 2 + (i % longest) }, pick);
}

/** The first untruth in the types of a function's results. A call that fails says nothing. */
function firstUntruth(name, lists, call, resultType) {
  for (const kinds of lists) {
    const args = kinds.map((kind) => SAMPLES[kind]());
    const types = args.map(typeOfValue);
    let results = [];
    try {
      results = call(...args);
    } catch {}
    // What is left of a complex number may be a primitive, where the type has the 1×1 matrix that means the same.
    const formed = (value, { forms }) =>
      kinds.includes("complex") && /^(?:number|boolean)$/.test(typeof value) && forms.join() === "Matrix"
        ? toMatrix(value, "The result")
        : value;
    const untruths = results.map((value, i) => {
      const type = resultType(types, i);
      return untruthOf(type, formed(value, type));
    });
    const at = untruths.findIndex(Boolean);
    if (at >= 0) return [`${name}(${kinds}): output ${at + 1} ${untruths[at]}`];
  }
  return [];
}

test("each kind of untruth is noticed", () => {
  expect(untruthOf(typeOf(["number"]), true)).toBe("is boolean");
  expect(untruthOf(typeOf(["Matrix"], { facts: ["double"] }), SAMPLES.mask())).toBe("is not double");
  expect(untruthOf(typeOfValue(SAMPLES.row()), matrix(3, [3, 1, 2]))).toBe("has another size");
});

test("every export gives what its type and its tags say", () => {
  const names = Object.keys(CATALOGUE.entries).filter(
    (name) =>
      mostOutputs(entryOf(name)) > 0 &&
      entryOf(name).overloads.length > 0 &&
      !LEFT_OUT.test(name) &&
      !GENERIC.test(name),
  );
  const untruthsOf = (name) => {
    const [f, entry] = [EXPORTS[name], entryOf(name)];
    const [fewest, most] = arityOf(entry);
    const reduces = entry.gives?.[0].some((claim) => /^(?:reduced|extreme|spread) size$/.test(claim));
    const along = (kind) =>
      ["all", "one", "two"].flatMap((dim) => [
        [kind, dim],
        [kind, "empty", dim],
        [kind, "zero", dim],
      ]);
    // A script may pass anything to a MATLAB function, but only what TypeScript allows reaches a helper.
    const isAllowed = (kinds) =>
      !entry.helper ||
      entry.overloads.some((overload) =>
        accepts(
          overload,
          kinds.map((kind) => typeOfValue(SAMPLES[kind]())),
          Infinity,
        ),
      );
    const isSized = entry.gives?.[0].some((claim) => /^(?:drawn|reshaped) size$/.test(claim));
    const sized = (kind) =>
      LENGTHS.flatMap((m) =>
        LENGTHS.flatMap((n) => [
          [kind, m, n],
          [kind, "two", m, n],
        ]),
      );
    const lists = [
      ...argumentLists(uniform(1)),
      ...(reduces ? KINDS.flatMap(along) : []),
      ...(isSized ? KINDS.flatMap(sized) : []),
    ].filter((kinds) => kinds.length >= fewest && kinds.length <= most && isAllowed(kinds));
    const count = Math.min(mostOutputs(entry), 3);
    const several = entry.outputs && count > 1 ? [...new Set([2, count])] : [];
    return [
      ...firstUntruth(
        name,
        lists,
        (...args) => [f(...args)],
        (types) => libraryResult(name, listOf(...types)),
      ),
      ...several.flatMap((n) =>
        firstUntruth(
          name,
          lists,
          (...args) => f.outputs(n, ...args).slice(0, n),
          (types, i) => libraryResult(name, listOf(...types), n, i),
        ),
      ),
    ];
  };
  const { result } = capture(() =>
    names.flatMap((name) =>
      inNewEnvironment(() => {
        library.cd(scratch);
        return untruthsOf(name);
      }),
    ),
  );
  expect(names.length).toBeGreaterThan(700);
  expect(result).toEqual([]);
});

test("a command that does something else as a statement then gives nothing", () => {
  const names = Object.keys(CATALOGUE.entries).filter(
    (name) => entryOf(name).command && entryOf(name).nargout,
  );
  const lag = () => library.tf(1, [1, 1]);
  const series = () => library.sin(library.colon(1, 64));
  const lists = () => [
    [],
    [lag()],
    [lag(), [0, 1], [0, 1]],
    [series()],
    [SAMPLES.table()],
    ["folder"],
    [SAMPLES.byte()],
  ];
  const countsOf = (name) =>
    lists().flatMap((args) => {
      try {
        return EXPORTS[name].outputs(0, ...args).length;
      } catch {
        return [];
      }
    });
  const { result } = capture(() =>
    inNewEnvironment(() => {
      library.cd(scratch);
      return names.filter((name) => countsOf(name).some(Boolean));
    }),
  );
  expect(names).toContain("hist");
  expect(result).toEqual([]);
});

test("operators, brackets, ranges and subscripts give what the translator expects", () => {
  const pairs = KINDS.flatMap((a) => KINDS.map((b) => [a, b]));
  const lists = [...argumentLists(uniform(2), 30_000, 3)].filter(({ length }) => length > 1);
  const check = (name, given, type, call = EXPORTS[name]) =>
    firstUntruth(name, given, (...args) => [call(...args)], type);
  const binary = "plus minus times rdivide ldivide power mtimes mrdivide mldivide mpower eq lt and or".split(
    " ",
  );
  const { result } = capture(() => [
    ...binary.flatMap((name) => check(name, pairs, (types) => operatorResult(name, types, false))),
    ...["uminus", "not", "ctranspose"].flatMap((name) =>
      check(
        name,
        KINDS.map((kind) => [kind]),
        (types) => operatorResult(name, types, false),
      ),
    ),
    ...["horzcat", "vertcat"].flatMap((name) =>
      check(name, [...pairs, ...lists], (types) => concatenationResult(name, listOf(...types))),
    ),
    ...check(
      "colon",
      lists.filter(({ length }) => length < 4),
      rangeResult,
    ),
    ...check(
      "index",
      [...pairs, ...lists],
      ([x, ...subscripts]) => indexResult(x, listOf(...subscripts)),
      (x, ...subscripts) =>
        EXPORTS[picksNumber(typeOfValue(x), listOf(...subscripts.map(typeOfValue))) ? "at" : "index"](
          x,
          ...subscripts,
        ),
    ),
    ...check(
      "assign",
      lists.filter(({ length }) => length > 2),
      ([x, value, ...subscripts]) => assignResult(x, [{ kind: "paren", subscripts }], value),
      (x, value, ...subscripts) => library.assign(x, subscripts, value),
    ),
  ]);
  expect(result).toEqual([]);
});
