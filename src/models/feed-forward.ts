/** The feed-forward model, trained by back-propagation. */
import { Twister } from "../random/twister.ts";
import { trainFeedForward } from "../training/feed-forward.ts";
import { METHOD_DEFAULTS, type MethodName } from "../training/parameters.ts";
import { isList, type Monitored, mismatch, toChoice, toInRange, toWhole } from "./arguments.ts";
import { type Fit, fitting } from "./fit.ts";

export interface FeedForwardOptions extends Monitored {
  /** The size of each hidden layer. The default is one layer of 10. */
  readonly hidden?: readonly number[];
  /** The default is `"trainlm"`, or `"trainscg"` for a classifier. */
  readonly method?: MethodName;
  /** Of the hidden layers. The default is `"tansig"`. */
  readonly transfer?: (typeof HIDDEN_TRANSFERS)[number];
  /** The most passes over the samples. The default is 1000. */
  readonly epochs?: number;
  /** Training stops once the error is this low. The default is 0. */
  readonly goal?: number;
  /** The share of the samples that is held out to stop training early. The default is 0.15. */
  readonly validation?: number;
  /** The share of the objective, from 0 to 1, that goes to the size of the weights. The default is 0. */
  readonly regularization?: number;
  /** Decides the starting weights and the held-out samples. The default is 0. */
  readonly seed?: number;
}

const HIDDEN_TRANSFERS = ["tansig", "logsig", "poslin", "elliotsig", "radbas", "purelin"] as const;

/** A multilayer perceptron, which scales its inputs and targets itself. MATLAB's `fitnet`, or `patternnet` for labels. */
export const feedForward: Fit<FeedForwardOptions> = fitting<FeedForwardOptions>({
  caller: "feedForward",
  options: ["hidden", "method", "transfer", "epochs", "goal", "validation", "regularization", "seed"],
  design({ inputs, targets, labels }, options) {
    const { hidden = [10], method, transfer = "tansig", epochs = 1000, goal = 0 } = options;
    const { validation = 0.15, regularization = 0, seed = 0 } = options;
    if (!isList(hidden)) throw mismatch("hidden", "an array with the size of each layer", hidden);
    const held = toInRange(validation, "validation", 0, 1);
    const { net } = trainFeedForward(inputs, targets, {
      hidden: Array.from(hidden, (size, i) => toWhole(size, `hidden[${i}]`, 1, 1e6)),
      random: new Twister(toWhole(seed, "seed", 0)),
      classifies: labels !== undefined,
      method:
        method === undefined
          ? undefined
          : toChoice(method, "method", Object.keys(METHOD_DEFAULTS) as MethodName[]),
      transfer: toChoice(transfer, "transfer", HIDDEN_TRANSFERS),
      limits: { epochs: toWhole(epochs, "epochs", 0), goal: toInRange(goal, "goal", 0) },
      ratios: [1 - held, held, 0],
      regularization: toInRange(regularization, "regularization", 0, 1),
    });
    return { name: labels ? "Pattern Recognition Neural Network" : "Function Fitting Neural Network", net };
  },
});
