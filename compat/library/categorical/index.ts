export type { CategoricalArray } from "./categorical-array.ts";
export * from "./categories.ts";
export * from "./create.ts";
export * from "./one-hot.ts";
