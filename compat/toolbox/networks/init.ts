import type { Value } from "../../language/values/value.ts";
import { type Network, toNetwork } from "./network.ts";

/** A copy of the network. Its weights and biases have no initialisation functions, so they keep their values. */
export function init(net: Value): Network {
  return toNetwork(net, "init").copy();
}
