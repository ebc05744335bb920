// Positions follow from the data and limits; colours and ticks are MATLAB's documented defaults.
import {
  axis,
  colon,
  errorbar,
  figure,
  fplot,
  gca,
  hold,
  legend,
  plot,
  randn,
  scatter,
  semilogy,
  set,
  sin,
  stairs,
  stem,
  toSvg,
  xlim,
  ylim,
  yyaxis,
} from "radbas";
import { expect, test } from "vitest";
import { drawn, elements, groups, pieces, plotBox, texts } from "./picture.ts";

test("a line passes through its points, in MATLAB's default plot box", () => {
  plot([0, 1, 4], [0, 3, 1]);
  expect(plotBox()).toEqual({ left: 72.5, right: 506.5, top: 31.5, bottom: 373.5 });
  expect(drawn("line", [0, 4, 0, 3])).toEqual([
    [
      [
        [0, 0],
        [1, 3],
        [4, 1],
      ],
    ],
  ]);
});

test("NaN and Inf break a line", () => {
  plot([1, 2, NaN, 4, 3, Infinity, 2, 1]);
  expect(drawn("line", [1, 8, 1, 4])[0].map((piece) => piece.map(([x]) => x))).toEqual([
    [1, 2],
    [4, 5],
    [7, 8],
  ]);
});

test("a line is cut where it leaves the limits", () => {
  plot([0, 1e9], [0, 1e9]);
  axis([1, 3, 0, 2]);
  expect(drawn("line", [1, 3, 0, 2])).toEqual([
    [
      [
        [1, 1],
        [2, 2],
      ],
    ],
  ]);
});

test("lines take the colour order, which a named colour does not advance", () => {
  plot(
    [1, 2],
    "r--",
    [1, 2],
    [
      [1, 2],
      [3, 4],
    ],
  );
  const paths = groups("line").map((group) => elements("path", group)[0]);
  expect(paths.map((path) => path.stroke)).toEqual(["#ff0000", "#0072bd", "#d95319"]);
  expect(paths.map((path) => "stroke-dasharray" in path)).toEqual([true, false, false]);
});

test("a vector goes with a matrix's rows when only they are as long", () => {
  const lines = plot(
    [1, 2, 3],
    [
      [4, 5, 6],
      [7, 8, 9],
    ],
  );
  expect(lines.items.map((line) => [...line.YData.data])).toEqual([
    [4, 5, 6],
    [7, 8, 9],
  ]);
});

test("data of different lengths are refused with both sizes, and the old plot stays", () => {
  plot([1, 2]);
  expect(() => plot([1, 2, 3], [1, 2])).toThrow(/same length.*1×3 and 1×2/);
  expect(groups("line")).toHaveLength(1);
});

test("a plot replaces the last unless hold is on", () => {
  plot([1, 2]);
  plot([2, 1]);
  hold("on");
  plot([3, 3]);
  expect(groups("line")).toHaveLength(2);
});

test.each([
  [[1, 46], "0 5 10 15 20 25 30 35 40 45 50"],
  [[0, 6.28], "0 1 2 3 4 5 6 7"],
  [[-0.99, 0.99], "-1 -0.8 -0.6 -0.4 -0.2 0 0.2 0.4 0.6 0.8 1"],
  [[0, 11], "0 2 4 6 8 10 12"],
  [[5, 5], "4 4.2 4.4 4.6 4.8 5 5.2 5.4 5.6 5.8 6"],
  [[0, 3e5], "0 0.5 1 1.5 2 2.5 3 ×105"],
])("data over %j get the ticks %s", (y, ticks) => {
  plot(y);
  expect(texts(groups("yaxis")[0]).join(" ")).toBe(ticks);
});

test.each([
  [[]],
  [[NaN, NaN]],
  [[-1e308, 1e308]],
  [[1e-320, 2e-320]],
  [[1e16, 1e16 + 2]],
  [[1, 1 + 1e-13]],
  [[-Infinity, 0]],
])("the data %j give a picture with finite coordinates", (y) => {
  for (const draw of [plot, semilogy, stem]) {
    draw(y);
    expect(toSvg()).not.toMatch(/NaN|Infinity|undefined/);
  }
});

