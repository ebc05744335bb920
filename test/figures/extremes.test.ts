import { axis, bar, clf, colorbar, contourf, loglog, pcolor, plot, semilogy, toSvg, ylim } from "radbas";
import { expect, test } from "vitest";
import { groups, texts } from "./picture.ts";

const VALUES = [
  -Number.MAX_VALUE,
  -1e-300,
  0,
  Number.MIN_VALUE,
  1e-300,
  1,
  1 + Number.EPSILON,
  Number.MAX_VALUE,
  Infinity,
];
const PAIRS = VALUES.flatMap((low, k) => VALUES.slice(k + 1).map((high) => [low, high]));

const CHARTS = {
  plot,
  semilogy,
  bar,
  loglog: (pair) => loglog(pair, pair),
  contourf: (pair) => contourf([pair, pair]),
  colorbar: (pair) => colorbar(pcolor([pair, pair]).axes),
  "axis equal": (pair) => axis(plot(pair, pair).axes, "equal"),
  "logarithmic limits": (pair) => ylim(semilogy([1, 2]).axes, pair),
};

test.for(Object.keys(CHARTS))("%s draws any two doubles, with finite coordinates", (name) => {
  for (const pair of PAIRS) {
    clf();
    CHARTS[name](pair);
    expect(toSvg().replace(/href="[^"]*"/g, ""), String(pair)).not.toMatch(/NaN|Infinity/);
  }
});

test("the smallest numbers get rulers of their own size", () => {
  semilogy([0, 1e-300]);
  expect(texts(groups("yaxis")[0])).toEqual(["10-301", "10-300", "10-299"]);
  plot([0, 1e-300]);
  expect([[...ylim().data], texts(groups("yaxis")[0]).at(-1)]).toEqual([[0, 1e-300], "×10-300"]);
});
