import type { Value } from "../../language/values/value.ts";
import { type Properties, type PropertyName, READERS } from "./properties.ts";
import { type AxesName, rulerNames } from "./ruler-names.ts";

/** Properties that lead to other objects, and other names for some in the table. */
// biome-ignore format: a table
const OTHERS = ["Type", "Parent", "Children", "Title", "Subtitle", "Label", "PaperPositionMode", "ThetaData", "RData", "MarkerStyle", "ColorLimits"] as const;

/** MATLAB's properties as JavaScript's, so that `h.LineWidth = 2` reads the same in both languages. */
type Accessors = { [Name in PropertyName]: Properties[Name] extends number ? number : Value } & {
  [Name in AxesName | (typeof OTHERS)[number]]: Value;
};

interface Fields {
  getField(name: string): Value;
  setField(name: string, value: Value): void;
}

type Class<Arguments extends unknown[], Object> = abstract new (...args: Arguments) => Object;

/**
 * A subclass whose accessors lead to the `getField` and `setField` of a further subclass.
 * @__NO_SIDE_EFFECTS__
 */
export function withAccessors<Arguments extends unknown[], Base extends object>(
  base: Class<Arguments, Base>,
): Class<Arguments, Base & Accessors> {
  abstract class Accessible extends (base as Class<Arguments, object>) {}
  for (const name of [...Object.keys(READERS), ...rulerNames("X", "Y", "Z", "Theta", "R"), ...OTHERS]) {
    Object.defineProperty(Accessible.prototype, name, {
      get(this: Fields): Value {
        return this.getField(name);
      },
      set(this: Fields, value: Value): void {
        this.setField(name, value);
      },
    });
  }
  return Accessible as Class<Arguments, Base & Accessors>;
}
