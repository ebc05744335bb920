/** A network as a list of calls to a few small operations, which each target language then spells in its own way. */
import { type Dense, dense } from "../dense.ts";
import { REMOTE, TIED, UNDERFLOW_BITS, withoutSilentNeurons } from "../networks/class-scores.ts";
import { NORMPROD_NUDGE } from "../networks/layers.ts";
import { type Connection, INPUT, type Layer, type Net } from "../networks/net.ts";
import { originOf, type ProcessStep } from "../networks/processing.ts";
import { type GaussianLayer, requestFor } from "../networks/respond.ts";
import { fusedLayerOf, isProbabilistic } from "../networks/simulate.ts";
import { extentOf } from "../networks/sums/extent.ts";
import type { TransferName } from "../networks/transfer.ts";

export type Operation =
  | Exclude<TransferName, "purelin" | "radbasn">
  | "scale"
  | "unscale"
  | "keepRows"
  | "restoreRows"
  | "flagUnknowns"
  | "restoreUnknowns"
  | "dotprod"
  | "shares"
  | "squaredDistances"
  | "distances"
  | "polynomial"
  | "wavelet"
  | "monomials"
  | "filled"
  | "add"
  | "multiply"
  | "negate"
  | "normalise"
  | "relativeResponses"
  | "remoteDistances"
  | "underflow";

/** A number, the name of a constant or a variable, or a call. */
export type Expression =
  number | string | { readonly operation: Operation; readonly operands: readonly Expression[] };

export interface Program {
  readonly inputs: number;
  readonly outputs: number;
  /** Matrices and vectors, by name. */
  readonly constants: Map<string, Dense | Float64Array>;
  /** Each assigns a new variable. The first reads `x`, and the last gives the outputs. */
  readonly statements: [variable: string, value: Expression][];
}

function call(operation: Operation, ...operands: Expression[]): Expression {
  return { operation, operands };
}

function define(program: Program, name: string, value: Dense | Float64Array): string {
  program.constants.set(name, value);
  return name;
}

function assign(program: Program, variable: string, value: Expression): string {
  program.statements.push([variable, value]);
  return variable;
}

/** 1 for each listed row, and 0 for the others. */
function flagsOf(rows: readonly number[], count: number): Float64Array {
  const flags = new Float64Array(count);
  for (const row of rows) flags[row] = 1;
  return flags;
}

function lowerStep(
  program: Program,
  step: ProcessStep,
  name: string,
  x: Expression,
  backwards: boolean,
): string {
  const vector = (role: string, values: Float64Array): string => define(program, `${name}_${role}`, values);
  let value: Expression;
  if (step.name === "removeconstantrows") {
    const keep = vector("keep", flagsOf(step.keep, step.constants.length));
    value = backwards
      ? call("restoreRows", x, keep, vector("constants", step.constants))
      : call("keepRows", x, keep);
  } else if (step.name === "fixunknowns") {
    const unknown = vector("unknown", flagsOf(step.unknown, step.xmeans.length));
    value = backwards
      ? call("restoreUnknowns", x, unknown)
      : call("flagUnknowns", x, unknown, vector("means", step.xmeans));
  } else {
    const gains = [vector("offset", step.xoffset), vector("gain", step.gain)];
    value = call(backwards ? "unscale" : "scale", x, ...gains, originOf(step));
  }
  return assign(program, name, value);
}

function lowerConnection(program: Program, link: Connection, layer: number, input: string): Expression {
  const { source, delays, weightFunction, weights } = link;
  const w = define(program, source === INPUT ? `IW${layer + 1}` : `LW${layer + 1}_${source + 1}`, weights);
  const x = delays ? call("filled", input, weights.columns, 0) : source === INPUT ? input : `a${source + 1}`;
  const { name, parameters = [] } =
    typeof weightFunction === "string" ? { name: weightFunction } : weightFunction;
  switch (name) {
    case "dotprod":
    case "lin":
      return call("dotprod", w, x);
    case "normprod":
      return call("dotprod", w, call("shares", x, NORMPROD_NUDGE));
    case "dist":
    case "negdist":
      return call("distances", call("squaredDistances", w, x), name === "dist" ? 1 : -1);
    case "poly":
      return call("polynomial", call("dotprod", w, x), ...parameters);
    case "powers":
      return call("monomials", w, x);
    case "rbf":
    case "wav": {
      const [width, dilation = 1, frequency = 0] = parameters;
      return call("wavelet", w, x, call("squaredDistances", w, x), width, frequency / dilation);
    }
  }
}

