/** `radbas/models`: the networks as typed models. Samples are arrays, nothing is printed, and nothing global is touched. */
export { DataError } from "./errors.ts";
export type { Monitored, Sample } from "./models/arguments.ts";
export * from "./models/feed-forward.ts";
export type { Fit, Scaled } from "./models/fit.ts";
export * from "./models/kelm.ts";
export {
  accuracy,
  type Confusion,
  confusion,
  type Metric,
  mae,
  mape,
  mse,
  r2,
  rmse,
} from "./models/metrics.ts";
export {
  type AnyModel,
  type Classifier,
  type Label,
  type Model,
  type ModelJSON,
  modelFromJSON,
  type Regressor,
} from "./models/model.ts";
export * from "./models/radial.ts";
export * from "./models/selection.ts";
export type { RadialOptions, Tunable } from "./models/tuned.ts";
