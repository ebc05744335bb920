import type { Type } from "./types.ts";

/** One signature of a library function. */
export type Overload = readonly [
  /** What each parameter accepts. */
  parameters: readonly Type[],
  /** How many of them must be given. */
  required: number,
  /** What the rest parameter accepts, or `NOTHING`. */
  rest: Type,
  result: Type,
];

/** What the translator knows of one export. */
export interface Entry {
  /** In the order of their declarations. A constant has none. */
  readonly overloads: readonly Overload[];
  /** The type of a constant. */
  readonly constant?: Type;
  /** The results of `.outputs`, if the function has it. */
  readonly outputs?: readonly Type[];
  /** The type of any results after those. */
  readonly moreOutputs?: Type;
  /** The doc tags that docs/architecture.md describes. */
  readonly command?: true;
  readonly nargout?: true;
  readonly helper?: true;
}
