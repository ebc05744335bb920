export { acker, care, ctrb, dlqr, dlyap, lqr, lyap, obsv, place } from "./design.ts";
export { c2d, c2dm } from "./discretise.ts";
export type { LinearSystem } from "./linear-system.ts";
export { dcgain, feedback, pid, pole, series, ss, ss2tf, ssdata, tf, tf2ss, tfdata, zpk } from "./models.ts";
export type { StateSpace } from "./state-space.ts";
export { type StepInfo, stepinfo } from "./stepinfo.ts";
export type { TransferFunction } from "./transfer-function.ts";
