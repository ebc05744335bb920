export { acker, care, ctrb, dlqr, dlyap, lqr, lyap, obsv, place } from "./design.ts";
export { c2d, c2dm } from "./discretise.ts";
export type { LinearSystem } from "./linear-system.ts";
export { dcgain, feedback, pole, series, ss, ss2tf, ssdata, tf, tf2ss, tfdata } from "./models.ts";
export type { StateSpace } from "./state-space.ts";
export type { TransferFunction } from "./transfer-function.ts";
