/** Each gradient method's parameters, with MATLAB's names, order and defaults. */
import type { Limits } from "./epochs.ts";
import type { SearchParameters } from "./methods/line.ts";

export const SEARCH_NAMES = ["srchbac", "srchcha"] as const;

export type SearchName = (typeof SEARCH_NAMES)[number];

/** @__NO_SIDE_EFFECTS__ */
function method<Own extends object>(min_grad: number, own: Own): Limits & Own {
  return { epochs: 1000, time: Infinity, goal: 0, min_grad, max_fail: 6, ...own };
}

/** @__NO_SIDE_EFFECTS__ */
function searching(
  min_grad: number,
  searchFcn: SearchName,
): Limits & SearchParameters & { searchFcn: SearchName } {
  const conditions = { scale_tol: 20, alpha: 0.001, beta: 0.1, delta: 0.01, gama: 0.1 };
  return method(min_grad, {
    searchFcn,
    ...conditions,
    low_lim: 0.1,
    up_lim: 0.5,
    max_step: 100,
    min_step: 1e-6,
  });
}

export const METHOD_DEFAULTS = {
  trainlm: method(1e-7, { mu: 0.001, mu_dec: 0.1, mu_inc: 10, mu_max: 1e10 }),
  trainbr: method(1e-7, { max_fail: 0, mu: 0.005, mu_dec: 0.1, mu_inc: 10, mu_max: 1e10 }),
  trainscg: method(1e-6, { sigma: 5e-5, lambda: 5e-7 }),
  trainrp: method(1e-5, { delta0: 0.07, delt_inc: 1.2, delt_dec: 0.5, deltamax: 50 }),
  traingd: method(1e-5, { lr: 0.01 }),
  traingdm: method(1e-5, { lr: 0.01, mc: 0.9 }),
  traingda: method(1e-5, { lr: 0.01, lr_inc: 1.05, lr_dec: 0.7, max_perf_inc: 1.04 }),
  traingdx: method(1e-5, { lr: 0.01, lr_inc: 1.05, lr_dec: 0.7, max_perf_inc: 1.04, mc: 0.9 }),
  trainbfg: searching(1e-6, "srchbac"),
  traincgf: searching(1e-10, "srchcha"),
  traincgp: searching(1e-10, "srchcha"),
  traincgb: searching(1e-10, "srchcha"),
  trainoss: searching(1e-10, "srchbac"),
};

export type MethodName = keyof typeof METHOD_DEFAULTS;

export type MethodParameters<Name extends MethodName> = (typeof METHOD_DEFAULTS)[Name];