/** Adds a layer's bias to its weighted input, or multiplies by it, and applies its transfer function. */
function finishLayer(
  program: Program,
  { bias, netInput, transfer }: Layer,
  index: number,
  weighted: Expression,
): string {
  const combine = netInput === "netsum" ? "add" : "multiply";
  let value = bias ? call(combine, weighted, define(program, `b${index + 1}`, bias.data)) : weighted;
  if (transfer === "radbasn")
    value = call(
      "softmax",
      call("negate", call("multiply", assign(program, `n${index + 1}`, value), `n${index + 1}`)),
    );
  else if (transfer === "compet") value = call("compet", value, 0);
  else if (transfer !== "purelin") value = call(transfer, value);
  return assign(program, `a${index + 1}`, value);
}

function lowerLayer(program: Program, layer: Layer, index: number, input: string): string {
  const isSum = layer.netInput === "netsum";
  const [first = call("filled", input, layer.size, isSum ? 0 : 1), ...others] = layer.connections.map(
    (link) => lowerConnection(program, link, index, input),
  );
  const weighted = others.reduce((total, term) => call(isSum ? "add" : "multiply", total, term), first);
  return finishLayer(program, layer, index, weighted);
}

/** A GRNN or a PNN, with responses relative to the nearest centre's as `simulate` has them, so that far queries agree. */
function lowerRelative(program: Program, net: Net, given: GaussianLayer, x: string): string {
  const classifies = isProbabilistic(net.layers);
  const layer = classifies ? withoutSilentNeurons(given) : given;
  const { scales, rates } = requestFor(layer, dense(0, 0), "ratios", "differences");
  const centres = define(program, "IW1", layer.centres);
  const weights = define(program, "LW2_1", layer.weights);
  const plain = call("squaredDistances", centres, x);
  const squares = assign(
    program,
    "squares",
    scales ? call("multiply", plain, define(program, "rates", scales)) : plain,
  );
  if (!classifies) {
    const shares = assign(program, "a1", call("normalise", call("relativeResponses", squares, rates[0])));
    return finishLayer(program, net.layers[1], 1, call("dotprod", weights, shares));
  }

  const { low, high, squaredDiagonal } = extentOf(layer.centres);
  const middle = low.map((least, r) => least / 2 + high[r] / 2);
  const remote = Math.max(REMOTE * squaredDiagonal, UNDERFLOW_BITS / rates[0]);
  const ranked = scales
    ? squares
    : call("remoteDistances", squares, centres, x, define(program, "middle", middle), remote);
  const scores = call("dotprod", weights, assign(program, "a1", call("relativeResponses", ranked, rates[0])));
  const kept =
    net.underflow === "matlab" ? call("underflow", scores, squares, UNDERFLOW_BITS / rates[0]) : scores;
  return assign(program, "a2", call("compet", kept, TIED));
}

export function programOf(net: Net): Program {
  const { input, layers, output } = net;
  const program: Program = { inputs: input.size, outputs: output.size, constants: new Map(), statements: [] };
  const x = input.steps.reduce(
    (before, step, i) => lowerStep(program, step, `x${i + 1}`, before, false),
    "x",
  );
  const fused = fusedLayerOf(net);
  const last =
    fused && (layers[0].transfer === "radbasn" || isProbabilistic(layers))
      ? lowerRelative(program, net, fused, x)
      : layers.map((layer, index) => lowerLayer(program, layer, index, x))[layers.length - 1];
  output.steps.reduceRight((before, step, i) => lowerStep(program, step, `y${i + 1}`, before, true), last);
  return program;
}
