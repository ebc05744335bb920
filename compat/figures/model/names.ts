/** How the names that scripts use lead to properties. */
import { type PropertyName, READERS } from "./properties.ts";

/** An axes' `XLim` is its x ruler's `Limits`, and so on. */
export const RULER_ALIASES = {
  Lim: "Limits",
  LimitMethod: "LimitMethod",
  Scale: "Scale",
  Dir: "Direction",
  Tick: "Ticks",
  TickLabel: "TickLabels",
  TickLabels: "TickLabels",
  TickLabelRotation: "TickLabelRotation",
  TickLabelFormat: "TickLabelFormat",
  Color: "Color",
  Grid: "Grid",
  MinorGrid: "MinorGrid",
  AxisLocation: "Location",
  Label: "Label",
} as const;

/** Properties that say how an object is related to others. */
export const RELATIONS = ["Type", "Parent", "Children", "Title", "Subtitle", "Label"] as const;

export type AxesName = `${"X" | "Y" | "Z"}${keyof typeof RULER_ALIASES | "Axis"}`;

export function propertyNames(): PropertyName[] {
  return Object.keys(READERS) as PropertyName[];
}

let byLowerCase: Map<string, PropertyName> | undefined;

/** The property that `name` means, in any letter case, or shortened if it begins only one of `usual`. */
export function findProperty(name: string, usual: () => readonly PropertyName[]): PropertyName | undefined {
  byLowerCase ??= new Map(propertyNames().map((known) => [known.toLowerCase(), known] as const))
    .set("tickvalues", "Ticks")
    .set("ytick", "Ticks")
    .set("yticklabel", "TickLabels")
    .set("innerposition", "Position");
  const key = name.toLowerCase();
  const exact = byLowerCase.get(key);
  if (exact) return exact;
  const matches = usual().filter((known) => known.toLowerCase().startsWith(key));
  return matches.length === 1 ? matches[0] : undefined;
}
