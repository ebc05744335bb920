export {
  betarnd,
  binornd,
  chi2rnd,
  exprnd,
  gamrnd,
  lognrnd,
  normrnd,
  poissrnd,
  trnd,
  unidrnd,
  unifrnd,
  wblrnd,
} from "./distributions.ts";
export { mvnrnd } from "./mvnrnd.ts";
export { random } from "./named.ts";
export { awgn, wgn } from "./noise.ts";
export { rand, randn } from "./rand.ts";
export { type RandomStream, RandStream, reset } from "./rand-stream.ts";
export { randi } from "./randi.ts";
export { randperm } from "./randperm.ts";
export { rands } from "./rands.ts";
export { type RandomSettings, rng } from "./rng.ts";
export { datasample, randsample, randsrc } from "./sampling.ts";
