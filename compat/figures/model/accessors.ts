import type { Value } from "../../language/values/value.ts";
import { type AxesName, propertyNames, RELATIONS, RULER_ALIASES } from "./names.ts";
import type { Properties, PropertyName } from "./properties.ts";

/** MATLAB's properties as JavaScript's, so that `h.LineWidth = 2` reads the same in both languages. */
type Accessors = { [Name in PropertyName]: Properties[Name] extends number ? number : Value } & {
  [Name in AxesName | (typeof RELATIONS)[number]]: Value;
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
  const rulerNames = [..."XYZ"].flatMap((axis) =>
    [...Object.keys(RULER_ALIASES), "Axis"].map((name) => axis + name),
  );
  for (const name of [...propertyNames(), ...rulerNames, ...RELATIONS]) {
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
