// Expected shapes follow from the data. hist's counts and the colormaps' rows are Octave's.
import {
  axis,
  bar,
  barh,
  boxplot,
  colon,
  colorbar,
  colormap,
  contour,
  contourf,
  fill,
  findobj,
  hist,
  histogram,
  hold,
  hot,
  image,
  imagesc,
  jet,
  mesh,
  meshgrid,
  peaks,
  pie,
  plot3,
  plotconfusion,
  plotregression,
  plus,
  set,
  shading,
  surf,
  times,
  toSvg,
  view,
} from "radbas";
import { expect, test } from "vitest";
import { drawn, elements, groups, imageColors, texts } from "./picture.ts";

test("bars are 0.8 wide, stacks pile up, and barh turns them", () => {
  bar([2, 4]);
  expect(drawn("bar", axis().data)[0][1]).toEqual([
    [1.6, 0],
    [1.6, 4],
    [2.4, 4],
    [2.4, 0],
  ]);
  const { items } = bar(
    [
      [1, 2],
      [3, 4],
    ],
    "stacked",
  );
  expect(items[1].YEndPoints.toArray()).toEqual([[3, 7]]);
  barh([2, 4]);
  expect(drawn("bar", axis().data)[0][0]).toEqual([
    [0, 0.6],
    [2, 0.6],
    [2, 1.4],
    [0, 1.4],
  ]);
});

test("hist counts a value on an edge in the lower bin, and draws only as a statement", () => {
  const [counts, centres] = hist.outputs(2, [1, 2, 2, 3, 5, NaN], 4);
  expect([counts.toArray(), centres.toArray()]).toEqual([[[3, 1, 0, 1]], [[1.5, 2.5, 3.5, 4.5]]]);
  expect(() => toSvg()).toThrow(/no figure/);
  hist.outputs(0, [1, 2, 2, 3, 5], 4);
  expect(drawn("patch", axis().data)[0][0]).toEqual([
    [1, 0],
    [1, 3],
    [2, 3],
    [2, 0],
  ]);
});

test("a histogram follows changes to its binning", () => {
  const h = histogram([0.5, 1.5, 1.6, 3.5], [0, 2, 4]);
  expect(h.Values.toArray()).toEqual([[3, 1]]);
  h.Normalization = "probability";
  expect(h.Values.toArray()).toEqual([[0.75, 0.25]]);
});

test("a polygon is filled through its corners", () => {
  fill([0, 1, 0], [0, 0, 1], "g", "FaceAlpha", 0.5);
  expect(drawn("patch", [0, 1, 0, 1])).toEqual([
    [
      [
        [0, 0],
        [1, 0],
        [0, 1],
      ],
    ],
  ]);
  expect(elements("path", groups("patch")[0])).toMatchObject([{ fill: "#00ff00", "fill-opacity": 0.5 }]);
});

test("an image has its first row on top, unless its y runs backwards", () => {
  imagesc([
    [0, 1],
    [2, 3],
  ]);
  colormap([
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
    [0, 0, 0],
  ]);
  const corners = (at) => [at(0.1, 0.1), at(0.9, 0.1), at(0.1, 0.9)];
  expect(corners(imageColors())).toEqual(["#ff0000ff", "#00ff00ff", "#0000ffff"]);
  image(
    [1, 2],
    [2, 1],
    [
      [1, 2],
      [3, 4],
    ],
  );
  expect(corners(imageColors())).toEqual(["#0000ffff", "#000000ff", "#ff0000ff"]);
});

test("a colorbar spans the colour limits", () => {
  imagesc([[0, 10]]);
  colorbar();
  const [bar] = groups("colorbar");
  expect([texts(bar)[0], texts(bar).at(-1), imageColors(bar)(0, 0)]).toEqual(["0", "10", "#f9fb15ff"]);
});

