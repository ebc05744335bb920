/** Signal features, clusters and their neighbours. Expected values are SciPy's: see features.py. */

import { fft, ifft } from "radbas";
import { expect, test } from "vitest";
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
