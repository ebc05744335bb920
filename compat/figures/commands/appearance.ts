/** The look of an axes as a whole. */
import { toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Instance } from "../../language/values/instance.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { rulerLimits } from "../geometry/rulers.ts";
import type { Axes } from "../model/axes.ts";
import { Graphic } from "../model/graphic.ts";
import { toRow, toSwitch } from "../model/readers.ts";
import { VIEW_3D } from "./add-plot.ts";
import { checkSpent } from "./options.ts";
import { takeAllAxes, takeAxes, takeWord } from "./targets.ts";

/** Turns grid lines `'on'` or `'off'`, or toggles the `'minor'` ones. Alone, it toggles. */
export function grid(...args: Value[]): void {
  for (const axes of takeAllAxes("grid", args)) {
    const rest = [...args];
    const name = takeWord(rest, "minor") ? "MinorGrid" : "Grid";
    const state = toSwitch(rest[0] ?? !axes.rulers[0].isOn(name), "grid: the state");
    for (const ruler of new Set([...axes.rulers, ...axes.sides])) {
      ruler.put(state === "off" ? { MinorGrid: state, [name]: state } : { [name]: state });
    }
  }
}

/** Turns the outline of the axes `'on'` or `'off'`. Alone, it toggles. */
export function box(...args: Value[]): void {
  for (const axes of takeAllAxes("box", args))
    axes.put({ Box: toSwitch(args[0] ?? !axes.isOn("Box"), "box: the state") });
}

function fitLimits(axes: Axes, LimitMethod: string | undefined): void {
  for (const ruler of axes.rulers) ruler.put({ Limits: undefined, LimitMethod });
  axes.shareLimits();
}

const MODES = {
  on: (axes: Axes) => axes.put({ Visible: "on" }),
  off: (axes: Axes) => axes.put({ Visible: "off" }),
  auto: (axes: Axes) => fitLimits(axes, undefined),
  tight: (axes: Axes) => fitLimits(axes, "tight"),
  padded: (axes: Axes) => fitLimits(axes, "padded"),
  tickaligned: (axes: Axes) => fitLimits(axes, undefined),
  manual: (axes: Axes) => axes.rulers.map((ruler) => ruler.put({ Limits: rulerLimits(ruler) })),
  equal: (axes: Axes) => axes.put({ DataAspectRatio: [1, 1, 1] }),
  image: (axes: Axes) => fitLimits(axes.put({ DataAspectRatio: [1, 1, 1] }), "tight"),
  square: (axes: Axes) => axes.put({ DataAspectRatio: undefined, PlotBoxAspectRatio: [1, 1, 1] }),
  vis3d: (axes: Axes) => axes.put({ PlotBoxAspectRatio: axes.prop("PlotBoxAspectRatio") }),
  normal: (axes: Axes) => axes.put({ DataAspectRatio: undefined, PlotBoxAspectRatio: undefined }),
  fill: (axes: Axes) => axes.put({ PlotBoxAspectRatio: undefined }),
  ij: (axes: Axes) => axes.rulers[1].put({ Direction: "reverse" }),
  xy: (axes: Axes) => axes.rulers[1].put({ Direction: "normal" }),
} as const;

function applyMode(axes: Axes, mode: Value): void {
  const [, automatic] = (typeof mode === "string" && /^auto ?([xyz]+)$/.exec(mode)) || [];
  if (automatic) for (const letter of automatic) axes.setField(`${letter}LimMode`, "auto");
  else MODES[toChoice(mode, "axis: the mode", Object.keys(MODES) as (keyof typeof MODES)[])](axes);
}

function applyLimits(axes: Axes, value: Value): void {
  const { data } = toRow(value, "axis: the limits");
  if (![4, 6, 8].includes(data.length)) throw mismatch("axis: the limits", "4, 6 or 8 numbers", value);
  for (const [k, name] of ["XLim", "YLim", "ZLim", "CLim"].slice(0, data.length / 2).entries()) {
    axes.setField(name, data.subarray(2 * k, 2 * k + 2));
  }
  if (data.length > 4 && !axes.isHeld && axes.children.length === 0) axes.put({ View: VIEW_3D });
}

/**
 * Sets the limits, as `[xmin xmax ymin ymax zmin zmax]`, or modes: `'tight'`, `'equal'`, `'square'`, `'image'`,
 * `'normal'`, `'auto'`, `'manual'`, `'padded'`, `'ij'`, `'xy'`, `'off'` or `'on'`. It gives the limits.
 * @nargout
 */
export const axis: Multiple<Value[], [limits?: Matrix]> = multiple("axis", (count, ...args): [Matrix?] => {
  const all = takeAllAxes("axis", args);
  for (const axes of all) for (const arg of args) (isText(arg) ? applyMode : applyLimits)(axes, arg);
  if (count === 0 && args.length > 0) return [];
  return [Matrix.row(all[0].rulers.slice(0, all[0].isFlat ? 2 : 3).flatMap(rulerLimits))];
});

/**
 * Gives several axes the limits that cover them all, and keeps them equal, in the directions `'x'`, `'y'` or `'xy'`
 * (the default). `'off'` unlinks them.
 */
export function linkaxes(handles: Value, directions: Value = "xy"): void {
  const all = takeAllAxes("linkaxes", [handles]);
  const letters = toChoice(directions, "linkaxes: the directions", [
    "x",
    "y",
    "z",
    "xy",
    "xz",
    "yz",
    "xyz",
    "off",
  ]);
  for (const [d, letter] of [..."xyz"].entries()) {
    for (const axes of all) axes.links[d] = letters.includes(letter) ? all : [];
    if (!letters.includes(letter)) continue;
    const ends = all.flatMap((axes) => rulerLimits(axes.rulers[d]));
    for (const axes of all) axes.rulers[d].put({ Limits: [Math.min(...ends), Math.max(...ends)] });
  }
}

function toAngles(args: readonly Value[]): readonly number[] {
  const given = args.flatMap((arg) => [...toRow(arg, "view: the angles").data]);
  const [x, y, z] = given;
  if (given.length === 2) return given;
  if (given.length === 1 && (x === 2 || x === 3)) return x === 2 ? [0, 90] : VIEW_3D;
  if (given.length !== 3) throw mismatch("view: the argument", "2, 3, two angles or a direction", args[0]);
  return [Math.atan2(x, -y + 0), Math.atan2(z, Math.hypot(x, y))].map((angle) => (angle * 180) / Math.PI);
}

/**
 * Sets the viewpoint: `view(azimuth, elevation)` in degrees, `view(2)`, `view(3)` or `view([x y z])`.
 * `[az, el] = view` reads it. `view(net)` does nothing.
 * @command
 */
export const view: Multiple<Value[], [azimuth: Numeric, elevation?: number]> = multiple(
  "view",
  (_, ...args): [Numeric, number?] => {
    if (args[0] instanceof Instance && !(args[0] instanceof Graphic)) return [new Matrix(0, 0)];
    const axes = takeAxes("view", args);
    checkSpent("view", args.slice(2));
    if (args.length > 0) axes.put({ View: toAngles(args) });
    const [azimuth, elevation] = axes.prop("View").data;
    return [azimuth, elevation];
  },
);
