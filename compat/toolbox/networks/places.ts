/** Where a network's layers and connections stand in MATLAB's cell arrays, such as `net.LW` and `net.layerWeights`. */
import { type Connection, INPUT, type Net } from "../../../src/networks/index.ts";
import { Cell } from "../../language/values/cell.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";

/** The properties that hold a struct of properties for each input, layer, bias or connection. */
export type ComponentName = "inputs" | "layers" | "outputs" | "biases" | "inputWeights" | "layerWeights";

/** The input weights are one column with a row per layer. The layer weights have a column for each source too. */
export type Links = "input" | "layers";

/** The layer and the source at a 0-based linear index. */
export function linkAt({ layers }: Net, links: Links, index: number): [layer: number, source: number] {
  return [index % layers.length, links === "input" ? INPUT : Math.floor(index / layers.length)];
}

export function findConnection(net: Net, layer: number, source: number): Connection | undefined {
  return net.layers[layer].connections.find((link) => link.source === source);
}

/** A cell array with a place for each possible connection, and `[]` where there is none. */
export function connectionCells<Item extends Value>(
  net: Net,
  links: Links,
  show: (connection: Connection) => Item,
): Cell<Item | Matrix> {
  const size = [net.layers.length, links === "input" ? 1 : net.layers.length];
  const items = Array.from({ length: size[0] * size[1] }, (_, index) => {
    const found = findConnection(net, ...linkAt(net, links, index));
    return found ? show(found) : new Matrix(0, 0);
  });
  return new Cell(size, items);
}

/** The net with one of its connections changed. */
export function withConnection(net: Net, links: Links, index: number, changes: Partial<Connection>): Net {
  const [target, source] = linkAt(net, links, index);
  const change = (link: Connection): Connection => (link.source === source ? { ...link, ...changes } : link);
  const layers = net.layers.map((layer, i) =>
    i === target ? { ...layer, connections: layer.connections.map(change) } : layer,
  );
  return { ...net, layers };
}

/** An item of a property, as a message names it. */
export function placeIn({ layers: { length } }: Net, name: string, index: number): string {
  const isTable = /^[IL]W$|Weights$/.test(name);
  return `net.${name}{${isTable ? `${(index % length) + 1},${Math.floor(index / length) + 1}` : index + 1}}`;
}
