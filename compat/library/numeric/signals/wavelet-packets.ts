/** Wavelet packets, in which details are split again as approximations are. */

import { toChoice } from "../../../language/options.ts";
import type { Multiple } from "../../../language/outputs.ts";
import { multiple } from "../../../language/outputs.ts";
import { mismatch, simplifyNumeric } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { ReadOnlyObject } from "../../read-only.ts";
import { shapedLike, toVector } from "../shapes.ts";
import type { Wavelet } from "./wavelet-filters.ts";
import { analyse, synthesise, toWavelet } from "./wavelet-filters.ts";
import { Decomposition, toLevel, toSignal } from "./wavelets.ts";

/** A tree has 2^depth leaves. */
const DEEPEST: number = 16;

/** A full tree of wavelet packets, as `wpdec` makes it. Node 0 is the signal, and node n has the children 2n + 1 and 2n + 2. */
export class PacketTree extends ReadOnlyObject {
  readonly Depth: number;
  readonly signal: Matrix;
  readonly wavelet: Wavelet;
  readonly nodes: Float64Array[];

  constructor(signal: Matrix, depth: number, wavelet: Wavelet) {
    super();
    [this.signal, this.Depth, this.wavelet, this.nodes] = [signal, depth, wavelet, [signal.data]];
    for (let n = 0; n < 2 ** depth - 1; n++)
      this.nodes.push(analyse(this.nodes[n], wavelet.low), analyse(this.nodes[n], wavelet.high));
  }

  override get className(): string {
    return "wptree";
  }

  override fieldNames(): readonly string[] {
    return ["Depth"];
  }
}

/** The tree, and a node that is given by its number or as `[depth position]`. */
function toNode(caller: string, tree: Value, node: Value): [PacketTree, number] {
  if (!(tree instanceof PacketTree)) throw mismatch(`${caller}: the tree`, "from wpdec", tree);
  const { data } = toVector(node, `${caller}: the node`);
  if (data.length !== 2) return [tree, toLevel(node, `${caller}: the node`, 0, tree.nodes.length - 1)];
  const width = 2 ** toLevel(data[0], `${caller}: the node's depth`, 0, tree.Depth);
  return [tree, width - 1 + toLevel(data[1], `${caller}: the node's position`, 0, width - 1)];
}

/** The wavelet packets of a vector, to a depth, with the wavelets of `dwt`. */
export function wpdec(x: Value, depth: Value, wavelet: Value, entropy: Value = "shannon"): PacketTree {
  toChoice(entropy, "wpdec: the entropy", ["shannon"]);
  return new PacketTree(
    toSignal(x, "wpdec: x").copy(),
    toLevel(depth, "wpdec: the depth", 1, DEEPEST),
    toWavelet(wavelet, "wpdec"),
  );
}

/** The coefficients of a node of `wpdec`'s tree, which is a number or `[depth position]`. */
export function wpcoef(tree: Value, node: Value = 0): Matrix {
  const [{ signal, nodes }, n] = toNode("wpcoef", tree, node);
  return shapedLike(signal, nodes[n]);
}

/** The part of the signal that a node of `wpdec`'s tree stands for. */
export function wprcoef(tree: Value, node: Value = 0): Matrix {
  const [{ signal, nodes, wavelet }, start] = toNode("wprcoef", tree, node);
  let x = nodes[start];
  for (let n = start; n > 0; n = (n - 1) >> 1)
    x = synthesise(new Float64Array(nodes[(n - 1) >> 1].length), x, n % 2 === 1 ? wavelet.low : wavelet.high);
  return shapedLike(signal, x);
}

function percentages(parts: readonly Float64Array[]): number[] {
  const energies = parts.map((part) => part.reduce((total, x) => total + x * x, 0));
  const total = energies.reduce((a, b) => a + b);
  return energies.map((energy) => (100 * energy) / total);
}

/** Percentages of energy: `wenergy(tree)` for each leaf, or `[approximation, details] = wenergy(C, L)` from the finest detail on. */
export const wenergy: Multiple<[treeOrC: Value, L?: Value], Numeric[]> = multiple(
  "wenergy",
  (_, first, L) => {
    if (L === undefined) {
      const [{ nodes }] = toNode("wenergy", first, 0);
      return [Matrix.row(percentages(nodes.slice(nodes.length >> 1)))];
    }
    const [approximation, ...details] = percentages(new Decomposition("wenergy", first, L).parts);
    return [approximation, simplifyNumeric(Matrix.row(details.reverse()))];
  },
);
