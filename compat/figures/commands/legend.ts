import { type Multiple, multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { toInteger, toText } from "../../language/values/convert.ts";
import { classOf, countOf, isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { Axes } from "../model/axes.ts";
import type { Graphic } from "../model/graphic.ts";
import { type Handles, handleColumn } from "../model/graphic-array.ts";
import { hasIcon, Legend, MOST_ENTRIES } from "../model/legend.ts";
import type { Settings } from "../model/properties.ts";
import { toLines } from "../model/readers.ts";
import { currentAxes } from "./desktop.ts";
import { applyOptions } from "./options.ts";
import { isHandles, isWord, takeAxes, toGraphics } from "./targets.ts";

/** Among separate labels, these words start the properties. */
const PROPERTY: RegExp =
  /^(location|orientation|numcolumns|font(size|name|weight|angle)|(text|edge)?color|box|interpreter|position|units|linewidth|autoupdate|itemtokensize|visible|tag)$/i;

const ACTIONS: Readonly<Record<string, Settings>> = {
  show: { Visible: "on" },
  on: { Visible: "on" },
  hide: { Visible: "off" },
  boxon: { Box: "on" },
  boxoff: { Box: "off" },
};

/** The locations that old scripts give as a last number, from -1 to 4. */
const NUMBERED: readonly string[] = [
  "northeastoutside",
  "best",
  "northeast",
  "northwest",
  "southwest",
  "southeast",
];

/** Whether a name and the value after it are a property, and not two labels such as 'Position', 'Speed'. */
function startsProperties(name: Value, value: Value | undefined): boolean {
  if (!isText(name) || value === undefined || !PROPERTY.test(toText(name, "legend"))) return false;
  return !isText(value) || !/^(position|fontsize|linewidth|numcolumns)$/i.test(toText(name, "legend"));
}

/** Removes the labels from the arguments, and gives them. */
function takeLabels(args: Value[]): string[] {
  const isList = args.length > 0 && !isText(args[0]) && classOf(args[0]) !== "double";
  const end = args.findIndex(
    (arg, k) => classOf(arg) === "double" || (k > 0 && startsProperties(arg, args[k + 1])),
  );
  const isAllProperties = args.length % 2 === 0 && isWord(args[0], "location");
  const count = isAllProperties ? 0 : isList && isText(args[1]) ? 1 : end < 0 ? args.length : end;
  return args.splice(0, count).flatMap((labels) => toLines(labels, "legend: each label"));
}

function showLegend(args: Value[]): Legend {
  const named = args[0] instanceof Axes ? takeAxes("legend", args) : undefined;
  const chosen = isHandles(args[0]) ? toGraphics(args.splice(0, 1)[0], "legend: the plots") : undefined;
  const axes = named ?? chosen?.[0]?.axes ?? currentAxes();
  const isNew = axes.legend === undefined || axes.legend.isDeleted;
  const key = !isNew && axes.legend ? axes.legend : new Legend(axes);
  axes.legend = key;
  if (args.length === 1 && isWord(args[0], "off")) {
    key.delete();
    return key;
  }
  const action = args.length === 1 ? Object.keys(ACTIONS).find((word) => isWord(args[0], word)) : undefined;
  const labels = action ? [] : takeLabels(args);
  const plots = chosen ?? axes.children.filter(hasIcon);
  if (labels.length > plots.length)
    warn("Ignoring extra legend entries.", "MATLAB:legend:IgnoringExtraEntries");
  if (isNew || chosen || labels.length > 0)
    key.list(labels.length > 0 ? plots.slice(0, labels.length) : plots, labels);
  if (key.entries.length > MOST_ENTRIES)
    warn(`The legend shows only its first ${MOST_ENTRIES} entries.`, "MATLAB:legend:CapMaxLegendEntries");
  if (action) return key.put(ACTIONS[action]);
  if (args.length % 2 === 1 && classOf(args[0]) === "double" && countOf(args[0]) === 1) {
    key.put({ Location: NUMBERED[toInteger(args.shift(), "legend: the location", -1) + 1] });
  }
  return applyOptions("legend", key, args);
}

type Results = [legend: Graphic, icons: Handles, plots: Handles, labels: Cell<string>];

/**
 * Names the plots of an axes: `legend('a', 'b')`, `legend({'a', 'b'})` or `legend(handles, ...)`, then
 * properties such as `'Location', 'best'`. Without labels it shows each plot's `DisplayName`. It also takes
 * `'off'`, `'hide'`, `'show'`, `'boxoff'` and `'boxon'`.
 * @command
 * @gathers
 */
export const legend: Multiple<Value[], Results> = multiple("legend", (_, ...args): Results => {
  const key = showLegend(args);
  const { entries } = key;
  return [
    key,
    handleColumn([]),
    handleColumn(entries.map((entry) => entry.plot)),
    Cell.row(entries.map((entry) => entry.name)),
  ];
});
