import type { Axes } from "../model/axes.ts";

/** What a step along each of x, y and z does on the screen. */
interface Camera {
  readonly right: readonly number[];
  readonly up: readonly number[];
  /** Towards the viewer. */
  readonly near: readonly number[];
}

function sineAndCosine(degrees: number): number[] {
  const radians = (degrees * Math.PI) / 180;
  return [Math.sin(radians), Math.cos(radians)].map((x) => (degrees % 90 === 0 ? Math.round(x) : x));
}

/** The orthographic view from the axes' azimuth and elevation. */
export function cameraOf(axes: Axes): Camera {
  const [[sinAz, cosAz], [sinEl, cosEl]] = Array.from(axes.prop("View").data, sineAndCosine);
  return {
    right: [cosAz, sinAz, 0],
    up: [-sinEl * sinAz, sinEl * cosAz, cosEl],
    near: [cosEl * sinAz, -cosEl * cosAz, sinEl],
  };
}

/** How far a unit cube reaches along a direction. */
export function projectedLength(direction: readonly number[]): number {
  return direction.reduce((sum, step) => sum + Math.abs(step), 0);
}
