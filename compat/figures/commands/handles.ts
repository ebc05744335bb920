/** Reading, setting and finding graphics objects. */
import { toChoice } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { toInteger, toText, toTexts } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { toSize } from "../../language/values/dimensions.ts";
import { isText, sizeOf } from "../../language/values/inspect.ts";
import { Instance } from "../../language/values/instance.ts";
import { InstanceArray } from "../../language/values/instance-array.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { allowedCount } from "../../language/values/size.ts";
import type { Logical, Value } from "../../language/values/value.ts";
import { isequal } from "../../library/arrays/isequal.ts";
import { Axes } from "../model/axes.ts";
import type { Graphic } from "../model/graphic.ts";
import { type Handles, handleColumn } from "../model/graphic-array.ts";
import { namedColor } from "../model/paint.ts";
import { rootObject, select } from "./desktop.ts";
import { toPairs } from "./options.ts";
import { checkLive, isWord, lookUp, takeOption, takeWord, toFigure, toGraphics } from "./targets.ts";

function read(graphic: Graphic, name: Value | undefined): Value {
  if (name === undefined)
    return Object.fromEntries(graphic.fieldNames().map((field) => [field, read(graphic, field)]));
  if (name instanceof Cell) return Cell.row(name.items.map((item) => read(graphic, item)));
  return copy(graphic.getField(toText(name, "get: the property's name")));
}

/**
 * A property of a graphics object, in any letter case; of several objects, a cell array. Without a name, a struct
 * of them all. `get(0, 'ScreenSize')` is `[1 1 1920 1080]`.
 */
export function get(handles: Value, name?: Value): Value {
  const values = toGraphics(handles, "get: the first argument").map((graphic) =>
    read(checkLive("get", graphic), name),
  );
  return values.length > 1 ? Cell.column(values) : (values[0] ?? new Matrix(0, 0));
}

/**
 * Sets properties of graphics objects, from name-value pairs or a struct. `set(h, {names}, values)` gives each
 * object its own row of values. A property of MATLAB's that is not drawn is kept, and any other name is an error.
 */
export function set(handles: Value, ...args: Value[]): void {
  const [names, table] = args;
  for (const [row, graphic] of toGraphics(handles, "set: the first argument").entries()) {
    const own =
      names instanceof Cell && table instanceof Cell
        ? [
            ...toTexts(names, "set: the names").flatMap((name, k) => [
              name,
              table.get((row % table.rows) + 1, k + 1),
            ]),
            ...args.slice(2),
          ]
        : args;
    for (const [name, value] of toPairs("set", own)) {
      if (isWord(name, "currentfigure")) select(checkLive("set", toFigure(value, "set: CurrentFigure")));
      else checkLive("set", graphic).setField(name, value);
    }
  }
}

/** Moves plots or axes `'up'` (the default) or `'down'` by some steps among their siblings, or to the `'top'` or `'bottom'`. */
export function uistack(handles: Value, direction: Value = "up", steps: Value = 1): void {
  const move = toChoice(direction, "uistack: the direction", ["up", "down", "top", "bottom"]);
  const count = move === "top" || move === "bottom" ? Infinity : toInteger(steps, "uistack: the steps", 0);
  for (const graphic of toGraphics(handles, "uistack: the handles")) {
    const { children } = graphic.owner;
    const from = children.indexOf(graphic);
    const to = Math.max(0, move === "up" || move === "top" ? from + count : from - count);
    if (from >= 0) children.splice(to, 0, ...children.splice(from, 1));
    graphic.touch();
  }
}

/** An object and those within `depth` levels below it, newest first. */
function family(graphic: Graphic, depth: number, withHidden: boolean): Graphic[] {
  const extras = graphic instanceof Axes ? [graphic.legend, graphic.colorbar] : [];
  const labels =
    graphic instanceof Axes && withHidden
      ? [graphic.part("title"), ...graphic.rulers.map((ruler) => ruler.part("label"))]
      : [];
  const members = [...extras, ...graphic.children.toReversed(), ...labels].filter(
    (member): member is Graphic =>
      member?.isDeleted === false && (withHidden || member.isOn("HandleVisibility")),
  );
  return [graphic, ...(depth > 0 ? members.flatMap((member) => family(member, depth - 1, withHidden)) : [])];
}

/** Whether a property has a value, which may be given in any form that the property takes. */
function hasValue(graphic: Graphic, name: string, value: Value): boolean {
  if (!graphic.hasProperty(name)) return false;
  const own = graphic.getField(name);
  const isPaint = own instanceof Matrix && isText(value);
  const wanted = isPaint ? (namedColor(toText(value, name)) ?? value) : value;
  return isequal(own, wanted) || (isWord(name, "type") && isWord(value, graphic.type));
}

function search(caller: string, args: Value[], withHidden: boolean): Handles {
  const starts =
    args.length > 0 && !isText(args[0])
      ? toGraphics(args.splice(0, 1)[0], `${caller}: the start`)
      : [rootObject()];
  const limit = takeOption(args, "-depth");
  const depth = takeWord(args, "flat")
    ? 0
    : limit === undefined || limit === Infinity
      ? Infinity
      : toInteger(limit, `${caller}: the depth`, 0);
  const property = takeOption(args, "-property");
  const pairs = toPairs(
    caller,
    args.filter((arg) => !isWord(arg, "-and")),
  );
  const matches = (graphic: Graphic): boolean =>
    (property === undefined || graphic.hasProperty(toText(property, `${caller}: the property`))) &&
    pairs.every(([name, value]) => hasValue(graphic, name, value));
  return handleColumn(starts.flatMap((start) => family(start, depth, withHidden)).filter(matches));
}

/** The objects with the given properties, newest first: `findobj(gca, 'Type', 'line')`. It takes `'flat'`, `'-depth'` and `'-property'`. */
export function findobj(...args: Value[]): Handles {
  return search("findobj", args, false);
}

/** Like `findobj`, and it also finds titles, labels and objects whose handles are hidden. */
export function findall(...args: Value[]): Handles {
  return search("findall", args, true);
}

/** Whether each element is a live graphics object or the number of an open figure; optionally, of one `Type`. */
export function isgraphics(handles: Value, type?: Value): Logical {
  const found = lookUp(handles).map(
    (graphic) => graphic?.isDeleted === false && (type === undefined || isWord(type, graphic.type)),
  );
  if (found.length === 1) return found[0];
  return Matrix.of(sizeOf(handles), Float64Array.from(found, Number), "logical");
}

/** Whether each element is a live graphics object or the number of an open figure. */
export function ishandle(handles: Value): Logical {
  return isgraphics(handles);
}

/** Whether each handle's object has not been deleted. */
export function isvalid(handles: Value): Logical {
  return handles instanceof Instance && lookUp(handles)[0] === undefined ? true : isgraphics(handles);
}

/** An array with room for graphics handles: `gobjects(n)` is n×n. */
export function gobjects(...dimensions: Value[]): InstanceArray {
  const size = toSize(dimensions, "gobjects");
  return new InstanceArray(size, new Array(allowedCount(size)).fill(null));
}

/** The nearest object of a type, such as `'axes'` or `'figure'`, that an object is or lies within; or `[]`. */
export function ancestor(handle: Value, type: Value): Value {
  let [graphic]: (Graphic | undefined)[] = toGraphics(handle, "ancestor: the handle");
  while (graphic && !isWord(type, graphic.type)) graphic = graphic.parent;
  return graphic ?? new Matrix(0, 0);
}
