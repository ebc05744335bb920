import { withWeightVector } from "../../../src/networks/index.ts";
import { adaptByRule } from "../../../src/training/presentation.ts";
import { compute } from "../../language/engine.ts";
import { MatlabError } from "../../language/errors.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import type { Cell } from "../../language/values/cell.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { stream } from "../../library/random/stream.ts";
import { performanceOf } from "../companions/network-performance.ts";
import { type Network, toNetwork } from "../networks/network.ts";
import { wrap } from "../networks/parts.ts";
import { finalStates } from "../networks/simulate.ts";
import { readyFor } from "./configure.ts";
import { checkNoStates, errorsOf, shapedLike, toData } from "./data.ts";
import { ruleOf } from "./learning.ts";
import { toParameters } from "./parameters.ts";

type Results = [net: Network, Y: Matrix | Cell<Matrix>, E: Matrix | Cell<Matrix>, Xf: Cell, Af: Cell];

/**
 * `[net, Y, E] = adapt(net, X, T)`: one pass of the weights' learning functions, or `net.adaptParam.passes` of them.
 * A matrix makes one update, and a row of cells one for each cell. `Y` and `E` are from before each update.
 */
export const adapt: Multiple<[net: Value, X: Value, T?: Value, Xi?: Value, Ai?: Value], Results> = multiple(
  "adapt",
  (_, net, X, T, Xi, Ai): Results => {
    checkNoStates("adapt", Xi, Ai);
    const given = toNetwork(net, "adapt");
    const data = toData("adapt", given.parts.net, X, T);
    const network = readyFor("adapt", given, data);
    const { parts } = network;
    const { rule, isSupervised } = ruleOf("adapt", parts);
    if (isSupervised && data.targets.rows === 0)
      throw new MatlabError("adapt: this network learns from targets: call adapt(net, X, T).");
    const { passes } = toParameters({ passes: 1 }, network.getField("adaptParam"), "net.adaptParam");
    const teaching = { rule, performance: performanceOf(network), random: stream().uniform };
    const stepSize = data.inputs.columns / (data.steps ?? 1);
    const { weights, outputs } = compute("adapt", () =>
      adaptByRule(parts.net, data, teaching, stepSize, passes),
    );
    parts.net = withWeightVector(parts.net, weights);
    return [network, shapedLike(data, wrap(outputs)), errorsOf(data, wrap(outputs)), ...finalStates(parts)];
  },
);
