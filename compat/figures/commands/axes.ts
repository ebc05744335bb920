/** Making, choosing and clearing axes. */
import { toChoice } from "../../language/options.ts";
import { mismatch, toInteger } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { Axes } from "../model/axes.ts";
import { Figure } from "../model/figure.ts";
import type { Graphic } from "../model/graphic.ts";
import { toRow } from "../model/readers.ts";
import { gridSlot } from "../model/slot.ts";
import { TiledLayout } from "../model/tiled-layout.ts";
import { currentAxes, currentFigure, select } from "./desktop.ts";
import { applyOptions, checkSpent, takeData } from "./options.ts";
import {
  checkLive,
  fromCommandForm,
  isWord,
  takeAllAxes,
  takeAxes,
  takeOption,
  takeWord,
  toFigure,
} from "./targets.ts";

function selectAxes(target: Axes): Axes {
  select(toFigure(target, "The axes")).currentAxes = target;
  return target;
}

/** Removes and gives the figure that leads the arguments or is their `'Parent'`; or else gives the current one. */
export function takeFigure(caller: string, args: Value[]): Figure {
  const given = args[0] instanceof Figure ? args.shift() : takeOption(args, "parent");
  return given === undefined ? currentFigure() : checkLive(caller, toFigure(given, `${caller}: the parent`));
}

/** The current axes, which are made if there are none. */
export function gca(): Graphic {
  return currentAxes();
}

/**
 * Adds axes with the given properties, such as `'Position'`; or makes the given axes current.
 * @command
 */
export function axes(...args: Value[]): Graphic {
  const target =
    args[0] instanceof Axes ? selectAxes(takeAxes("axes", args)) : takeFigure("axes", args).addAxes();
  return applyOptions("axes", target, args);
}

/** The axes at a position. New ones replace those that they overlap. */
function axesAt(figure: Figure, position: ArrayLike<number>, isReplaced: boolean): Axes {
  const isSame = (other: Axes): boolean =>
    [other.slot.position, other.prop("Position").data].some((own) =>
      own.every((x, k) => Math.abs(x - position[k]) < 1e-9),
    );
  const existing = isReplaced ? undefined : figure.allAxes.find(isSame);
  if (existing) return selectAxes(existing);
  for (const other of figure.allAxes) {
    const own = other.prop("Position").data;
    const overlap = (d: number): number =>
      Math.min(own[d] + own[d + 2], position[d] + position[d + 2]) - Math.max(own[d], position[d]);
    if (overlap(0) > 1e-9 && overlap(1) > 1e-9) other.delete();
  }
  return figure.addAxes();
}

/**
 * Makes current the axes in place `p` of an `m`×`n` grid, counted row by row: `subplot(m, n, p)` or
 * `subplot(211)`. A vector `p` spans places, and `subplot('Position', rectangle)` takes any place.
 * @command
 */
export function subplot(...args: Value[]): Graphic {
  if (args[0] instanceof Axes) return axes(...args);
  const figure = takeFigure("subplot", args);
  if (isWord(args[0], "position") && args.length > 1) {
    return applyOptions("subplot", axesAt(figure, toRow(args[1], "subplot: the position").data, false), args);
  }
  const isReplaced = takeWord(args, "replace");
  takeWord(args, "align");
  const numbers = args.map(fromCommandForm);
  const given = takeData("subplot", numbers, 1, 3);
  const [m, n, p] =
    given.length === 1 ? [...String(toInteger(given[0], "subplot: mnp", 111))].map(Number) : given;
  const [rows, columns] = [toInteger(m, "subplot: m", 1), toInteger(n, "subplot: n", 1)];
  const tiles = Array.from(toRow(p, "subplot: p").data, (tile) => toInteger(tile, "subplot: p", 1));
  if (tiles.length === 0 || Math.max(...tiles) > rows * columns)
    throw mismatch("subplot: p", `from 1 to ${rows * columns}`, p);
  const slot = gridSlot(rows, columns, tiles);
  const target = axesAt(figure, slot.position, isReplaced);
  target.slot = slot;
  target.touch();
  return applyOptions("subplot", target, numbers);
}

/**
 * Empties the figure and divides it into tiles for `nexttile`: `tiledlayout(m, n)` or `tiledlayout('flow')`.
 * @command
 */
export function tiledlayout(...args: Value[]): TiledLayout {
  const figure = takeFigure("tiledlayout", args);
  const layout = new TiledLayout(figure);
  if (takeWord(args, "flow") || args.length === 0) layout.put({ TileArrangement: "flow" });
  else
    layout.put({
      GridSize: takeData("tiledlayout", args, 2, 2).map((n) => toInteger(n, "tiledlayout: m and n", 1)),
    });
  figure.wipe();
  figure.layout = layout;
  return applyOptions("tiledlayout", layout, args);
}

/**
 * Makes current the axes in the next free tile or in a numbered one, optionally spanning `[rows columns]`.
 * @command
 */
export function nexttile(...args: Value[]): Graphic {
  const [first] = args;
  const layout = first instanceof TiledLayout ? first : (currentFigure().layout ?? tiledlayout());
  if (first === layout) args.shift();
  const tile =
    args.length > 0 && countOf(args[0]) === 1 ? toInteger(args.shift(), "nexttile: the tile", 1) : undefined;
  const span = Array.from(toRow(args.shift() ?? [1, 1], "nexttile: the span").data, (n) =>
    toInteger(n, "nexttile: the span", 1),
  );
  checkSpent("nexttile", args);
  return selectAxes(layout.tile(tile, span));
}

/** Removes the plots from the axes; with `'reset'`, their labels and settings too. */
export function cla(...args: Value[]): void {
  const isReset = takeWord(args, "reset");
  const target = takeAxes("cla", args);
  checkSpent("cla", args);
  if (isReset) target.reset();
  else target.put({ ColorOrderIndex: 1 }).clear();
}

/** `'on'` makes later plots add to the axes, and `'off'` makes them replace its plots. Alone, it toggles. */
export function hold(...args: Value[]): void {
  for (const target of takeAllAxes("hold", args)) {
    const isOn =
      args.length === 0
        ? !target.isHeld
        : toChoice(args[0], "hold: the state", ["on", "off", "all"]) !== "off";
    target.put({ NextPlot: isOn ? "add" : "replace" });
  }
}

/** Whether `hold` is on. */
export function ishold(...args: Value[]): boolean {
  return takeAxes("ishold", args).isHeld;
}

/** Gives the axes two y rulers, and makes the `'left'` or `'right'` one the target of later calls. */
export function yyaxis(...args: Value[]): void {
  takeAxes("yyaxis", args).chooseSide(
    toChoice(args[0], "yyaxis: the side", ["left", "right"]) === "left" ? 0 : 1,
  );
}
