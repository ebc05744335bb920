import { toChoice } from "../../language/options.ts";
import { mismatch } from "../../language/values/convert.ts";
import type { Value } from "../../language/values/value.ts";
import { Annotation } from "../model/annotation.ts";
import type { Graphic } from "../model/graphic.ts";
import { annotationKind } from "../model/kinds.ts";
import { toRow } from "../model/readers.ts";
import { takeFigure } from "./axes.ts";
import { applyOptions, takeData } from "./options.ts";

const ANNOTATIONS = {
  line: "Line",
  arrow: "Arrow",
  doublearrow: "DoubleEndArrow",
  textarrow: "TextArrow",
  textbox: "TextBox",
  rectangle: "Rectangle",
  ellipse: "Ellipse",
} as const;

/**
 * Adds a shape at fractions of the figure: a `'line'`, `'arrow'`, `'doublearrow'` or `'textarrow'` from its x and y,
 * or a `'textbox'`, `'rectangle'` or `'ellipse'` from `[x y w h]`.
 * @command
 */
export function annotation(...args: Value[]): Graphic {
  const figure = takeFigure("annotation", args);
  const name = toChoice(
    args.shift(),
    "annotation: the shape",
    Object.keys(ANNOTATIONS) as (keyof typeof ANNOTATIONS)[],
  );
  const place = takeData("annotation", args, 0, 2);
  const numbers = place.flatMap((value) => Array.from(toRow(value, "annotation: the place").data));
  if (place.length > 0 && numbers.length !== 4)
    throw mismatch("annotation: the place", "four numbers in all", place[0]);
  const [a, b, c, d] = numbers;
  const Position = [undefined, numbers, [a, c, b - a, d - c]][place.length];
  return applyOptions(
    "annotation",
    figure.add(new Annotation(annotationKind(ANNOTATIONS[name]), figure)).put({ Position }),
    args,
  );
}
