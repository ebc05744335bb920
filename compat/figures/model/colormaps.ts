import { Matrix } from "../../language/values/matrix.ts";
import { COLOR_ORDER } from "./paint.ts";

/** Gives the red, green and blue of row `i` of `count`. */
type Colormap = (i: number, count: number) => readonly number[];

function clamp(level: number): number {
  return Math.min(1, Math.max(0, level));
}

/** A map that is a function of the position from 0 to 1. @__NO_SIDE_EFFECTS__ */
function ramp(colorOf: (t: number) => readonly number[]): Colormap {
  return (i, count) => colorOf(i / Math.max(1, count - 1));
}

/** A map that passes through evenly spaced colours, given as hexadecimal digits. @__NO_SIDE_EFFECTS__ */
function through(stops: string): Colormap {
  return ramp((t) => {
    const colors = stops.split(" ");
    const at = t * (colors.length - 1);
    const below = Math.min(Math.floor(at), colors.length - 2);
    return [0, 2, 4].map((digit) => {
      const [a, b] = [below, below + 1].map((k) => Number.parseInt(colors[k].slice(digit, digit + 2), 16));
      return (a + (at - below) * (b - a)) / 255;
    });
  });
}

/** @__NO_SIDE_EFFECTS__ */
function cycle(colors: readonly (readonly number[])[]): Colormap {
  return (i) => colors[i % colors.length];
}

function hot(i: number, count: number): number[] {
  const third = Math.floor((3 * count) / 8);
  return [(i + 1) / third, (i + 1 - third) / third, (i + 1 - 2 * third) / (count - 2 * third)].map((level) =>
    Number.isNaN(level) ? 1 : clamp(level),
  );
}

/** Three trapezoids, each a quarter of the map after the last. */
function jet(i: number, count: number): number[] {
  const quarter = Math.ceil(count / 4);
  const green = i + 1 - Math.ceil(quarter / 2) + (count % 4 === 1 ? 1 : 0);
  return [green - quarter, green, green + quarter].map((k) => clamp(Math.min(k, 3 * quarter - k) / quarter));
}

const gray: Colormap = ramp((t) => [t, t, t]);

const COLORMAPS = {
  parula: through(
    "3e26a8 4433cd 4743e8 4755f6 4367fe 337afd 2d8cf3 259ce7 1baade 04b6ce 12beb9 2fc5a2 47cb86 71cd64 9fc942 c9c129 eaba30 fec13a fad42e f5e824 f9fb15",
  ),
  turbo: through(
    "30123b 4145ab 4675ed 39a2fc 1bcfd4 24eca6 61fc6c a4fc3b d1e834 f3c63a fe9b2d f36315 d93806 b11901 7a0402",
  ),
  jet,
  hot,
  gray,
  hsv: (i: number, count: number): number[] =>
    [0, 4, 2].map((shift) => clamp(Math.abs((((6 * i) / count + shift) % 6) - 3) - 1)),
  cool: ramp((t) => [t, 1 - t, 1]),
  spring: ramp((t) => [1, t, 1 - t]),
  summer: ramp((t) => [t, 0.5 + t / 2, 0.4]),
  autumn: ramp((t) => [1, t, 0]),
  winter: ramp((t) => [0, t, 1 - t / 2]),
  copper: ramp((t) => [clamp(1.25 * t), 0.7812 * t, 0.4975 * t]),
  bone: (i: number, count: number): number[] =>
    hot(i, count)
      .reverse()
      .map((level) => (7 * gray(i, count)[0] + level) / 8),
  pink: (i: number, count: number): number[] =>
    hot(i, count).map((level) => Math.sqrt((2 * gray(i, count)[0] + level) / 3)),
  lines: cycle(COLOR_ORDER),
  // biome-ignore format: a table
  prism: cycle([[1, 0, 0], [1, 0.5, 0], [1, 1, 0], [0, 1, 0], [0, 0, 1], [2 / 3, 0, 1]]),
  // biome-ignore format: a table
  flag: cycle([[1, 0, 0], [1, 1, 1], [0, 0, 1], [0, 0, 0]]),
  white: cycle([[1, 1, 1]]),
} as const;

export type ColormapName = keyof typeof COLORMAPS;

export function colormapNames(): ColormapName[] {
  return Object.keys(COLORMAPS) as ColormapName[];
}

export function colormapNamed(name: ColormapName, count: number = 256): Matrix {
  const table = new Matrix(count, 3);
  for (let i = 0; i < count; i++) {
    for (const [channel, level] of COLORMAPS[name](i, count).entries())
      table.data[i + channel * count] = level;
  }
  return table;
}
