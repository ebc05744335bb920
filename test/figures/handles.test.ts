import {
  assign,
  close,
  delete_,
  field,
  figure,
  findobj,
  gca,
  gcf,
  get,
  hold,
  index,
  ishandle,
  newgrnn,
  plot,
  set,
  toSvg,
  view,
  waitbar,
} from "radbas";
import { expect, test } from "vitest";
import { elements, groups, texts } from "./picture.ts";

const widths = () => groups("line").map((group) => elements("path", group)[0]["stroke-width"]);

test("a property is set as in JavaScript, by assignment or by set, in any letter case", () => {
  const lines = plot([
    [1, 2, 3],
    [4, 5, 6],
  ]);
  lines.LineWidth = 3;
  assign(lines, [2], "LineWidth", 6);
  set(index(lines, 3), "linew", 1.5);
  expect(widths()).toEqual([4, 8, 2]);
  expect(get(lines, "LINEWIDTH").items).toEqual([3, 6, 1.5]);
});

test("the parts of an axes are reached through it", () => {
  plot([1, 2]);
  assign(gca(), "Title", "String", "top");
  assign(gca(), "XAxis", "Limits", [0, 5]);
  expect(texts(groups("title")[0])).toEqual(["top"]);
  expect([gca().XLim.toArray(), get(gca(), "XLimMode")]).toEqual([[[0, 5]], "manual"]);
});

test("a property that is not drawn is kept and changes nothing", () => {
  const line = plot([1, 2], "LineJoin", "round");
  const before = toSvg();
  set(gcf(), "NumberTitle", "off", "PaperPositionMode", "auto");
  assign(line, "Annotation", "LegendInformation", "IconDisplayStyle", "off");
  expect([toSvg(), get(gcf(), "numbertitle")]).toEqual([before, "off"]);
});

test("a bad value is refused by name", () => {
  expect(() => plot([1, 2], "Color", [255, 0, 0])).toThrow(/line's Color must be a colour/);
  expect(() => set(gca(), "XLim", [2, 1])).toThrow(/two increasing numbers/);
  expect(() => plot([1, 2], "LineWidth")).toThrow(/plot: .*its value/);
});

test("a plot keeps its own copy of the data", () => {
  const y = new Float64Array([1, 2]);
  const line = plot(y);
  y[0] = 9;
  get(line, "YData").data[1] = 9;
  expect(field(line, "YData").toArray()).toEqual([[1, 2]]);
});

test("figures are numbered, found again and closed", () => {
  const [one, five] = [figure(), figure(5)];
  expect([figure().Number, figure(5)]).toEqual([2, five]);
  close(2, 5);
  expect([gcf(), ishandle(five), ishandle(1)]).toEqual([one, false, true]);
});

test("delete removes a plot, and closes a figure", () => {
  const first = figure();
  delete_(plot([1, 2]));
  delete_(figure());
  expect([gcf(), groups("line")]).toEqual([first, []]);
});

test("a figure's position sets the picture's size, in its units", () => {
  figure("Units", "inches", "Position", [0, 0, 4, 2]);
  expect(toSvg()).toContain('width="384" height="192"');
  expect(get(0, "ScreenSize").toArray()).toEqual([[1, 1, 1920, 1080]]);
});

test("defaults set on a figure apply to later plots", () => {
  set(gcf(), "DefaultLineLineWidth", 3);
  plot([1, 2]);
  expect(widths()).toEqual([4]);
});

test("findobj finds by property, newest first", () => {
  hold("on");
  const lines = [plot([1, 2], "r"), plot([2, 1], "b")];
  expect(findobj(gca(), "Type", "line").items).toEqual(lines.toReversed());
  expect(findobj("Color", "r")).toBe(lines[0]);
});

test("view of a network and a waitbar open no figure", () => {
  view(newgrnn([0, 1], [0, 1]));
  close(waitbar(1, waitbar(0, "working")));
  expect(() => toSvg()).toThrow(/no figure/);
});
