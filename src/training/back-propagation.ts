/** Training by the gradient of the error: MATLAB's methods by name, with their parameters and defaults. */
import { DataError } from "../errors.ts";
import { withWorkspace } from "../kernels/workspace.ts";
import { type Net, weightCount, weightVector } from "../networks/net.ts";
import type { Division } from "./division.ts";
import { type Epochs, type Limits, type Monitoring, type Outcome, runEpochs } from "./epochs.ts";
import { backtrack } from "./methods/backtracking.ts";
import { bfgs } from "./methods/bfgs.ts";
import { charalambous } from "./methods/charalambous.ts";
import {
  conjugateDirections,
  type DirectionRule,
  fletcherReeves,
  oneStepSecant,
  polakRibiere,
  powellBeale,
} from "./methods/conjugate-gradients.ts";
import { adaptiveDescent, gradientDescent } from "./methods/gradient-descent.ts";
import { bayesianRegularization, levenbergMarquardt } from "./methods/levenberg-marquardt.ts";
import type { LineSearch } from "./methods/line.ts";
import { resilientPropagation } from "./methods/resilient.ts";
import { scaledConjugateGradients } from "./methods/scaled-conjugate.ts";
import { NetObjective } from "./objective.ts";
import type { MethodName, MethodParameters, SearchName } from "./parameters.ts";
import { obstacleToGradients } from "./passes.ts";
import type { Performance } from "./performance.ts";
import { prepareSamples, type Samples } from "./samples.ts";

type Method<Parameters> = (objective: NetObjective, weights: Float64Array, parameters: Parameters) => Epochs;

const SEARCHES: Record<SearchName, LineSearch> = { srchbac: backtrack, srchcha: charalambous };

/** @__NO_SIDE_EFFECTS__ */
function along(rule: DirectionRule): Method<MethodParameters<"trainoss">> {
  return (objective, weights, parameters) =>
    conjugateDirections(objective, weights, rule, SEARCHES[parameters.searchFcn], parameters);
}

const METHODS: { readonly [Name in MethodName]: Method<MethodParameters<Name>> } = {
  trainlm: levenbergMarquardt,
  trainbr: bayesianRegularization,
  trainscg: scaledConjugateGradients,
  trainrp: resilientPropagation,
  traingd: gradientDescent,
  traingdm: gradientDescent,
  traingda: adaptiveDescent,
  traingdx: adaptiveDescent,
  trainbfg: (objective, weights, parameters) =>
    bfgs(objective, weights, SEARCHES[parameters.searchFcn], parameters),
  traincgf: along(fletcherReeves),
  traincgp: along(polakRibiere),
  traincgb: along(powellBeale),
  trainoss: along(oneStepSecant),
};

/** The most weights for a method that keeps square matrices of their number. Three such matrices take 2.4 GB. */
const MAX_SECOND_ORDER_WEIGHTS: number = 10_000;

/** These minimise a sum of squares, through its Jacobian. */
export function needsJacobian(method: MethodName): boolean {
  return method === "trainlm" || method === "trainbr";
}

/** Refuses a network that the method cannot train, before any work is done. */
export function checkTrainable(net: Net, method: MethodName): void {
  const obstacle = obstacleToGradients(net);
  if (obstacle) throw new DataError(`${method} needs the gradient of weighted sums, but ${obstacle}`);
  const count = weightCount(net);
  if (count > MAX_SECOND_ORDER_WEIGHTS && (needsJacobian(method) || method === "trainbfg")) {
    throw new DataError(
      `${method} would solve ${count}-by-${count} systems, one row for each weight, and its limit is ` +
        `${MAX_SECOND_ORDER_WEIGHTS} weights; trainscg and trainrp need no such matrix`,
    );
  }
}

export interface Training<Name extends MethodName> extends Pick<Monitoring, "onEpoch"> {
  readonly method: Name;
  readonly parameters: MethodParameters<Name> & Limits;
  /** trainlm and trainbr take only mse and sse. */
  readonly performance: Performance;
  readonly division: Division;
}

/** Trains from the network's present weights. */
export function backPropagate<Name extends MethodName>(
  net: Net,
  samples: Samples,
  training: Training<Name>,
): Outcome {
  const { method, parameters, performance, division, onEpoch } = training;
  checkTrainable(net, method);
  const prepared = prepareSamples(net, samples, performance);
  return withWorkspace((space) => {
    const [fit, validation, test] = division.map((columns, set) => {
      const objective = new NetObjective(
        space,
        net,
        prepared,
        columns,
        performance,
        set === 0 && needsJacobian(method),
      );
      return objective.errorCount > 0 ? objective : undefined;
    });
    if (!fit) throw new DataError("no training sample has both known inputs and a known target");
    return runEpochs(METHODS[method](fit, weightVector(net), parameters), parameters, {
      validation,
      test,
      onEpoch,
    });
  });
}
