/** The wiring of the networks that back-propagation trains. */
import { dense } from "../dense.ts";
import { type Connection, INPUT, type Layer, type Net, type Port } from "../networks/net.ts";
import { withFittingWeights } from "../networks/resize.ts";

/** Each layer reads the one before it; or in a cascade, the input and all earlier layers. */
export type Wiring = "chain" | "cascade";

/** A network of zero weights, with a bias in every layer. */
export function layeredNet(
  input: Port,
  layers: readonly Pick<Layer, "size" | "transfer">[],
  output: Port,
  wiring: Wiring = "chain",
): Net {
  const from = (source: number): Connection => ({ source, weightFunction: "dotprod", weights: dense(0, 0) });
  const wired = layers.map(({ size, transfer }, i): Layer => {
    const sources = Array.from({ length: i + 1 }, (_, k) => (k === 0 ? INPUT : k - 1));
    const connections = (wiring === "cascade" ? sources : sources.slice(-1)).map(from);
    return { size, connections, bias: dense(size, 1), netInput: "netsum", transfer };
  });
  return withFittingWeights({ input, layers: wired, output });
}

/** An Elman network: each hidden layer also reads its own outputs of these earlier time steps. */
export function withFeedback(net: Net, delays: readonly number[]): Net {
  const layers = net.layers.map((layer, i): Layer => {
    const feedback: Connection = { source: i, delays, weightFunction: "dotprod", weights: dense(0, 0) };
    return i < net.layers.length - 1 ? { ...layer, connections: [...layer.connections, feedback] } : layer;
  });
  return withFittingWeights({ ...net, layers });
}
