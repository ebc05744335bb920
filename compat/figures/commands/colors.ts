/** Colormaps, colorbars and shading. */
import { toChoice } from "../../language/options.ts";
import { toText, toTexts } from "../../language/values/convert.ts";
import { classOf, isText } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { colormapNamed, colormapNames } from "../model/colormaps.ts";
import { Figure } from "../model/figure.ts";
import { Graphic } from "../model/graphic.ts";
import { COLORBAR } from "../model/kinds.ts";
import { toPaint } from "../model/paint.ts";
import { SURFACE } from "../model/plots.ts";
import { toOpacity, toRow, toSwitch } from "../model/readers.ts";
import { currentFigure } from "./desktop.ts";
import { applyOptions, checkSpent } from "./options.ts";
import { isHandles, isWord, takeAxes, takeWord, toGraphics } from "./targets.ts";

/** A colormap's name, which in the command form may carry its length: `colormap jet(16)`. */
function toColormap(name: Value): Matrix {
  const [, word, length] = /^(.*?)(?:\((\d+)\))?$/s.exec(toText(name, "colormap")) ?? [];
  const choice = toChoice(word, "colormap: the name", [...colormapNames(), "default"]);
  return colormapNamed(choice === "default" ? "parula" : choice, length ? Number(length) : undefined);
}

/** Removes and gives the figure or axes that may lead the one other argument; or else gives the current figure. */
function takeTarget(caller: string, args: Value[]): Graphic {
  const [target] = isHandles(args[0])
    ? toGraphics(args.splice(0, 1)[0], `${caller}: the target`)
    : [currentFigure()];
  checkSpent(caller, args.slice(1));
  return target;
}

/**
 * Sets the colormap of the figure, or of the axes that come first, to rows of colours or to a name. It gives the map.
 * @command
 */
export function colormap(...args: Value[]): Matrix {
  const target = takeTarget("colormap", args);
  if (args.length > 0) {
    target.put({ Colormap: isText(args[0]) ? toColormap(args[0]) : args[0] });
    if (target instanceof Figure) for (const axes of target.allAxes) axes.put({ Colormap: undefined });
  }
  return target.prop("Colormap").copy();
}

/**
 * Sets the colours that successive plots take, as rows or as names, for the figure or for the axes that come first.
 * It gives them.
 * @command
 */
export function colororder(...args: Value[]): Matrix {
  const target = takeTarget("colororder", args);
  const [colors] = args;
  if (colors !== undefined) {
    const isNamed = ["cell", "char", "string"].includes(classOf(colors));
    const rowOf = (name: string): Float64Array =>
      toRow(toPaint(name, "colororder: each colour"), "colororder").data;
    target.put({
      ColorOrder: isWord(colors, "default")
        ? undefined
        : isNamed
          ? toTexts(colors, "colororder").map(rowOf)
          : colors,
    });
  }
  return target.prop("ColorOrder").copy();
}

/**
 * Shows the colormap's scale beside the axes. It takes a location such as `'southoutside'`, properties, or `'off'`.
 * @command
 */
export function colorbar(...args: Value[]): Graphic {
  if (isWord(args[0], "peer")) args.shift();
  const axes = takeAxes("colorbar", args);
  takeWord(args, "vert", "vertical");
  const bar = new Graphic(COLORBAR, axes).applyDefaults();
  axes.colorbar = bar;
  axes.touch();
  if (args.length === 1 && takeWord(args, "off", "hide", "delete")) bar.delete();
  if (args.length % 2 === 1)
    bar.put({ Location: /^h/i.test(toText(args[0], "colorbar: the location")) ? "southoutside" : args[0] });
  return applyOptions("colorbar", bar, args.slice(args.length % 2));
}

function surfacesOf(caller: string, args: Value[]): Graphic[] {
  return takeAxes(caller, args).children.filter((plot) => plot.kind === SURFACE);
}

/** Colours surfaces `'flat'` or smoothly (`'interp'`) without their lines, or `'faceted'` with them. */
export function shading(...args: Value[]): void {
  const surfaces = surfacesOf("shading", args);
  const mode = toChoice(args[0], "shading: the mode", ["flat", "interp", "faceted"]);
  const color = mode === "interp" ? mode : "flat";
  for (const plot of surfaces) {
    const isMesh = typeof plot.prop("EdgeColor") === "string" && plot.prop("EdgeColor") !== "none";
    plot.put(
      isMesh ? { EdgeColor: color } : { FaceColor: color, EdgeColor: mode === "faceted" ? "k" : "none" },
    );
  }
}

/** `'off'` lets a mesh be seen through, and `'on'` makes it hide what is behind it. */
export function hidden(...args: Value[]): void {
  for (const plot of surfacesOf("hidden", args)) {
    const face = plot.prop("FaceColor");
    if (face === "flat" || face === "interp") continue;
    plot.put({
      FaceColor: toSwitch(args[0] ?? face === "none", "hidden: the state") === "on" ? "w" : "none",
    });
  }
}

/** Sets the opacity, from 0 to 1, of the faces in the axes, or of the plots that come first. */
export function alpha(...args: Value[]): void {
  const targets = isHandles(args[0])
    ? toGraphics(args.splice(0, 1)[0], "alpha: the plots")
    : [takeAxes("alpha", args)];
  const opacity = toOpacity(args[0], "alpha: the opacity");
  for (const plot of targets.flatMap((target) => [target, ...target.children]))
    plot.put({ FaceAlpha: opacity, MarkerFaceAlpha: opacity });
}
