/** How `ga` chooses parents, crosses them and mutates them. */

import { permutation } from "../../../src/random/permutation.ts";
import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { func2str } from "../../language/scripts/handles.ts";
import { Cell } from "../../language/values/cell.ts";
import { toNumber } from "../../language/values/convert.ts";
import { isFunctionHandle } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { stream } from "../random/stream.ts";

/** What a mutation knows of the search. */
export interface Setting {
  /** Where each variable started. */
  readonly ranges: readonly (readonly [number, number])[];
  /** The share of the generations that has passed. */
  readonly progress: number;
  /** A step, as a share of the range, that grows while the best value improves and shrinks while it does not. */
  readonly step: number;
}

/** Gives `count` ranks from 0, among `size` members. */
type Selection = (size: number, count: number, ...parameters: number[]) => number[];
/** The first parent is the better one. */
type Crossover = (a: Float64Array, b: Float64Array, ...parameters: number[]) => Float64Array;
type Mutation = (x: Float64Array, setting: Setting, ...parameters: number[]) => Float64Array;

function draw(): number {
  return stream().uniform.uniform();
}

/** The rank at a share of a wheel on which rank r has room in proportion to about 1/√r. */
function onWheel(size: number, share: number): number {
  const first = Math.sqrt(0.5);
  return Math.min(size - 1, Math.floor((first + share * (Math.sqrt(size + 0.5) - first)) ** 2 - 0.5));
}

function several<Item>(count: number, make: (k: number) => Item): Item[] {
  return Array.from({ length: count }, (_, k) => make(k));
}

export const SELECTIONS: Readonly<Record<string, Selection>> = {
  selectionstochunif: (size, count) => {
    const offset = draw();
    return Array.from(permutation(stream().uniform, count), (k) => onWheel(size, (k + offset) / count));
  },
  selectionroulette: (size, count) => several(count, () => onWheel(size, draw())),
  selectiontournament: (size, count, players = 4) =>
    several(count, () => Math.floor(size * Math.min(...several(players, draw)))),
};

export const CROSSOVERS: Readonly<Record<string, Crossover>> = {
  crossoverscattered: (a, b) => a.map((gene, i) => (draw() < 0.5 ? gene : b[i])),
  crossoversinglepoint: (a, b) => {
    const cut = 1 + draw() * (a.length - 1);
    return a.map((gene, i) => (i + 1 <= cut ? gene : b[i]));
  },
  crossovertwopoint: (a, b) => {
    const cuts = several(2, () => draw() * a.length);
    return a.map((gene, i) => (i < cuts[0] === i < cuts[1] ? gene : b[i]));
  },
  crossoverintermediate: (a, b, ratio = 1) => a.map((gene, i) => gene + ratio * draw() * (b[i] - gene)),
  crossoverarithmetic: (a, b) => {
    const share = draw();
    return a.map((gene, i) => gene + share * (b[i] - gene));
  },
  crossoverheuristic: (a, b, ratio = 1.2) => a.map((gene, i) => b[i] + ratio * (gene - b[i])),
};

function disturbed(
  x: Float64Array,
  { ranges }: Setting,
  deviation: number,
  chance: number = 1,
): Float64Array {
  const surely = stream().uniform.below(x.length);
  return x.map((gene, i) =>
    i === surely || draw() < chance
      ? gene + deviation * (ranges[i][1] - ranges[i][0]) * stream().normal.normal()
      : gene,
  );
}

export const MUTATIONS: Readonly<Record<string, Mutation>> = {
  // Half of the children take the adapted step. The others move a few genes by a step of any size, to leave a plateau or a basin.
  mutationadaptfeasible: (x, setting) =>
    draw() < 0.5
      ? disturbed(x, setting, setting.step / Math.sqrt(x.length))
      : disturbed(x, setting, 0.5 * 1e-3 ** (draw() ** 2), 1 / x.length),
  mutationgaussian: (x, setting, scale = 1, shrink = 1) =>
    disturbed(x, setting, scale * (1 - shrink * setting.progress)),
  mutationuniform: (x, { ranges }, rate = 0.01) =>
    x.map((gene, i) => (draw() < rate ? ranges[i][0] + draw() * (ranges[i][1] - ranges[i][0]) : gene)),
};

/** The operator that an option names, by a handle, by text, or in a cell with its parameters. By default, the first. */
export function toOperator<Operator>(
  value: Value | undefined,
  subject: string,
  operators: Readonly<Record<string, Operator>>,
): [Operator, parameters: number[]] {
  const names = Object.keys(operators);
  const [given = names[0], ...parameters] = value instanceof Cell ? value.items : [value];
  const name = toChoice(isFunctionHandle(given) ? func2str(given) : given, subject, names);
  return [operators[name], parameters.map((parameter) => toNumber(parameter, `${subject}'s parameter`))];
}

/**
 * A name that a script puts in the options of `ga`, which finds the operator by it.
 * @__NO_SIDE_EFFECTS__
 */
function optionValue(name: string): () => never {
  const refuse = (): never => {
    throw new MatlabError(`${name} is only a value for an option of ga, and cannot be called.`);
  };
  return Object.assign(refuse, { source: `@${name}` });
}

/** For the `SelectionFcn` of `ga`: evenly spaced draws, weighted by rank. It is the default. */
export const selectionstochunif: () => never = optionValue("selectionstochunif");

/** For the `SelectionFcn` of `ga`: independent draws, weighted by rank. */
export const selectionroulette: () => never = optionValue("selectionroulette");

/** For the `SelectionFcn` of `ga`: the best of 4, or of the number given. */
export const selectiontournament: () => never = optionValue("selectiontournament");

/** For the `CrossoverFcn` of `ga`: each gene from either parent. It is the default. */
export const crossoverscattered: () => never = optionValue("crossoverscattered");

/** For the `CrossoverFcn` of `ga`: the genes after one cut are exchanged. */
export const crossoversinglepoint: () => never = optionValue("crossoversinglepoint");

/** For the `CrossoverFcn` of `ga`: the genes between two cuts are exchanged. */
export const crossovertwopoint: () => never = optionValue("crossovertwopoint");

/** For the `CrossoverFcn` of `ga`: each gene anywhere between the parents'. */
export const crossoverintermediate: () => never = optionValue("crossoverintermediate");

/** For the `CrossoverFcn` of `ga`: a point on the line between the parents. */
export const crossoverarithmetic: () => never = optionValue("crossoverarithmetic");

/** For the `CrossoverFcn` of `ga`: a point just beyond the better parent. */
export const crossoverheuristic: () => never = optionValue("crossoverheuristic");

/** For the `MutationFcn` of `ga`: steps that adapt to success. It is the default. */
export const mutationadaptfeasible: () => never = optionValue("mutationadaptfeasible");

/** For the `MutationFcn` of `ga`: normal steps that shrink over the generations. */
export const mutationgaussian: () => never = optionValue("mutationgaussian");

/** For the `MutationFcn` of `ga`: a new value for 1% of the genes, or for the share given. */
export const mutationuniform: () => never = optionValue("mutationuniform");

/** For the `CreationFcn` of `ga`: uniform points in the initial range, as always. */
export const gacreationuniform: () => never = optionValue("gacreationuniform");

/** For the `CreationFcn` of `ga`: points that meet the linear constraints, as always. */
export const gacreationlinearfeasible: () => never = optionValue("gacreationlinearfeasible");

/** For the `FitnessScalingFcn` of `ga`: parents are chosen by rank, as always. */
export const fitscalingrank: () => never = optionValue("fitscalingrank");
