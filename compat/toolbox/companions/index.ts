export { combvec, con2seq, fromnndata, seq2con, tonndata } from "./arrange.ts";
export { confusion } from "./confusion.ts";
export { type ConstantRowSettings, removeconstantrows } from "./constant-rows.ts";
export { crossvalind } from "./crossvalind.ts";
export * from "./desktop.ts";
export { divideblock, divideind, divideint, dividerand, dividetrain } from "./divide.ts";
export { gadd, gdivide, gmultiply, gsubtract } from "./general.ts";
export { iris_dataset } from "./iris.ts";
export { concur, netprod, netsum } from "./layers.ts";
export { ind2vec, vec2ind } from "./one-hot.ts";
export { crossentropy, mae, mse, perform, sae, sse } from "./performance.ts";
export { regression } from "./regression.ts";
export { nntwarn, postmnmx, poststd, premnmx, prestd, tramnmx, trastd } from "./retired-scaling.ts";
export { roc } from "./roc.ts";
export { type MinMaxSettings, mapminmax, mapstd, minmax, type StdSettings } from "./scaling.ts";
export { simplefit_dataset } from "./simplefit.ts";
export { meanabs, meansqr, sumabs, sumsqr } from "./sums.ts";
export {
  elliotsig,
  hardlim,
  hardlims,
  logsig,
  poslin,
  purelin,
  radbas,
  radbasn,
  satlin,
  satlins,
  softmax,
  tansig,
  tribas,
} from "./transfer.ts";
export { normc, normr } from "./unit-length.ts";
export { dotprod, mandist, negdist, normprod } from "./weight-functions.ts";
export { formwb, getwb, separatewb, setwb } from "./weights.ts";
