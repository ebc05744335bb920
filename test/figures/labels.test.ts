import {
  bar,
  Cell,
  figure,
  hold,
  legend,
  plot,
  subplot,
  text,
  title,
  toSvg,
  xlabel,
  xticklabels,
  ylabel,
  yticklabels,
  yticks,
} from "radbas";
import { expect, test } from "vitest";
import { capture } from "../support/capture.ts";
import { elements, groups, plotBox, texts } from "./picture.ts";

test("users' text stays text, wherever it goes", () => {
  const hostile = '</text><script>alert("&")</script>';
  figure("Name", hostile);
  plot([1, 2]);
  title(`${hostile}\u0000`, "FontName", hostile);
  legend(hostile);
  xticklabels(hostile);
  xlabel('\\color{red" onload="x}a');
  expect(toSvg()).not.toMatch(/<script|onload/);
  expect(texts(groups("title")[0])).toEqual([hostile]);
});

test("TeX gives symbols, subscripts and superscripts", () => {
  title("\\sigma_1 R^{2}");
  const spans = elements("tspan");
  expect(texts(groups("title")[0])).toEqual(["σ1 R2"]);
  expect(spans.map(({ text, dy }) => [text, Math.sign(dy)])).toEqual([
    ["1", 1],
    [" R", -1],
    ["2", -1],
  ]);
});

test.each([["C:\\data\\x_1"], ["a_{b"], ["50%^"]])("%s is not TeX, so it is shown as it is", (words) => {
  title(words);
  expect(texts(groups("title")[0])).toEqual([words]);
});

test("a cell array is several lines above the plot box, inside the figure", () => {
  plot([1, 2]);
  title(Cell.column(["one", "two", 3]));
  const lines = elements("text", groups("title")[0]);
  expect(lines.map((line) => line.text)).toEqual(["one", "two", "3"]);
  expect(lines[0].y).toBeGreaterThan(lines[0]["font-size"]);
  expect(lines[2].y).toBeLessThan(plotBox().top);
});

test("a legend has a full em for each Chinese character", () => {
  plot(
    [1, 2],
    [
      [1, 2],
      [3, 4],
    ],
  );
  legend("真实值", "神经网络的拟合值");
  const [frame] = elements("rect", groups("legend")[0]);
  const label = elements("text", groups("legend")[0])[1];
  expect(label.x + 8 * label["font-size"]).toBeLessThan(frame.x + frame.width);
  expect(frame.x + frame.width).toBeLessThan(plotBox().right);
});

test("a legend outside takes its room from the axes", () => {
  plot([1, 2]);
  legend("a rather long name", "Location", "eastoutside");
  const [frame] = elements("rect", groups("legend")[0]);
  expect(frame.x).toBeGreaterThan(plotBox().right);
  expect(frame.x + frame.width).toBeLessThan(560);
});

test("a legend warns of extra labels, gains later plots, and can be removed", () => {
  plot([1, 2]);
  expect(capture(() => legend("Position", "Speed")).err).toMatch(/extra legend entries/);
  hold("on");
  plot([2, 1]);
  expect(texts(groups("legend")[0])).toEqual(["Position", "data1"]);
  legend("off");
  expect(groups("legend")).toEqual([]);
});

test("wide tick labels push the plot box in, and the label stays in the figure", () => {
  plot([1, 2]);
  yticks([1, 2]);
  yticklabels(Cell.row(["внутреннее кольцо", "正常"]));
  ylabel("state");
  const label = elements("text", groups("yaxis")[0]).at(-1);
  expect(plotBox().left).toBeGreaterThan(140);
  expect(label.x).toBeGreaterThan(label["font-size"]);
});

test("tick labels that would overlap are turned", () => {
  bar(Cell.row(Array.from({ length: 8 }, (_, k) => `a long name ${k}`)), [1, 2, 3, 4, 5, 6, 7, 8]);
  const labels = elements("text", groups("xaxis")[0]);
  expect(labels.filter((label) => label.transform?.startsWith("rotate(-45"))).toHaveLength(8);
});

test("subplots stand where MATLAB puts them, and are found again", () => {
  const first = subplot(2, 2, 1);
  subplot(224);
  expect([...first.Position.data].map((x) => +x.toFixed(4))).toEqual([0.13, 0.5838, 0.3347, 0.3412]);
  expect(subplot(2, 2, 1)).toBe(first);
  subplot(2, 1, 1);
  expect(groups("axes")).toHaveLength(2);
});

test("several points each take their own text", () => {
  plot([0, 1], [0, 1]);
  text([0, 1], [0.5, 0.5], Cell.row(["a", "b"]));
  expect(elements("text", groups("text")[0])).toMatchObject([
    { text: "a", x: plotBox().left },
    { text: "b", x: plotBox().right },
  ]);
});
