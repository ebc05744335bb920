// What each chart holds follows from its definition.
import { toSvg } from "radbas";
import { run } from "radbas/port";
import { expect, test } from "vitest";
import { capture } from "../support/capture.ts";
import { expectNear } from "../support/gap.ts";
import { texts } from "./picture.ts";

const drawn = (script) => capture(() => run(script, { workspace: true })).result.workspace.r;
const labelsOf = (script) => texts(toSvg(capture(() => run(script)).result.figures[0]));

test.each([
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
