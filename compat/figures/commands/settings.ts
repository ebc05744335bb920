/** Functions that each read or set one property of the axes. */

import type { Cell } from "../../language/values/cell.ts";
import { toText } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { checkSpent } from "./options.ts";
import { isWord, takeAllAxes } from "./targets.ts";

/** Sets a property if it is given a value, `'auto'` or `'manual'`, and gives it. Axes may come first. */
export type Setting<Result> = (...args: Value[]) => Result;

const METHODS: readonly string[] = ["tight", "padded", "tickaligned"];

/** @__NO_SIDE_EFFECTS__ */
function setting<Result extends Value>(caller: string, property: string): Setting<Result> {
  return (...args: Value[]): Result => {
    const all = takeAllAxes(caller, args);
    checkSpent(caller, args.slice(1));
    const [value] = args;
    const word = isText(value) ? toText(value, caller).toLowerCase() : "";
    if (isWord(value, "mode")) return all[0].getField(`${property}Mode`) as Result;
    for (const axes of value === undefined ? [] : all) {
      if (/^[XYZR]Lim$/.test(property) && METHODS.includes(word)) {
        axes.setField(`${property}itMethod`, word);
        axes.setField(`${property}Mode`, "auto");
      } else axes.setField(word === "auto" || word === "manual" ? `${property}Mode` : property, value);
    }
    return copy(all[0].getField(property)) as Result;
  };
}

/**
 * Sets or gives the x limits: `[low high]`, `'auto'`, `'tight'` or `'padded'`. An infinite limit follows the data.
 * @command
 */
export const xlim: Setting<Matrix> = setting("xlim", "XLim");

/**
 * Sets or gives the places of the x ticks.
 * @command
 */
export const xticks: Setting<Matrix> = setting("xticks", "XTick");

/**
 * Sets or gives the labels of the x ticks.
 * @command
 */
export const xticklabels: Setting<Cell<string>> = setting("xticklabels", "XTickLabel");

/**
 * Sets or gives the angle of the x tick labels, in degrees.
 * @command
 */
export const xtickangle: Setting<number> = setting("xtickangle", "XTickLabelRotation");

/**
 * Sets or gives the format of the x tick labels, such as `'%.2f'`.
 * @command
 */
export const xtickformat: Setting<string> = setting("xtickformat", "XTickLabelFormat");

/**
 * Sets or gives the y limits: `[low high]`, `'auto'`, `'tight'` or `'padded'`. An infinite limit follows the data.
 * @command
 */
export const ylim: Setting<Matrix> = setting("ylim", "YLim");

/**
 * Sets or gives the places of the y ticks.
 * @command
 */
export const yticks: Setting<Matrix> = setting("yticks", "YTick");

/**
 * Sets or gives the labels of the y ticks.
 * @command
 */
export const yticklabels: Setting<Cell<string>> = setting("yticklabels", "YTickLabel");

/**
 * Sets or gives the angle of the y tick labels, in degrees.
 * @command
 */
export const ytickangle: Setting<number> = setting("ytickangle", "YTickLabelRotation");

/**
 * Sets or gives the format of the y tick labels, such as `'%.2f'`.
 * @command
 */
export const ytickformat: Setting<string> = setting("ytickformat", "YTickLabelFormat");

/**
 * Sets or gives the z limits: `[low high]`, `'auto'`, `'tight'` or `'padded'`. An infinite limit follows the data.
 * @command
 */
export const zlim: Setting<Matrix> = setting("zlim", "ZLim");

/**
 * Sets or gives the places of the z ticks.
 * @command
 */
export const zticks: Setting<Matrix> = setting("zticks", "ZTick");

/**
 * Sets or gives the labels of the z ticks.
 * @command
 */
export const zticklabels: Setting<Cell<string>> = setting("zticklabels", "ZTickLabel");

/**
 * Sets or gives the values that take the first and last colour of the colormap.
 * @command
 */
export const caxis: Setting<Matrix> = setting("caxis", "CLim");

/**
 * The newer name of `caxis`.
 * @command
 */
export const clim: Setting<Matrix> = setting("clim", "CLim");

/**
 * Sets or gives the amounts of x, y and z that are drawn equally long.
 * @command
 */
export const daspect: Setting<Matrix> = setting("daspect", "DataAspectRatio");

/**
 * Sets or gives the proportions of the plot box.
 * @command
 */
export const pbaspect: Setting<Matrix> = setting("pbaspect", "PlotBoxAspectRatio");

/**
 * Sets or gives the radial limits of polar axes.
 * @command
 */
export const rlim: Setting<Matrix> = setting("rlim", "RLim");

/**
 * Sets or gives the radii of the rings of polar axes.
 * @command
 */
export const rticks: Setting<Matrix> = setting("rticks", "RTick");

/**
 * Sets or gives the labels of the rings of polar axes.
 * @command
 */
export const rticklabels: Setting<Cell<string>> = setting("rticklabels", "RTickLabel");

/**
 * Sets or gives the angles, in degrees, of the spokes of polar axes.
 * @command
 */
export const thetaticks: Setting<Matrix> = setting("thetaticks", "ThetaTick");

/**
 * Sets or gives the labels of the spokes of polar axes.
 * @command
 */
export const thetaticklabels: Setting<Cell<string>> = setting("thetaticklabels", "ThetaTickLabel");
