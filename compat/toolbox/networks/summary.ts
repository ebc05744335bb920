import { formatGeneral } from "../../language/number-format.ts";
import { formatSize } from "../../language/values/size.ts";
import type { NetworkParts } from "./parts.ts";

function describeNeurons({ kernel, hiddenTransfer, biases }: NetworkParts): string {
  if (kernel)
    return `'${kernel.name}' kernel [${kernel.parameters.map((p) => formatGeneral(p, 5)).join(" ")}]`;
  const spreads = biases.data.map((bias) => Math.sqrt(Math.LN2) / Math.abs(bias)).sort();
  const [least, greatest] = [spreads[0], spreads[spreads.length - 1]].map((spread) =>
    formatGeneral(spread, 5),
  );
  return `${hiddenTransfer}, spread ${least === greatest ? least : `${least} to ${greatest}`}`;
}

/** A few lines on what a network is, in place of MATLAB's long listing. */
export function summarise(parts: NetworkParts): string {
  const { name, centres, biases, weights, offsets, outputTransfer } = parts;
  const matrices = Object.entries({
    "IW{1,1}": centres,
    "b{1}": biases,
    "LW{2,1}": weights,
    "b{2}": offsets,
  });
  const shapes = matrices.flatMap(([label, matrix]) =>
    matrix?.count ? `${label} ${formatSize(matrix.size)}` : [],
  );
  return [
    `  ${name}`,
    "",
    `     inputs: ${centres.columns}`,
    `    neurons: ${centres.rows} (${describeNeurons(parts)})`,
    `    outputs: ${weights.rows} (${outputTransfer})`,
    `    weights: ${shapes.join(", ")}`,
  ].join("\n");
}
