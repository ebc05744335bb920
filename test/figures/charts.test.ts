// What each chart holds follows from its definition.
import { toSvg } from "radbas";
import { run } from "radbas/port";
import { expect, test } from "vitest";
import { capture } from "../support/capture.ts";
import { expectNear } from "../support/gap.ts";
import { elements, groups, pieces, plotBox, texts } from "./picture.ts";

const drawn = (script) => capture(() => run(script, { workspace: true })).result.workspace.r;
const labelsOf = (script) => texts(toSvg(capture(() => run(script)).result.figures[0]));

test.each([
  [
    "ezplot draws where a formula of two variables is 0",
    "h = ezplot('x^2 + y^2 - 4', [-3 3]); r = [min(h.LevelList), max(h.LevelList), h.ZData(1)];",
    [0, 0, 14],
  ],
  ["ezplot draws a formula", "t = 9; h = ezplot('t^2 - 1', [0 2]); r = h.YData([1 end]);", [-1, 3]],
  [
    "fplot draws a named function, in a style",
    "h = fplot('cos', [0 pi], 'r'); r = h.YData([1 end]);",
    [1, -1],
  ],
  [
    "ezsurf takes its variables in alphabetical order",
    "h = ezsurf('y - 2*x', [0 1]); r = h.ZData(1, end);",
    -2,
  ],
  ["lsline fits the points", "scatter(1:3, [1 2 6]); h = lsline; r = diff(h.YData) / diff(h.XData);", 2.5],
  [
    "stem3 places a matrix on its grid",
    "h = stem3([5 6; 7 8]); r = [h.XData h.YData];",
    [1, 1, 2, 2, 1, 2, 1, 2],
  ],
  [
    "pareto stops at 95% of the total",
    "h = pareto([30 1 60 9], {'a' 'b' 'c' 'd'}); r = [h(1).YData h(2).YData];",
    [60, 30, 9, 60, 90, 99],
  ],
  [
    "plotmatrix has Y's columns in its rows",
    "h = plotmatrix([1 2; 3 4], [5; 6]); r = [size(h) h(2).XData h(2).YData];",
    [1, 2, 2, 4, 5, 6],
  ],
  [
    "spy marks what is not zero",
    "spy([0 1; 0 1; 1 0]); h = findobj(gca, 'Type', 'line'); r = [h.XData h.YData];",
    [1, 2, 2, 3, 1, 2],
  ],
  [
    "compass has an arrow for each point",
    "h = compass([3 0], [4 2]); r = [numel(h) h(1).RData(2) h(2).ThetaData(2)];",
    [2, 5, Math.PI / 2],
  ],
  [
    "bar3 has a handle for each column",
    "h = bar3([1 2; 3 4]); h(2).CData = h(2).ZData; r = [numel(h) max(h(2).CData(:))];",
    [2, 4],
  ],
  [
    "a regression is drawn with its data",
    "h = plot(fitlm([1; 2; 3], [1; 2; 6])); r = [h(1).YData h(2).YData([1 end])];",
    [1, 2, 6, 0.5, 5.5],
  ],
  [
    "step draws several systems",
    "step(tf(1, [1 1]), 'r', tf(2), 0:2); h = findobj(gca, 'Type', 'line'); r = [h(1).YData(2) h(2).Color];",
    [2, 1, 0, 0],
  ],
  ["ancestor finds the figure", "figure(3); a = ancestor(plot(1), 'figure'); r = a.Number;", 3],
  [
    "getframe keeps the figure as it was",
    "figure('Position', [0 0 400 300]); subplot(2, 2, 3); fill([0 1 1 0], [0 0 1 1], 'r'); f = getframe(gcf); clf; p = double(frame2im(f)); r = [size(p) p(70, 300, 2) squeeze(p(220, 120, :))'];",
    [300, 400, 3, 255, 255, 0, 0],
  ],
  [
    "sphere runs from pole to pole",
    "[x, y, z] = sphere(2); r = [x(2, :) y(2, :) z(:, 1)'];",
    [-1, 1, -1, 0, 0, 0, -1, 0, 1],
  ],
  [
    "trimesh has a face for each triangle",
    "h = trimesh([1 2 3], [0 1 0], [0 0 1], [4 5 6]); r = h.ZData(:)';",
    [4, 5, 6],
  ],
  [
    "cdfplot sums up its sample",
    "[~, s] = cdfplot([3 1 2]); r = [s.min s.max s.mean s.median s.std];",
    [1, 3, 2, 2, 1],
  ],
  [
    "gplotmatrix has a line for each group",
    "gplotmatrix([1; 2; 3], [4; 5; 6], [1; 2; 1]); h = findobj(gcf, 'Type', 'line'); r = [h.YData];",
    [5, 4, 6],
  ],
  ["cdfplot climbs to 1", "h = cdfplot([3 1]); r = [h.XData h.YData];", [1, 1, 3, 0, 0.5, 1]],
  ["histfit's curve spans three deviations", "h = histfit([1 2 3]); r = h(2).XData([1 end]);", [-1, 5]],
  ["qqplot sorts the sample", "h = qqplot([5 1 2]); r = [h(1).YData h(1).XData(2)];", [1, 2, 5, 0]],
  ["addpoints extends a line", "h = animatedline(1, 2); addpoints(h, [2 3], [4 8]); r = h.YData;", [2, 4, 8]],
  ["waterfall drops each row to the floor", "h = waterfall([1 2; 3 4]); r = h.ZData(:, 2)';", [1, 3, 4, 1]],
  [
    "trisurf lifts each corner",
    "h = trisurf([1 2 3], [0 1 0], [0 0 1], [4 5 6]); r = h.ZData(:)';",
    [4, 5, 6],
  ],
])("%s", (_, script, expected) => expectNear(drawn(script), expected, 1e-12));

