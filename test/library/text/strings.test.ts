import {
  Cell,
  compose,
  contains,
  extractAfter,
  join,
  regexp,
  regexprep,
  StringArray,
  split,
  sprintf,
  str2double,
  strcmp,
  string,
  strlength,
  strrep,
  upper,
} from "radbas";
import { expect, test } from "vitest";
import { capture } from "../../support/capture.ts";

// Octave has no string class, so these follow MATLAB's reference pages.

const row = (...items) => new StringArray([1, items.length], items);

test("a string in gives a string out", () => {
  expect(sprintf(string("%s=%d"), string("n"), 2)).toEqual(row("n=2"));
  expect(strrep("a_b", string("_"), " ")).toEqual(row("a b"));
  expect(compose(string("x%d"), [1, 2])).toEqual(row("x1", "x2"));
  expect(split(string("a,b"), ",")).toEqual(new StringArray([2, 1], ["a", "b"]));
  expect(regexp(string("a1b2"), "\\d", "match")).toEqual(row("1", "2"));
});

test("each element of a string array fills one conversion", () => {
  expect(sprintf("<%s>", row("ab", "c"))).toBe("<ab><c>");
});

test("a missing string stays missing, equals nothing and has no length", () => {
  const texts = row("a", null);
  expect(upper(texts)).toEqual(row("A", null));
  expect(join(texts)).toEqual(row(null));
  expect(extractAfter(texts, "x")).toEqual(row(null, null));
  expect(strcmp(texts, texts).toArray()).toEqual([[1, 0]]);
  expect(contains(texts, "").toArray()).toEqual([[1, 0]]);
  expect(strlength(texts).toArray()).toEqual([[1, Number.NaN]]);
  expect(str2double(row("2", null)).toArray()).toEqual([[2, Number.NaN]]);
});

test("a Chinese character is one char", () => {
  expect(sprintf("%5s|", "真实值")).toBe("  真实值|");
  expect(strlength(Cell.row(["真实值"]))).toBe(3);
});

test("changing case keeps the length", () => {
  expect(upper("straße")).toBe("STRAßE");
});

test("an unknown escape in a format warns and ends the text", () => {
  const { result, err } = capture(() => sprintf("C:\\data"));
  expect(result).toBe("C:");
  expect(err).toContain("'\\d'");
});

test("parts of MATLAB's expressions that are not supported are errors", () => {
  expect(() => regexp("a", "(?@disp(1))")).toThrow(/does not support/);
  expect(() => regexprep("a", "a", "$" + "{num2str(1)}")).toThrow(/dynamic expression/);
});

test("a token's name must be a field name", () => {
  expect(() => regexp("a", "(?<__proto__>a)", "names")).toThrow(/valid field name/);
});
