/** The limits, ticks and tick labels that a ruler chooses for itself. A colorbar is a ruler too. */

import { Cell } from "../../language/values/cell.ts";
import type { Graphic } from "../model/graphic.ts";
import { PIXELS_PER_POINT } from "../model/units.ts";
import { cameraOf, projectedLength } from "./camera.ts";
import { dataRange, padded, type Range, widen } from "./limits.ts";
import { scaleLabels, scaleLimits, scaleTicks, TIME_LABEL_LENGTH } from "./scales.ts";
import {
  commonExponent,
  decadesIn,
  formatTick,
  multiplesIn,
  powerOfTen,
  roundOut,
  shortNumber,
  tickStep,
} from "./ticks.ts";

/** How a ruler lies on the screen: its length in pixels, across and up. */
type Run = readonly [across: number, up: number];

/** The ruler's run if the axes fill their position. */
function nominalRun(ruler: Graphic): Run {
  const { axes } = ruler;
  const [width, height] = axes.pixelSize;
  const dimension = axes.dimensionOf(ruler);
  if (dimension < 0) return [0, height];
  if (axes.isPolar) return [0, Math.min(width, height) / 2];
  const { right, up } = cameraOf(axes);
  return [
    (width * right[dimension]) / projectedLength(right),
    (height * up[dimension]) / projectedLength(up),
  ];
}

/** The most steps between ticks that leave room for labels of `digits` characters. */
function mostSteps(ruler: Graphic, [across, up]: Run, digits: number = 1): number {
  const ems = Math.abs(across) < 1 ? 2.1 : Math.max(Math.abs(up) < 1 ? 2.9 : 3.3, 0.56 * digits + 0.8);
  const room = Math.hypot(across, up) / (ems * ruler.prop("FontSize") * PIXELS_PER_POINT);
  return Math.min(10, Math.max(2, Math.floor(room) || 0));
}

function roundedLimits(ruler: Graphic, range: Range): Range {
  const method = ruler.prop("LimitMethod");
  // Data within a small factor of each other would be a flat line between two powers of ten.
  const isDivisible = widen(range)[0] === range[0];
  if (ruler.prop("Scale") === "log" && !(isDivisible && range[1] < 5 * range[0])) {
    if (method !== "tickaligned" && isDivisible) return range;
    const [low, high] = roundOut([Math.log10(range[0]), Math.log10(range[1])], 1);
    const margin = low < high ? 0 : 1;
    return [powerOfTen(low - margin), powerOfTen(high + margin)];
  }
  const [low, high] = widen(range);
  if (method === "tight") return [low, high];
  if (method === "padded") return padded([low, high], 0.07 * high - 0.07 * low);
  return roundOut([low, high], tickStep([low, high], mostSteps(ruler, nominalRun(ruler)), true));
}

/** With `axis equal`, the limits that fill the position: tight in one direction and wider in the other. */
function equalLimits(ruler: Graphic): Range | undefined {
  const { axes } = ruler;
  const dimension = axes.dimensionOf(ruler);
  const isEqual = axes.isSet("DataAspectRatio") && axes.isPlan;
  if (!isEqual || dimension > 1 || ruler.prop("LimitMethod") !== "tickaligned") return undefined;
  const ranges = axes.rulers.slice(0, 2).map((each) => dataRange(each).all);
  if (axes.rulers.some((each) => each.isSet("Limits") || each.prop("Scale") === "log")) return undefined;
  const room = axes.pixelSize.map((length, d) => length * axes.prop("DataAspectRatio").data[d]);
  const scale = Math.max(...ranges.map(([low, high], d) => (high - low) / room[d]));
  const [low, high] = ranges[dimension];
  const margin = (scale * room[dimension] - (high - low)) / 2;
  const limits: Range = [low - margin, high + margin];
  return limits.every(Number.isFinite) && limits[0] < limits[1] ? widen(limits) : undefined;
}

function isAngular(ruler: Graphic): boolean {
  return ruler.axes.isPolar && ruler === ruler.axes.rulers[0];
}

