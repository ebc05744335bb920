/** Signal features, clusters and their neighbours. Expected values are SciPy's: see features.py. */

import { celldisp, fft, ifft, ismissing, jsonencode } from "radbas";
import { expect, test } from "vitest";
import { capture } from "../support/capture.ts";
import { gap, relativeGap } from "../support/gap.ts";
import { runText } from "../support/scripts.ts";
import features from "./features.json" with { type: "json" };

const resultOf = (code) => runText(`${features.setup} ${code}`).workspace.r;

test.each(Object.entries(features.cases))("%s agrees with SciPy", (code, expected) => {
  expect(relativeGap(resultOf(code), expected)).toBeLessThan(1e-12);
});

test("a flat peak counts once, at its start, and a shelf does not count", () => {
  expect(resultOf("[~, at] = findpeaks([0 2 2 2 1 3 3 4 0 5 5]); r = mat2str(at);")).toBe("[2 8]");
});

test("silhouette and normplot label their axes with clusters and probabilities", () => {
  const labels = "r = strjoin(cellstr(get(gca, 'YTickLabel'))');";
  expect(resultOf(`silhouette(X, g); ${labels}`)).toBe("1 2 3");
  expect(resultOf(`normplot(y); ${labels}`)).toContain("0.25 0.5 0.75");
});

test.each([
  ["butter(4, 50)", /Wn must be/],
  ["butter(4, 0.2, 'stop')", /the type/],
  ["findpeaks(y, 'MinPeakWidth', 2)", /MinPeakWidth/],
  ["cluster([1 9 1], 'maxclust', 2)", /a tree from linkage/],
  ["silhouette(X, [1 2])", /10 labels/],
])("%s is refused with its cause", (code, message) => {
  expect(() => resultOf(code)).toThrow(message);
});

test("an argument of fft that is left out keeps the later ones in their places", () => {
  expect(
    gap(
      fft(
        [
          [1, 2],
          [3, 5],
        ],
        undefined,
        2,
      ),
      [
        [3, -1],
        [8, -2],
      ],
    ),
  ).toBe(0);
  expect(gap(ifft([3, -1], undefined, undefined, "symmetric"), [1, 2])).toBe(0);
});

test.each(Object.entries(features.fits))("%s reaches SciPy's optimum", (code, expected) => {
  const data = "t = linspace(0, 1, 40); b = exp(-30*(t - .45).^2) + y/20; o = optimset('Display', 'off');";
  expect(gap(resultOf(data + code), expected)).toBeLessThan(1e-6);
});

test("lsqnonlin finds the end of Rosenbrock's valley", () => {
  expect(gap(resultOf("r = lsqnonlin(@(x) [10*(x(2) - x(1)^2), 1 - x(1)], [-1.2 1]);"), [1, 1])).toBeLessThan(
    1e-9,
  );
});

test("an array of strings is a cell array to ismissing, jsonencode and celldisp", () => {
  expect(jsonencode({ names: ["a", "bc"] })).toBe('{"names":["a","bc"]}');
  expect(capture(() => celldisp(["a", "bc"], "c")).out).toMatch(/c\{2\} =\s+bc/);
  expect([...ismissing(["a", ""]).data]).toEqual([0, 1]);
});

test("medfilt2 keeps an image's class, and drops the half of an even median", () => {
  const image = resultOf("r = medfilt2(uint8([1 4 9]), [1 2]);");
  expect([image.class, ...image.data]).toEqual(["uint8", 2, 6, 4]);
});
