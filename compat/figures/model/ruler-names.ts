/** An axes' `XLim` is its x ruler's `Limits`, and so on. */
const RULER_ALIASES = {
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
  MinorTick: "MinorTick",
  AxisLocation: "Location",
  Label: "Label",
  /** The ruler itself. */
  Axis: "",
} as const;

const DIMENSIONS = { X: 0, Y: 1, Z: 2, Theta: 0, R: 1 } as const;

type Prefix = keyof typeof DIMENSIONS;

export type AxesName = `${Prefix}${keyof typeof RULER_ALIASES}`;

/** The names by which an axes has the properties of some rulers. Polar axes have two of those names for their own. */
export function rulerNames(...prefixes: Prefix[]): string[] {
  const names = prefixes.flatMap((prefix) => Object.keys(RULER_ALIASES).map((name) => prefix + name));
  return names.filter((name) => name !== "ThetaDir" && name !== "RAxisLocation");
}

/** The ruler and its property that a name such as `XLim` or `YTickMode` stands for. */
export function parseRulerName(name: string): [dimension: number, property: string] | undefined {
  const [, prefix, alias, mode] = /^(X|Y|Z|Theta|R)(.+?)(Mode|)$/.exec(name) ?? [];
  if (!prefix || !rulerNames(prefix as Prefix).includes(prefix + alias)) return undefined;
  return [DIMENSIONS[prefix as Prefix], RULER_ALIASES[alias as keyof typeof RULER_ALIASES] + mode];
}
