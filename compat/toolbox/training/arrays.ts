/** The settings of a network's layers, and of its arrays of weights and biases. */
import { INPUT, type Net } from "../../../src/networks/index.ts";
import { Cell } from "../../language/values/cell.ts";
import { isStruct, type Struct } from "../../language/values/struct.ts";
import type { NetworkParts } from "../networks/parts.ts";
import { type ComponentName, placeIn } from "../networks/places.ts";

/** Where an array's settings stand, such as `net.layerWeights{2,1}`. */
export interface ArrayPlace {
  readonly name: "biases" | "inputWeights" | "layerWeights";
  /** The 0-based linear index in that cell array. */
  readonly index: number;
  readonly layer: number;
}

/** In the order of `getwb`. */
export function arrayPlaces({ layers }: Net): ArrayPlace[] {
  return layers.flatMap(({ bias, connections }, layer): ArrayPlace[] => [
    ...(bias ? [{ name: "biases", index: layer, layer } as const] : []),
    ...connections.map(
      ({ source }): ArrayPlace =>
        source === INPUT
          ? { name: "inputWeights", index: layer, layer }
          : { name: "layerWeights", index: layer + source * layers.length, layer },
    ),
  ]);
}

/** Only what has been assigned to a component, without the defaults that its view adds. */
export function assignedTo({ settings }: NetworkParts, name: ComponentName, index: number): Partial<Struct> {
  const all = settings?.[name];
  const own = all instanceof Cell ? all.items[index] : undefined;
  return isStruct(own) ? own : {};
}

export function describePlace({ net }: NetworkParts, { name, index }: ArrayPlace): string {
  return placeIn(net, name, index);
}
