import { MatlabError } from "../../language/errors.ts";
import type { Value } from "../../language/values/value.ts";
import type { Figure } from "../model/figure.ts";
import { renderFigure } from "../render/figure.ts";
import { peekFigure } from "./desktop.ts";
import { toFigure } from "./targets.ts";

/** The figure that a value stands for, or else the current one, which must exist. */
export function figureToDraw(caller: string, handle: Value | undefined): Figure {
  const figure = handle === undefined ? peekFigure() : toFigure(handle, `${caller}: the figure`);
  if (figure) return figure;
  throw new MatlabError(`${caller}: there is no figure. Draw one first.`, "radbas:noFigure");
}

/**
 * A figure as the text of an SVG image: the current one, or one given by its number or by any handle in it.
 * @helper
 */
export function toSvg(figure?: Value): string {
  return renderFigure(figureToDraw("toSvg", figure));
}
