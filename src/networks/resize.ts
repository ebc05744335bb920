import { type Dense, dense } from "../dense.ts";
import { INPUT, type Net } from "./net.ts";
import { processedSize } from "./processing.ts";

/** The number of values that a connection reads from `source`. */
export function sourceSize(net: Net, source: number): number {
  return source === INPUT ? processedSize(net.input) : net.layers[source].size;
}

function shaped(array: Dense, rows: number, columns: number): Dense {
  return array.rows === rows && array.columns === columns ? array : dense(rows, columns);
}

/** Makes the weights and biases fit the sizes of the input and the layers. An array that must change becomes zeros. */
export function withFittingWeights(net: Net): Net {
  const layers = net.layers.map((layer) => ({
    ...layer,
    bias: layer.bias && shaped(layer.bias, layer.size, 1),
    connections: layer.connections.map((link) => ({
      ...link,
      weights: shaped(link.weights, layer.size, sourceSize(net, link.source) * (link.delays?.length ?? 1)),
    })),
  }));
  return { ...net, layers };
}
