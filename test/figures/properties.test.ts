// Names and defaults are from memory of MATLAB. Lengths are checked against what the SVG shows.
import { toSvg } from "radbas";
import { expect, test } from "vitest";
import { expectNear } from "../support/gap.ts";
import { runText } from "../support/scripts.ts";
import { elements, groups, imageColors, plotBox, texts } from "./picture.ts";

function drawn(script) {
  const { workspace, figures } = runText(script);
  return { ...workspace, svg: figures[0] && toSvg(figures[0]) };
}

test.for([
  ["plot(1:3, 'LineWidht', 2)", /line has no property 'LineWidht'. Did you mean LineWidth\?/],
  ["h = plot(1:3); h.Colour = 'r';", /'Colour'/],
  ["get(gca, 'XLimt')", /'XLimt'/],
  ["figure('NumberTitel', 'off')", /NumberTitle/],
  ["title('a', 'FontSzie', 9)", /FontSize/],
  ["legend(plot(1:3), {'a'}, 'Locaton', 'best')", /Location/],
  ["plot(1:3, 'BarWidth', 1)", /'BarWidth'/],
  ["set(gca, 'Font', 9)", /short for FontName or FontSize/],
  ["confusionchart([1 2; 3 4], 'RowSumary', 'absolute')", /RowSummary/],
  ["set(0, 'DefaultAxesFontSzie', 9)", /FontSize/],
  ["set(0, 'DefaultAxisFontSize', 9)", /DefaultAxisFontSize/],
  ["get(gca, 'CameraPosition')", /does not compute the axes's CameraPosition/],
  ["set(gca, 'TightInset', [0 0 0 0])", /read-only/],
  ["h = plot(1:3); figure; set(h, 'Parent', gca)", /another parent/],
])("%s is refused", ([script, message]) => expect(() => runText(script)).toThrow(message));

test.for([
  "figure('NumberTitle', 'off', 'MenuBar', 'none', 'Renderer', 'painters', 'InvertHardcopy', 'off', 'WindowState', 'maximized')",
  "set(gca, 'Layer', 'top', 'LooseInset', get(gca, 'TightInset'), 'XTickLabelMode', 'auto', 'CameraPosition', [1 2 3], 'FontUnits', 'points')",
  "ax = gca; ax.Toolbar.Visible = 'off'; ax.YAxis.Exponent = 0; ax.XAxis.MinorTickValues = 1:3; ax.XLabel.String = 'x';",
  "plot(1:3, 'linew', 2, 'markerf', 'r', 'LineSmoothing', 'on', 'EraseMode', 'xor', 'UserData', {1}, 'Clipping', 'off')",
  "plot(1:3); l = legend('a'); l.ItemTokenSize(1) = 10; l.Title.String = 't'; set(l, 'FontUnits', 'points')",
  "c = colorbar; set(c, 'YTick', [0 1], 'TickDirection', 'out', 'AxisLocation', 'in'); c.Label.String = 'z';",
  "scatter(1:3, 1:3, 'MarkerEdgeAlpha', 0.5, 'XJitter', 'rand'); b = bar(1:3, 'ShowBaseLine', 'off'); b.BaseLine.LineStyle = ':';",
  "surf(peaks(3), 'FaceLighting', 'gouraud', 'MeshStyle', 'row'); contour(peaks(5), 'LabelSpacing', 99); fplot(@sin, 'MeshDensity', 9)",
  "xline(1, '-', 'a', 'LabelVerticalAlignment', 'bottom'); annotation('textbox', 'FitBoxToText', 'on', 'Margin', 2);",
  "t = tiledlayout(1, 2, 'TileSpacing', 'compact', 'Padding', 'tight'); t.XLabel.String = 'x'; a = nexttile; a.Layout.Tile = 1;",
  "set(groot, 'defaultUicontrolFontSize', 9, 'defaultAxesToolbarVisible', 'off', 'defaultTextboxshapeFontSize', 9); text(0, 0, 'a')",
  "set(0, 'DefaultLineMarkerSize', 9, 'DefaultColorbarFontSize', 9); annotation('line'); colorbar",
])("MATLAB's own properties are accepted: %s", (script) => expect(drawn(script).svg).toMatch(/^<svg/));

test.for([
  ["r = get(gcf, 'PaperPosition');", [4 / 3, 3.3125, 35 / 6, 4.375]],
  ["set(gcf, 'PaperUnits', 'centimeters', 'PaperType', 'a4'); r = get(gcf, 'PaperSize');", [21, 29.7]],
  ["set(gcf, 'PaperSize', [4 6], 'PaperOrientation', 'landscape'); r = get(gcf, 'PaperSize');", [6, 4]],
  [
    "set(gcf, 'PaperUnits', 'normalized', 'PaperPosition', [0 0 1 0.5], 'PaperUnits', 'inches'); r = get(gcf, 'PaperPosition');",
    [0, 0, 8.5, 5.5],
  ],
  ["set(gca, 'OuterPosition', [0.5 0 0.5 1]); r = get(gca, 'Position');", [0.565, 0.11, 0.3875, 0.815]],
  ["r = get(0, 'ScreenPixelsPerInch');", 96],
  ["r = double([isprop(gca, 'XLim') isprop(gcf, 'numbertitle') isprop(gca, 'LineWidht')]);", [1, 1, 0]],
  ["c = get(groot, 'DefaultAxesColorOrder'); r = c(1, :);", [0, 0.447, 0.741]],
  ["a = annotation('arrow', 'X', [0.1 0.4]); a.Y = [0.9 0.5]; r = a.Position;", [0.1, 0.9, 0.3, -0.4]],
  [
    "a = [subplot(211) subplot(212)]; linkaxes(a, 'x'); xlim(a(1), [2 5]); r = [xlim(a(2)) ylim(a(2))];",
    [2, 5, 0, 1],
  ],
  ["axis([0 10 0 4]); t = text(5, 1, 'a'); t.Units = 'normalized'; r = t.Position;", [0.5, 0.25, 0]],
  ["[~, h] = contour([0 1; 1 2], 'LevelStep', 0.75); r = h.LevelList;", [0, 0.75, 1.5]],
  ["h = plot(eye(3)); uistack(h(1), 'top'); c = get(gca, 'Children'); r = c(1).YData;", [1, 0, 0]],
  [
    "h = plot(eye(3)); set(gca, 'Children', h([2 1 3])); c = get(gca, 'Children'); r = c(1).YData;",
    [0, 1, 0],
  ],
  [
    "plot(1:3); t = title('a'); l = legend; fontsize(gcf, 14, 'points'); r = [t.FontSize l.FontSize get(gca, 'FontSize')];",
    [14, 14, 14],
  ],
  [
    "t = title('a'); x = text(0, 0, 'b'); fontsize('scale', 2); r = [t.FontSize x.FontSize get(gca, 'FontSize')];",
    [22, 20, 20],
  ],
])("%s", ([script, expected]) => expectNear(drawn(script).r, expected, 1e-12));

test("a text's Extent is the rectangle that it is drawn in, in its units", () => {
  const { e, p, svg } = drawn(
    "axis([0 10 0 4]); t = text(2, 1, 'Label'); e = t.Extent; t.Units = 'pixels'; p = t.Extent;",
  );
  const [{ textLength }] = elements("text", groups("text", svg)[0]);
  const { left, right } = plotBox(svg);
  expectNear(
    e.data.filter((_, k) => k % 2 === 0),
    [2, (10 * textLength) / (right - left)],
    1e-3,
  );
  expectNear(e.data[1] + e.data[3] / 2, 1);
  expect(p.data[2]).toBeCloseTo(textLength, 1);
});

test("TightInset is the room that the labels take, so an axes that is given just that keeps its place", () => {
  const { t, svg } = drawn(`plot(1:3); xlabel x; ylabel y; title T; t = get(gca, 'TightInset');
    set(gca, 'Position', [t(1:2) + 0.02, 0.96 - t(1:2) - t(3:4)]);`);
  const { left, top } = plotBox(svg);
  expect(Math.min(t.data[0] * 560, t.data[1] * 420)).toBeGreaterThan(30);
  expect(Math.abs(left - (t.data[0] + 0.02) * 560) + Math.abs(top - (t.data[3] + 0.02) * 420)).toBeLessThan(
    1.01,
  );
});

test("a legend's Position is where it is drawn, and a label goes where its Position says", () => {
  const { p, svg } = drawn(`plot(0:2, 0:2); p = get(legend('a', 'Location', 'southwest'), 'Position');
    x = xlabel('x'); x.Position(1) = 2;`);
  const [frame] = elements("rect", groups("legend", svg)[0]);
  expectNear(
    p.data,
    [frame.x / 560, 1 - (frame.y + frame.height) / 420, frame.width / 560, frame.height / 420],
    1e-3,
  );
  expect(elements("text", svg).find(({ text }) => text === "x").x).toBeCloseTo(plotBox(svg).right, 1);
});

test("IconDisplayStyle keeps a plot out of the legend", () => {
  const { svg } = drawn(
    "h = plot(eye(2)); h(1).Annotation.LegendInformation.IconDisplayStyle = 'off'; legend show",
  );
  expect(texts(groups("legend", svg)[0])).toEqual(["data1"]);
});

test("AlphaData clears the pixels of an image", () => {
  const colorAt = imageColors(drawn("x = [1 NaN]; imagesc(x, 'AlphaData', ~isnan(x))").svg);
  expect([colorAt(0.25, 0.5).slice(-2), colorAt(0.75, 0.5).slice(-2)]).toEqual(["ff", "00"]);
});
