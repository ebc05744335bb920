/** The colormaps that have names. */
import { toInteger } from "../../language/values/convert.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { type ColormapName, colormapNamed } from "../model/colormaps.ts";

/**
 * Gives `count` colours as the rows of a matrix; 256 by default.
 * @gives double
 */
export type NamedColormap = (count?: Value) => Matrix;

/** @__NO_SIDE_EFFECTS__ */
function named(name: ColormapName): NamedColormap {
  return (count: Value = 256): Matrix =>
    colormapNamed(name, toInteger(count, `${name}: the number of colours`, 0));
}

/** The default colormap, from blue through green to yellow. */
export const parula: NamedColormap = named("parula");

/** A smooth rainbow colormap. */
export const turbo: NamedColormap = named("turbo");

/** The colormap from blue through cyan and yellow to red. */
export const jet: NamedColormap = named("jet");

/** The colormap of all hues. */
export const hsv: NamedColormap = named("hsv");

/** The colormap from black through red and yellow to white. */
export const hot: NamedColormap = named("hot");

/** The colormap from cyan to magenta. */
export const cool: NamedColormap = named("cool");

/** The colormap from magenta to yellow. */
export const spring: NamedColormap = named("spring");

/** The colormap from green to yellow. */
export const summer: NamedColormap = named("summer");

/** The colormap from red to yellow. */
export const autumn: NamedColormap = named("autumn");

/** The colormap from blue to green. */
export const winter: NamedColormap = named("winter");

/** The colormap from black to white. */
export const gray: NamedColormap = named("gray");

/** A bluish grey colormap. */
export const bone: NamedColormap = named("bone");

/** The colormap from black to copper. */
export const copper: NamedColormap = named("copper");

/** A sepia colormap. */
export const pink: NamedColormap = named("pink");

/** The colours that successive plots take. */
export const lines: NamedColormap = named("lines");

/** Six repeating rainbow colours. */
export const prism: NamedColormap = named("prism");

/** Repeating red, white, blue and black. */
export const flag: NamedColormap = named("flag");

/** An all-white colormap. */
export const white: NamedColormap = named("white");