test("datetick labels ticks with their dates", () => {
  const labels = labelsOf(
    "d = datenum(2020, [1 3], 1); plot(d, 1:2); xticks(d); datetick('x', 'mmm-yy', 'keepticks');",
  );
  expect(labels).toEqual(expect.arrayContaining(["Jan-20", "Mar-20"]));
});

test("plotfit names its four series", () => {
  const labels = labelsOf("plotfit(newgrnn(1:3, [2 1 4]), 1:3, [2 1 4]);");
  expect(labels).toEqual(expect.arrayContaining(["Targets", "Outputs", "Errors", "Fit"]));
});

const CONFUSION = "c = confusionchart([5 1 0; 0 2 2; 1 0 9], {'b' 'c' 'a'});";

test.each([
  ["", "abc", [9, 0, 2, 1, 5, 0, 0, 1, 2]],
  ["sortClasses(c, {'b' 'c' 'a'});", "bca", [5, 0, 1, 1, 2, 0, 0, 2, 9]],
  ["sortClasses(c, 'ascending-diagonal');", "cba", [2, 1, 0, 0, 5, 1, 2, 0, 9]],
  ["c.Normalization = 'row-normalized';", "abc", [0.9, 0, 0.5, 0.1, 5 / 6, 0, 0, 1 / 6, 0.5]],
])("a confusionchart's classes and values move together: %s", (change, classes, values) => {
  expect(drawn(`${CONFUSION} ${change} r = [c.ClassLabels{:}];`)).toBe(classes);
  expectNear(drawn(`${CONFUSION} ${change} r = c.NormalizedValues(:)';`), values, 1e-15);
});

test("a confusionchart's summaries give each class's right and wrong shares, also when they are set later", () => {
  const labels = labelsOf(
    "c = confusionchart([3 1; 0 4], 'RowSummary', 'row-normalized'); c.ColumnSummary = 'absolute';",
  );
  expect(labels.slice(6).join(" ")).toBe("3 1 75.0% 25.0% 4 100% 3 4 1");
});

test("a heatmap follows its properties, and a later plot replaces it", () => {
  const script =
    "h = heatmap({'u' 'v'}, {'p'}, [1 2]); h.XDisplayData = {'v' 'u'}; h.CellLabelFormat = '%.1f';";
  expect(labelsOf(`${script} h.ColorbarVisible = 'off';`)).toEqual(["v", "u", "p", "2.0", "1.0"]);
  expect(drawn(`${script} plot(1:3); r = get(gca, 'Type');`)).toBe("axes");
});

const svgOf = (script) => toSvg(capture(() => run(script)).result.figures[0]);

/** The points of the paths of the first plot of a type, as fractions of the plot box. */
function pointsIn(type, svg, { left, right, top, bottom }) {
  const scaled = ([x, y]) => [(x - left) / (right - left), (bottom - y) / (bottom - top)];
  return elements("path", groups(type, svg)[0]).map((path) => pieces(path).flat().map(scaled));
}

test("boxchart draws the quartiles, the whiskers and the outliers of each group", () => {
  const svg = svgOf("boxchart([2 2 2 2 2 2], [1 2 3 4 5 20]); ylim([0 20])");
  const heights = pointsIn("boxchart", svg, plotBox(svg)).map((path) => [
    ...new Set(path.map(([, y]) => Math.round(2000 * y) / 100)),
  ]);
  // The whiskers, the box, the median and the outlier.
  expect(heights).toEqual([[5, 1, 2], [2, 3.5, 5], [3.5], [20]]);
});

test.each([
  ["", [1, 0.5, 0.5, 0.75, 0.75, 0.5]],
  ["set(gca, 'ThetaZeroLocation', 'top', 'ThetaDir', 'clockwise')", [0.5, 1, 0.75, 0.5, 0.5, 0.75]],
])("polarplot places angles and radii, and reflects a negative one: %s", (change, expected) => {
  const svg = svgOf(`polarplot([0 pi/2 pi], [2 1 -1]); ${change}`);
  const [x, y, radius] = /d="M(\S+) (\S+)m-(\S+)/.exec(svg).slice(1).map(Number);
  const box = { left: x - radius, right: x + radius, top: y - radius, bottom: y + radius };
  expectNear(pointsIn("line", svg, box)[0].flat(), expected, 1e-3);
});

test("in three dimensions, the nearer of two patches is drawn last", () => {
  const fills = (azimuth) => {
    const script = `h = bar3([1 1]' * [1 1]); set(h, {'FaceColor'}, {'r'; 'b'}); view(${azimuth}, 30)`;
    const svg = toSvg(capture(() => run(script)).result.figures[0]);
    return groups("patch", svg).map((group) => elements("path", group)[0].fill);
  };
  expect([fills(-40), fills(40)]).toEqual([
    ["#0000ff", "#ff0000"],
    ["#ff0000", "#0000ff"],
  ]);
});
