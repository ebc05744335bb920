/** The learning rule that a network's `learnFcn` settings describe, for `adapt` and for `trainb`, `trainc` and their kin. */
import { obstacleToGradients } from "../../../src/training/passes.ts";
import {
  batchMapRule,
  kohonenRule,
  mapRule,
  quantizationRule,
} from "../../../src/training/rules/competitive.ts";
import {
  type Correction,
  descentRule,
  errorCorrection,
} from "../../../src/training/rules/error-correction.ts";
import type { Rule } from "../../../src/training/rules/rule.ts";
import { MatlabError } from "../../language/errors.ts";
import { isTrue } from "../../language/index.ts";
import type { NetworkParts } from "../networks/parts.ts";
import { type ArrayPlace, arrayPlaces, assignedTo, describePlace } from "./arrays.ts";
import { defaultsFor } from "./defaults.ts";
import { gridDistances, gridOf } from "./grids.ts";
import { toParameters } from "./parameters.ts";
import { toFunctionName } from "./settings.ts";

/** How one array learns. Its name is empty if it does not. */
interface Learning {
  readonly place: ArrayPlace;
  readonly name: string;
  readonly parameters: Readonly<Record<string, number>>;
}

export function isFrozen(parts: NetworkParts, { name, index }: ArrayPlace): boolean {
  return !isTrue(assignedTo(parts, name, index).learn ?? true);
}

function learningOf(parts: NetworkParts, place: ArrayPlace): Learning {
  const { learnFcn = "", learnParam } = assignedTo(parts, place.name, place.index);
  const subject = describePlace(parts, place);
  const name = isFrozen(parts, place) ? "" : toFunctionName("learn", learnFcn, `${subject}.learnFcn`);
  const defaults = (defaultsFor("learn")[name] ?? {}) as Record<string, number>;
  return { place, name, parameters: toParameters(defaults, learnParam, `${subject}.learnParam`) };
}

function correctionOf(learning: Learning | undefined): Correction {
  return {
    rate: learning?.name ? (learning.parameters.lr ?? 1) : 0,
    normalises: learning?.name === "learnpn",
  };
}

/** The rule for a competitive first layer, by its weights' learning function. */
function competitiveRule(
  parts: NetworkParts,
  { name, parameters }: Learning,
  bias: Learning | undefined,
): Rule | undefined {
  const { layers } = parts.net;
  if (name === "learnlv1")
    return layers.length === 2 && layers[1].connections[0]?.source === 0
      ? quantizationRule(parameters.lr)
      : undefined;
  if (name === "learnk") return kohonenRule(parameters.lr, bias?.parameters.lr ?? 0);
  const layer = assignedTo(parts, "layers", 0);
  const distances = gridDistances(
    layer,
    gridOf(layer, layers[0].size, "net.layers{1}").positions,
    "net.layers{1}",
  );
  const { init_neighborhood, steps, order_lr, order_steps, tune_lr, tune_nd } = parameters;
  if (name === "learnsomb") return batchMapRule(distances, init_neighborhood, steps);
  return name === "learnsom" ? mapRule(distances, { order_lr, order_steps, tune_lr, tune_nd }) : undefined;
}

/** The rule, and whether it needs targets. */
export function ruleOf(caller: string, parts: NetworkParts): { rule: Rule; isSupervised: boolean } {
  const { layers } = parts.net;
  const all = arrayPlaces(parts.net).map((place) => learningOf(parts, place));
  const active = all.filter(({ name }) => name !== "");
  if (active.length === 0)
    throw new MatlabError(`${caller}: none of the network's weights and biases has a learnFcn.`);
  const allAre = (names: RegExp): boolean => active.every(({ name }) => names.test(name));
  const [bias, weights] = ["biases", "inputWeights"].map((kind) =>
    all.find(({ place }) => place.name === kind && place.layer === 0),
  );

  const isDifferentiable = obstacleToGradients(parts.net) === undefined;
  if (isDifferentiable && allAre(/^learngdm?$/))
    return {
      rule: descentRule(all.map(({ parameters: { lr = 0, mc = 0 } }) => ({ lr, mc }))),
      isSupervised: true,
    };
  if (isDifferentiable && layers.length === 1 && weights && allAre(/^learn(?:pn?|wh)$/))
    return { rule: errorCorrection(correctionOf(weights), correctionOf(bias)), isSupervised: true };

  const competes = layers[0].transfer === "compet" && layers[0].connections[0]?.weightFunction === "negdist";
  const onlyFirstLearns = active.every((own) => own === weights || (own === bias && own.name === "learncon"));
  const rule = competes && onlyFirstLearns && weights ? competitiveRule(parts, weights, bias) : undefined;
  if (rule) return { rule, isSupervised: weights?.name === "learnlv1" };
  const names = [...new Set(active.map(({ name }) => name))].join(" and ");
  throw new MatlabError(`${caller}: ${names} cannot train a network of this structure.`);
}
