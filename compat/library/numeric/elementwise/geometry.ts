import { times } from "../../../language/operators/arithmetic.ts";
import type { Arithmetic } from "../../../language/operators/broadcast.ts";
import { type Multiple, multiple } from "../../../language/outputs.ts";
import { toMatrix } from "../../../language/values/convert.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { binary } from "./binary.ts";
import { toDegrees } from "./degrees.ts";
import { cos, sin } from "./trigonometric.ts";

function hypotenuse(x: number, y: number): number {
  const plain = Math.sqrt(x * x + y * y);
  return plain > 1e-150 && plain < 1e150 ? plain : Math.hypot(x, y);
}

/** `sqrt(x.^2 + y.^2)`, without overflow or underflow. */
export const hypot: Arithmetic = binary("hypot", hypotenuse);

/** `atan2(y, x)`: the angle of the point (x, y), from `-pi` to `pi`. */
export const atan2: Arithmetic = binary("atan2", Math.atan2);

/** `atan2d(y, x)`: the angle of the point (x, y), from -180 to 180 degrees. */
export const atan2d: Arithmetic = binary("atan2d", (y, x) => toDegrees(Math.atan2(y, x)));

type Point = [Numeric, Numeric, Numeric?];

function withHeight(name: string, first: Numeric, second: Numeric, z: Value | undefined): Point {
  if (z === undefined) return [first, second];
  return [first, second, typeof z === "number" ? z : toMatrix(z, `${name}: z`).copy()];
}

/**
 * `[theta, rho, z] = cart2pol(x, y, z)`: polar or, with `z`, cylindrical coordinates.
 * @gives same class
 */
export const cart2pol: Multiple<[x: Value, y: Value, z?: Value], Point> = multiple(
  "cart2pol",
  (_count: number, x: Value, y: Value, z?: Value): Point =>
    withHeight("cart2pol", atan2(y, x), hypot(x, y), z),
);

/**
 * `[x, y, z] = pol2cart(theta, rho, z)`: Cartesian coordinates from polar or, with `z`, cylindrical ones.
 * @gives same class
 */
export const pol2cart: Multiple<[theta: Value, rho: Value, z?: Value], Point> = multiple(
  "pol2cart",
  (_count: number, theta: Value, rho: Value, z?: Value): Point =>
    withHeight("pol2cart", times(rho, cos(theta)), times(rho, sin(theta)), z),
);

/**
 * `[azimuth, elevation, r] = cart2sph(x, y, z)`: spherical coordinates.
 * @gives same class
 */
export const cart2sph: Multiple<[x: Value, y: Value, z: Value], Point> = multiple(
  "cart2sph",
  (_count: number, x: Value, y: Value, z: Value): Point => {
    const planar = hypot(x, y);
    return [atan2(y, x), atan2(z, planar), hypot(planar, z)];
  },
);

/**
 * `[x, y, z] = sph2cart(azimuth, elevation, r)`: Cartesian coordinates from spherical ones.
 * @gives same class
 */
export const sph2cart: Multiple<[azimuth: Value, elevation: Value, r: Value], Point> = multiple(
  "sph2cart",
  (_count: number, azimuth: Value, elevation: Value, r: Value): Point => {
    const planar = times(r, cos(elevation));
    return [times(planar, cos(azimuth)), times(planar, sin(azimuth)), times(r, sin(elevation))];
  },
);