export function autoLimits(ruler: Graphic): Range {
  const { all, exact } = dataRange(ruler);
  if (all[0] > all[1]) return ruler.prop("Scale") === "log" ? [0.1, 1] : [0, 1];
  const scale = ruler.axes.scales.get(ruler);
  if (scale) return scaleLimits(scale, all);
  const equal = equalLimits(ruler);
  if (equal) return equal;
  const rounded = roundedLimits(ruler, all);
  if (all[0] === all[1]) return rounded;
  if (ruler.prop("Scale") === "log" && rounded[0] <= 0) rounded[0] = all[0];
  return [exact[0] === all[0] ? all[0] : rounded[0], exact[1] === all[1] ? all[1] : rounded[1]];
}

/** The limits as they are drawn: the data's stand in for any that are infinite or off a logarithmic scale. */
export function rulerLimits(ruler: Graphic): Range {
  const [low, high] = ruler.prop("Limits").data;
  const isLog = ruler.prop("Scale") === "log";
  const floor = isLog ? 0 : -Infinity;
  if (low > floor && high < Infinity) return [low, high];
  const { all } = dataRange(ruler);
  const [from, to] = [low > floor ? low : all[0], high < Infinity ? high : all[1]];
  if (from < to) return [from, to];
  const [below, above] = isLog ? [high / 10, 10 * low] : [widen([high, high])[0], widen([low, low])[1]];
  if (low > floor && low < above && above < Infinity) return [low, above];
  return below > floor && below < high ? [below, high] : autoLimits(ruler);
}

export function autoTicks(ruler: Graphic, run: Run = nominalRun(ruler)): number[] {
  const limits = rulerLimits(ruler);
  const scale = ruler.axes.scales.get(ruler);
  if (scale) return scaleTicks(scale, limits, mostSteps(ruler, run, TIME_LABEL_LENGTH));
  if (isAngular(ruler)) return Array.from({ length: 12 }, (_, k) => 30 * k);
  if (ruler.prop("Scale") === "log") {
    const decades = decadesIn(limits, mostSteps(ruler, run, 4));
    if (decades.length > 1) return decades;
  }
  const ticksFor = (digits: number, extra: number = 0): number[] => {
    const ticks = multiplesIn(limits, tickStep(limits, mostSteps(ruler, run, digits) + extra, false));
    // One tick alone tells nothing of the scale.
    return ticks.length > 1 || extra > 3 ? ticks : ticksFor(digits, extra + 1);
  };
  return ticksFor(Math.max(1, ...numberLabels(ruler, ticksFor(1)).map((label) => label.length)));
}

/** The power of ten by which a ruler's labels are to be multiplied. */
export function exponentOf(ruler: Graphic, ticks: readonly number[]): number {
  if (ruler.isSet("TickLabels") || ruler.axes.scales.has(ruler) || ruler.prop("Scale") === "log") return 0;
  return ruler.isSet("Exponent") ? ruler.prop("Exponent") : commonExponent(ticks);
}

export function numberLabels(ruler: Graphic, ticks: readonly number[]): string[] {
  const scale = ruler.axes.scales.get(ruler);
  if (scale)
    return scaleLabels(
      scale,
      ticks,
      ruler.isSet("TickLabelFormat") ? ruler.prop("TickLabelFormat") : undefined,
    );
  const powers = ticks.map(Math.log10);
  if (ruler.prop("Scale") === "log" && powers.every(Number.isInteger))
    return powers.map((power) => `10^{${power}}`);
  const unit = Number(`1e${exponentOf(ruler, ticks)}`);
  const step = ticks.length > 1 ? (ticks[1] - ticks[0]) / unit : undefined;
  if (ruler.isSet("TickLabelFormat"))
    return ticks.map((tick) => formatTick(ruler.prop("TickLabelFormat"), tick / unit));
  return ticks.map((tick) => shortNumber(tick / unit, step) + (isAngular(ruler) ? "°" : ""));
}

export function autoTickLabels(ruler: Graphic): Cell<string> {
  return Cell.column(numberLabels(ruler, [...ruler.prop("Ticks").data]));
}
