/** Opening, clearing and closing figures. */
import { mismatch, toInteger, toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { Figure } from "../model/figure.ts";
import { Graphic } from "../model/graphic.ts";
import {
  currentFigure,
  figureNumbered,
  openFigure,
  openFigures,
  peekFigure,
  rootObject,
  select,
} from "./desktop.ts";
import { applyOptions, checkSpent } from "./options.ts";
import { checkLive, fromCommandForm, isHandles, takeWord, toFigure, toGraphics } from "./targets.ts";

function findOrOpen(which: Value): Figure {
  if (isHandles(which)) return select(checkLive("figure", toFigure(which, "figure: the handle")));
  const number = toInteger(which, "figure: the number", 1);
  return select(figureNumbered(number) ?? openFigure(number));
}

/**
 * Opens a figure, or with a number or handle returns to one. Properties such as `'Name'` and `'Position'` may follow.
 * @command
 */
export function figure(...args: Value[]): Graphic {
  const [which] =
    args.length > 0 && !isText(fromCommandForm(args[0])) ? args.splice(0, 1).map(fromCommandForm) : [];
  return applyOptions("figure", which === undefined ? openFigure() : findOrOpen(which), args);
}

/** The current figure, which is opened if there is none. */
export function gcf(): Graphic {
  return currentFigure();
}

/** The root object, which holds the screen size and the default properties. */
export function groot(): Graphic {
  return rootObject();
}

/**
 * Empties the current figure, or the one that is given.
 * @command
 */
export function clf(...args: Value[]): Graphic {
  takeWord(args, "reset");
  const target = args.length > 0 ? toFigure(args.splice(0, 1)[0], "clf: the figure") : currentFigure();
  checkSpent("clf", args);
  target.wipe();
  return target;
}

function figuresNamed(name: Value): Graphic[] {
  const named = openFigures().filter((open) => open.prop("Name") === toText(name, "close"));
  if (named.length > 0) return named;
  throw mismatch("close: the argument", "'all', a handle, or the name of an open figure", name);
}

/**
 * Closes the current figure, those given by handle, number or name, or `'all'`. A closed figure is still written.
 * @command
 */
export function close(...args: Value[]): number {
  takeWord(args, "force");
  takeWord(args, "hidden");
  const closing: (Graphic | undefined)[] = takeWord(args, "all")
    ? openFigures()
    : args.length === 0
      ? [peekFigure()]
      : [];
  for (const arg of args.map(fromCommandForm))
    closing.push(...(isText(arg) ? figuresNamed(arg) : toGraphics(arg, "close: the figure")));
  for (const graphic of closing) graphic?.figure.delete();
  return 1;
}

/**
 * Shows nothing, and gives a handle that can be updated and closed.
 * @command
 */
export function waitbar(_fraction: Value, ...args: Value[]): Graphic {
  return args[0] instanceof Graphic ? args[0] : new Figure(rootObject());
}