test("jet and hot have their usual rows", () => {
  expect(jet(8).toArray().slice(0, 3)).toEqual([
    [0, 0, 1],
    [0, 0.5, 1],
    [0, 1, 1],
  ]);
  expect(hot(8).toArray().slice(-3)).toEqual([
    [1, 1, 0],
    [1, 1, 0.5],
    [1, 1, 1],
  ]);
});

test("the contour of x² + y² at 1 is the unit circle", () => {
  const [X, Y] = meshgrid.outputs(2, colon(-2, 0.05, 2), colon(-1.5, 0.05, 1.5));
  const [[level, ...x], [count, ...y]] = contour(X, Y, plus(times(X, X), times(Y, Y)), [1, 1]).toArray();
  expect([level, count]).toEqual([1, x.length]);
  for (const k of x.keys()) expect(Math.hypot(x[k], y[k])).toBeCloseTo(1, 2);
});

test("a filled contour has a band for each level, and no line along the border", () => {
  contourf(
    [
      [0, 2],
      [0, 2],
    ],
    1,
  );
  const [low, high, line] = drawn("contour", [1, 2, 1, 2]).map((path) =>
    [...new Set(path.flat().map(([x]) => x))].sort(),
  );
  expect([low, high, line]).toEqual([[1, 2], [1.5, 2], [1.5]]);
});

test("surfaces that cross hide each other, whichever is drawn first", () => {
  set(
    surf([
      [0, 1],
      [0, 1],
    ]),
    "FaceColor",
    "r",
  );
  hold("on");
  set(
    surf([
      [1, 0],
      [1, 0],
    ]),
    "FaceColor",
    "b",
  );
  view(2);
  expect([imageColors()(0.25, 0.4), imageColors()(0.75, 0.4)]).toEqual(["#0000ffff", "#ff0000ff"]);
});

test("a surface hides the markers behind it, and NaN leaves a hole", () => {
  mesh([
    [0, 0, 0],
    [0, 0, NaN],
  ]);
  hold("on");
  plot3([1.3, 1.7, 2.5], [1.5, 1.5, 1.5], [1, -1, -1], "o");
  view(2);
  expect(drawn("line", axis().data)[0].flat()).toEqual([
    [2.5, 1.5],
    [1.3, 1.5],
  ]);
  expect(imageColors()(0.75, 0.4)).toBe("#00000000");
});

test("a surface opens in the default 3-D view, and 300×300 stays under 5 MB", () => {
  surf(peaks(300));
  shading("interp");
  expect(view.outputs(2)).toEqual([-37.5, 30]);
  expect(groups("zaxis")).toHaveLength(1);
  expect(toSvg().length).toBeLessThan(5e6);
  expect(() =>
    surf(
      [1, 2, 3],
      [1, 2],
      [
        [1, 2],
        [3, 4],
        [5, 6],
      ],
    ),
  ).toThrow(/a row for each y/);
});

test("plotconfusion puts outputs down and targets across", () => {
  plotconfusion(
    [
      [1, 1, 1, 0],
      [0, 0, 0, 1],
    ],
    [
      [1, 1, 0, 0],
      [0, 0, 1, 1],
    ],
  );
  expect(texts(groups("text")[0]).join(" ")).toBe(
    "2 50.0% 0 0.0% 100% 0.0% 1 25.0% 1 25.0% 50.0% 50.0% 66.7% 33.3% 100% 0.0% 75.0% 25.0%",
  );
});

test("plotregression states R and the fitted line", () => {
  plotregression([1, 2, 3], [3, 5, 7], "Test");
  expect(texts()).toEqual(expect.arrayContaining(["Test: R=1", "Output ~= 2*Target + 1"]));
});

test("a pie labels its shares, and a box plot finds its outliers", () => {
  pie([1, 3]);
  expect(texts()).toEqual(["25%", "75%"]);
  boxplot([1, 2, 3, 4, 5, 40]);
  expect(["Median", "Outliers"].map((tag) => findobj("Tag", tag).YData.get(1))).toEqual([3.5, 40]);
});
