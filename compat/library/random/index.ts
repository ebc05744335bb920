export { exprnd, lognrnd, normrnd, unidrnd, unifrnd } from "./distributions.ts";
export { mvnrnd } from "./mvnrnd.ts";
export { rand, randn } from "./rand.ts";
export { randi } from "./randi.ts";
export { randperm } from "./randperm.ts";
export { rands } from "./rands.ts";
export { type RandomSettings, rng } from "./rng.ts";
export { datasample, randsample } from "./sampling.ts";
