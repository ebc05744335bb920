// The ticks follow from the calendar.
import { toSvg } from "radbas";
import { expect, test } from "vitest";
import { runText } from "../support/scripts.ts";
import { texts } from "./picture.ts";

const labelsOf = (script) => texts(toSvg(runText(script).figures[0]));

test.each([
  ["plot(datetime(2024, 1, 1) + calmonths(0:12), 1:13)", ["Jan 2024", "Jul 2024", "Jan 2025"]],
  ["stem(datetime(2001:2020, 1, 1), 1:20)", ["2005", "2020"]],
  ["scatter(datetime(2024, 3, 5, 0:23, 0, 0), 1:24)", ["06:00", "18:00"]],
  [
    "t = datetime(2024, 3, 1:30); plot(t, 1:30); xlim(t([2 5])); xline(t(3)); xtickformat('d/M')",
    ["2/3", "5/3"],
  ],
  ["plot(1:3, hours([0 1 2]))", ["0.5 hrs", "2 hrs"]],
  ["bar(categorical({'RBF', 'GRNN'}), [2 1])", ["GRNN", "RBF"]],
  ["barh(categorical({'RBF', 'GRNN'}), [2 1])", ["GRNN", "RBF"]],
  ["histogram(categorical({'a', 'b', 'a'}))", ["a", "b"]],
  ["confusionchart(categorical({'no', 'yes'}), categorical({'no', 'no'}))", ["no", "yes"]],
])("%s", (script, expected) => expect(labelsOf(script)).toEqual(expect.arrayContaining(expected)));

test("the categories of a second plot join those of the first", () => {
  const script =
    "plot(categorical({'b', 'c'}), 1:2); hold on; h = plot(categorical({'a', 'c'}), 1:2); x = h.XData;";
  expect([...runText(script).workspace.x]).toEqual([3, 2]);
});
