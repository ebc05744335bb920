import { grnnNet, NAMES } from "../../../src/networks/index.ts";
import type { Value } from "../../language/values/value.ts";
import { toPositive, toTrainingData } from "./arguments.ts";
import { Network } from "./network.ts";

/**
 * A generalized regression network (Specht, 1991), for R×Q inputs `P` and S×Q targets `T`. It answers
 * Σ tⱼkⱼ / Σ kⱼ, where kⱼ = 2^(−‖x − pⱼ‖²/spread²). The default spread is 1.
 * @gives network
 */
export function newgrnn(P: Value, T: Value, spread: Value = 1): Network {
  const net = grnnNet(toTrainingData("newgrnn", P, T), toPositive(spread, "newgrnn: spread"));
  return new Network({ name: NAMES.grnn, net, checked: true });
}