test("a logarithmic scale spaces powers of ten evenly and leaves out what is not positive", () => {
  semilogy([1, 10, 100, -1]);
  expect(ylim().toArray()).toEqual([[1, 100]]);
  expect(drawn("line", [1, 4, 0, 2])).toEqual([
    [
      [
        [1, 0],
        [2, 1],
        [3, 2],
      ],
    ],
  ]);
});

test("a logarithmic scale hugs data that are close together", () => {
  semilogy([2, 3]);
  expect(ylim().toArray()).toEqual([[2, 3]]);
});

test("the y limits follow the data inside the x limits, and an infinite limit follows the data", () => {
  plot([1, 2, 3, 100]);
  xlim([-Infinity, 3]);
  expect(axis().toArray()).toEqual([[1, 3, 1, 3]]);
});

test("stems, stairs and error bars stand at their points", () => {
  stem([1, 2], [2, -1]);
  expect(drawn("stem", [1, 2, -1, 2])[1]).toEqual([
    [
      [1, 0],
      [1, 2],
    ],
    [
      [2, 0],
      [2, -1],
    ],
  ]);
  stairs([1, 2], [3, 4]);
  expect(drawn("stair", [1, 2, 3, 4])).toEqual([
    [
      [
        [1, 3],
        [2, 3],
        [2, 4],
      ],
    ],
  ]);
  errorbar([1, 2], [2, 3], [1, 0.5], [0.5, 1]);
  expect(drawn("errorbar", [1, 2, 1, 4])[0]).toEqual([
    [
      [1, 1],
      [1, 2.5],
    ],
    [
      [2, 2.5],
      [2, 4],
    ],
  ]);
});

test("scatter maps values to the ends of the colormap, and takes a row of three as one colour", () => {
  scatter([1, 2], [1, 2], 36, [5, 9], "filled");
  expect(elements("path", groups("scatter")[0]).map((path) => path.fill)).toEqual(["#3e26a8", "#f9fb15"]);
  scatter([1, 2, 3], [1, 2, 3], [], [1, 0, 0]);
  expect(elements("path", groups("scatter")[0])).toMatchObject([{ fill: "none", stroke: "#ff0000" }]);
});

test("fplot draws a function over its interval", () => {
  const curve = fplot((x) => x * x, [-1, 3]);
  expect([xlim().toArray(), curve.YData.get(1001)]).toEqual([[[-1, 3]], 9]);
});

test("each side of yyaxis has its own limits", () => {
  yyaxis("left");
  plot([0, 1]);
  yyaxis("right");
  plot([0, 100]);
  const [left, right] = groups("line").map((group) => elements("path", group)[0].d);
  expect(right).toBe(left);
  expect(groups("yaxis").map((group) => texts(group).at(-1))).toEqual(["1", "100"]);
});

test("a million points keep their extremes in a small file", () => {
  const y = sin(colon(1, 1e6));
  y.data[654_321] = 5;
  plot(y);
  const [peak] = drawn("line", [0, 1, -1, 5])
    .flat(2)
    .sort((a, b) => b[1] - a[1]);
  expect(peak).toEqual([0.65, 5]);
  expect(toSvg().length).toBeLessThan(200_000);
});

test("points in no order stay under 5 MB too", () => {
  const [x, y] = [randn(1, 300_000), randn(1, 300_000)];
  plot(x, y, "-o");
  expect(toSvg().length).toBeLessThan(5e6);
});

test("the best place for a legend is clear of the data", () => {
  figure();
  plot([0, 1], [0, 1]);
  legend("rising", "Location", "best");
  const [frame] = elements("rect", groups("legend")[0]);
  expect([frame.x - plotBox().left, frame.y - plotBox().top]).toEqual([9, 9]);
  set(gca(), "XDir", "reverse");
  expect(pieces(elements("path", groups("line")[0])[0])[0][0][0]).toBe(plotBox().right);
});
