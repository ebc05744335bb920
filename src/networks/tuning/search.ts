import { type Dense, dense, transposed } from "../../dense.ts";
import { DataError, RoundingError } from "../../errors.ts";
import { inStage } from "../../progress.ts";
import { fitPort } from "../configure.ts";
import { applySteps } from "../processing.ts";
import { extentOf } from "../sums/extent.ts";
import { sumResponses } from "../sums/sum-responses.ts";
import { bestTrial, type Trial, type Validation, validate } from "./validation.ts";

const COARSE_STEPS: number = 15;
/** Each round quarters the step around the best spread so far. */
const ROUNDS: number = 3;

/** From well below the usual distance between neighbouring samples to well above the size of the data. */
function plausibleSpreads(inputs: Dense): [low: number, high: number] {
  const centres = transposed(inputs);
  const diagonal = Math.sqrt(extentOf(centres).squaredDiagonal) || 1;
  const gaps: number[] = [];
  // A rate this high makes the kernel look for the nearest neighbour and pass over the rest.
  const rates = [(1e3 * inputs.columns) ** 2 / diagonal ** 2];
  const weights = dense(1, inputs.columns);
  sumResponses(
    { centres, rates, weights, queries: inputs, leaveOneOut: true, need: "ratios", form: "differences" },
    (_query, nearest) => {
      if (nearest > 0) gaps.push(Math.sqrt(nearest));
    },
  );
  const typical = Float64Array.from(gaps).sort()[gaps.length >> 1] ?? diagonal / inputs.columns;
  return [typical / 8, 8 * diagonal];
}

/** Of the spreads that share the least error, as a PNN's often do, the middle one is the safest. */
function middleOfBest(trials: readonly Trial[]): Trial {
  const best = bestTrial(trials);
  const equals = trials.filter(({ error }) => error === best.error);
  return equals[equals.length >> 1] ?? best;
}

/** Tries spreads on a logarithmic grid, then ever closer to the best. The trials are in order of spread. */
function searchSpread(validation: Validation): Trial[] {
  const { inputs, scaling } = validation;
  const [low, high] = inStage(0, 0, () =>
    plausibleSpreads(applySteps(fitPort(scaling, inputs).steps, inputs)),
  );
  let factor = (high / low) ** (1 / COARSE_STEPS);
  const coarse = Array.from({ length: COARSE_STEPS + 1 }, (_, i) => low * factor ** i);
  const trials = inStage(0, 0.5, () => validate(validation, coarse));
  for (let round = 0; round < ROUNDS; round++) {
    const { spread } = middleOfBest(trials);
    factor **= 1 / 4;
    const closer = [-3, -2, -1, 1, 2, 3].map((steps) => spread * factor ** steps);
    const stage = (done: number): number => 0.5 + done / (2 * ROUNDS);
    trials.push(...inStage(stage(round), stage(round + 1), () => validate(validation, closer)));
    trials.sort((a, b) => a.spread - b.spread);
  }
  return trials;
}

/** The best of the candidates, of which the first wins a tie; without any, the best that a search finds. */
export function tuneSpread(
  validation: Validation,
  candidates: readonly number[],
): { best: Trial; trials: Trial[] } {
  if (validation.inputs.columns < 2)
    throw new DataError("there is one sample, and leaving it out needs two.");
  const trials = candidates.length > 0 ? validate(validation, candidates) : searchSpread(validation);
  const best = candidates.length > 0 ? bestTrial(trials) : middleOfBest(trials);
  if (Number.isFinite(best.error)) return { best, trials };
  throw new RoundingError(
    "no candidate has a finite error: rounding would decide each network, or its error overflows. " +
      "Scale the data, or try narrower spreads or a lower C.",
  );
}
