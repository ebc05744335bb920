import { biasOf, INPUT, type Layer, type Port } from "../../../src/networks/index.ts";
import { formatGeneral } from "../../language/number-format.ts";
import type { NetworkParts } from "./parts.ts";

function describeNeurons({ connections, bias, netInput, transfer }: Layer): string {
  const kernel = connections[0]?.weightFunction;
  if (typeof kernel === "object")
    return `'${kernel.name}' kernel [${kernel.parameters.map((p) => formatGeneral(p, 5)).join(" ")}]`;
  if (netInput === "netsum" || !bias?.rows) return transfer;
  // The spread is the same function of the bias as the bias is of the spread.
  const spreads = bias.data.map((b) => biasOf(Math.abs(b))).sort();
  const [least, greatest] = [spreads[0], spreads[spreads.length - 1]].map((spread) =>
    formatGeneral(spread, 5),
  );
  return `${transfer}, spread ${least === greatest ? least : `${least} to ${greatest}`}`;
}

function describeSize({ size, steps }: Port, ...notes: string[]): string {
  const all = [...notes, ...steps.map(({ name }) => name)];
  return all.length > 0 ? `${size} (${all.join(", ")})` : `${size}`;
}

function describeWeights({ connections, bias }: Layer, index: number): string[] {
  const shapes = connections.map(({ source, weights: { rows, columns } }) => {
    const label = source === INPUT ? `IW{${index + 1},1}` : `LW{${index + 1},${source + 1}}`;
    return `${label} ${rows}×${columns}`;
  });
  return bias ? [...shapes, `b{${index + 1}} ${bias.rows}×1`] : shapes;
}

/** A few lines on what a network is, in place of MATLAB's long listing. */
export function summarise({ name, net: { input, layers, output } }: NetworkParts): string {
  return [
    `  ${name}`,
    "",
    `     inputs: ${describeSize(input)}`,
    ...layers.slice(0, -1).map((layer) => `    neurons: ${layer.size} (${describeNeurons(layer)})`),
    `    outputs: ${describeSize(output, layers[layers.length - 1].transfer)}`,
    `    weights: ${layers.flatMap(describeWeights).join(", ")}`,
  ].join("\n");
}
