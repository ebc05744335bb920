/** What a kind of graphics object is: the defaults of its properties, and how it takes a change. */

import type { Value } from "../../language/values/value.ts";
import type { Graphic } from "./graphic.ts";
import type { PropertyName } from "./properties.ts";

/** A default that follows from other properties. */
export type Derived = (graphic: Graphic) => Value;

type Constant = string | number | readonly number[] | readonly (readonly number[])[];

export type Defaults = { readonly [Name in PropertyName]?: Constant | Derived };

/** What a kind has beside its defaults. */
export interface Traits {
  /** Properties that hold other objects, or that the object's class answers itself. */
  readonly members?: readonly string[];
  /** Other names for some of its properties. */
  readonly aliases?: Readonly<Record<string, string>>;
  /** Is called when a script has set a property. `before` is the value that had been set, if any. */
  onSet?(graphic: Graphic, name: PropertyName, before: unknown): void;
}

export interface Kind extends Traits {
  /** The name of MATLAB's class, after `matlab.`. Its last word, in lower case, is the object's `Type`. */
  readonly className: string;
  readonly defaults: Defaults;
}

/** A kind with the defaults of several groups; a later group overrides an earlier one. @__NO_SIDE_EFFECTS__ */
export function kind(className: string, ...groups: Defaults[]): Kind {
  return { className, defaults: Object.assign({}, ...groups) };
}

/** @__NO_SIDE_EFFECTS__ */
export function withTraits<Base extends Kind>(base: Base, traits: Traits): Base {
  return { ...base, ...traits };
}

/** What any object answers when its kind does not list the property. */
export const FALLBACKS: Defaults = {
  Visible: "on",
  HandleVisibility: "on",
  Tag: "",
  DisplayName: "",
  Color: "k",
  LineStyle: "-",
  LineWidth: 0.5,
  FaceAlpha: 1,
  EdgeAlpha: 1,
  MarkerFaceAlpha: 1,
  BackgroundColor: "none",
  EdgeColor: "none",
  FontName: "Helvetica",
  FontSize: 10,
  FontWeight: "normal",
  FontAngle: "normal",
  Interpreter: "tex",
  TickLabelInterpreter: "tex",
  ZData: [],
  CData: [],
  CDataMapping: "scaled",
};
