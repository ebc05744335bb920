/**
 * Types that make a plainly wrong call a compile error. A parameter cannot simply be a `Network`, because a port
 * passes a `Value` wherever it cannot tell more. So the parameter's type is inferred, and one of these, as the type of
 * `this`, refuses it only if it cannot be right. The compiler's message then shows the text.
 */
import type { Value } from "../../language/values/value.ts";
import type { Network } from "./network.ts";

export type MayBeNetwork<Given extends Value> = [Extract<Given, Network>] extends [never]
  ? Network extends Given
    ? unknown
    : "the first argument must be a network"
  : unknown;

/** Literal text must be one of the choices, in any letter case and perhaps shortened. */
export type MayBeChoice<Given extends Value, Choices extends string> = [Given] extends [string]
  ? string extends Given
    ? unknown
    : [Extract<Choices, `${Lowercase<Given>}${string}`>] extends [never]
      ? `the first argument must be '${Choices}'`
      : unknown
  : [Given] extends [number | boolean | Network]
    ? "the first argument must be text"
    : unknown;
