/** Titles, labels and texts. */

import { MatlabError } from "../../language/errors.ts";
import { isCell } from "../../language/values/foreign-cell.ts";
import { classOf } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { Axes } from "../model/axes.ts";
import { Graphic } from "../model/graphic.ts";
import { type Handles, handleColumn } from "../model/graphic-array.ts";
import { TEXT } from "../model/kinds.ts";
import { toCaption, toLines, toRow } from "../model/readers.ts";
import { TiledLayout } from "../model/tiled-layout.ts";
import { currentFigure } from "./desktop.ts";
import { applyOptions, takeData } from "./options.ts";
import { isHandles, takeAllAxes, takeAxes, toFigure } from "./targets.ts";

function write(caller: string, label: Graphic, [words, ...options]: readonly Value[]): Graphic {
  if (words === undefined) throw new MatlabError(`${caller}: the text is missing.`, "MATLAB:minrhs");
  return applyOptions(caller, label.put({ String: toCaption(words, `${caller}: the text`) }), options);
}

/** Removes and gives a leading handle of any kind, or else gives the axes that the call is about. */
function takeOwners(caller: string, args: Value[]): Graphic[] {
  const [first] = args;
  if (!(first instanceof Graphic)) return takeAllAxes(caller, args);
  args.shift();
  return [first];
}

function labelRuler(caller: string, dimension: number, args: Value[]): Graphic {
  const labels = takeOwners(caller, args).map((owner) => {
    const ruler = owner instanceof Axes || owner instanceof TiledLayout ? owner.rulers[dimension] : undefined;
    return write(caller, (ruler ?? owner).part("label"), args);
  });
  return labels[0];
}

/**
 * Sets the title of the axes, or of a legend, colorbar or layout that comes first. A cell array gives several
 * lines, a second text is a subtitle, and TeX such as `R^2` or `\sigma` is typeset.
 * @command
 */
export function title(...args: Value[]): Graphic {
  const owners = takeOwners("title", args);
  if (args.length > 0 && args.length % 2 === 0) {
    const second = args.splice(1, 1);
    for (const owner of owners) write("title", owner.part("subtitle"), second);
  }
  return owners.map((owner) => write("title", owner.part("title"), args))[0];
}

/**
 * Sets the line below the title.
 * @command
 */
export function subtitle(...args: Value[]): Graphic {
  return write("subtitle", takeOwners("subtitle", args)[0].part("subtitle"), args);
}

/**
 * Sets a title over all the subplots of a figure.
 * @command
 */
export function sgtitle(...args: Value[]): Graphic {
  const figure = isHandles(args[0]) ? toFigure(args.splice(0, 1)[0], "sgtitle: the target") : currentFigure();
  return write("sgtitle", figure.part("title"), args);
}

/**
 * The older name of `sgtitle`.
 * @command
 */
export function suptitle(...args: Value[]): Graphic {
  return sgtitle(...args);
}

/**
 * Labels the x axis: `xlabel(text, ...properties)`.
 * @command
 */
export function xlabel(...args: Value[]): Graphic {
  return labelRuler("xlabel", 0, args);
}

/**
 * Labels the y axis, or a colorbar that comes first.
 * @command
 */
export function ylabel(...args: Value[]): Graphic {
  return labelRuler("ylabel", 1, args);
}

/**
 * Labels the z axis.
 * @command
 */
export function zlabel(...args: Value[]): Graphic {
  return labelRuler("zlabel", 2, args);
}

export function addText(
  axes: Axes,
  position: readonly number[],
  words: Value,
  options: readonly Value[] = [],
): Graphic {
  // The position is in the units that the options choose, so it is set after them.
  const added = write("text", axes.add(new Graphic(TEXT, axes)), [words, ...options]);
  return added.isSet("Position") ? added : added.put({ Position: position });
}

/**
 * Writes at points of the data: `text(x, y, words)` or `text(x, y, z, words)`, then properties. Several points
 * take one text for all, or one each.
 * @command
 */
export function text(...args: Value[]): Handles {
  const axes = takeAxes("text", args);
  const wordsAt = args.findIndex((arg) => isCell(arg) || ["char", "string"].includes(classOf(arg)));
  if (wordsAt === 0) return addText(axes, [0, 0, 0], "", args);
  const place = takeData("text", args.splice(0, wordsAt < 0 ? args.length - 1 : wordsAt), 2, 3);
  const coordinates = place.map((value) => toRow(value, "text: each coordinate").data);
  const count = Math.max(...coordinates.map((values) => values.length));
  const [words, ...options] = args;
  const lines = toLines(words, "text: the text");
  if (count > 1 && [...coordinates, lines].some(({ length }) => length !== 1 && length !== count)) {
    throw new MatlabError(
      `text: for ${count} points, each coordinate and the text must have 1 or ${count} elements.`,
    );
  }
  const texts = Array.from({ length: count }, (_, k) => {
    const position = [0, 1, 2].map((d) => coordinates[d]?.[k % coordinates[d].length] ?? 0);
    const isPlaced = position.every(Number.isFinite);
    const own = count > 1 && lines.length === count ? lines[k] : words;
    return addText(axes, isPlaced ? position : [0, 0, 0], isPlaced ? own : "", options);
  });
  return handleColumn(texts);
}
