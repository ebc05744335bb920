import type { Epochs } from "../epochs.ts";
import type { Objective } from "../objective.ts";
import { combine, dot, norm, scale, vectorsLike } from "../vectors.ts";
import { Line, type LineSearch, type SearchParameters } from "./line.ts";

/** Turns the last direction into the next, in place, given the gradient's last change. */
type Turn = (direction: Float64Array, line: Line, change: Float64Array, restarted: boolean) => void;

/** Makes a `Turn` for vectors like these weights. */
export type DirectionRule = (weights: Float64Array) => Turn;

/** traincgf */
export const fletcherReeves: DirectionRule =
  () =>
  (direction, { gradient, previousGradient }) => {
    combine(
      direction,
      -1,
      gradient,
      dot(gradient, gradient) / dot(previousGradient, previousGradient),
      direction,
    );
  };

/** traincgp */
export const polakRibiere: DirectionRule =
  () =>
  (direction, { gradient, previousGradient }, change) => {
    combine(
      direction,
      -1,
      gradient,
      dot(change, gradient) / dot(previousGradient, previousGradient),
      direction,
    );
  };

/** traincgb: Beale's third term keeps the direction of the last restart, and Powell's test says when to renew it. */
export const powellBeale: DirectionRule = (weights) => {
  const [restartDirection, restartChange] = vectorsLike(weights, 2);
  return (direction, { gradient, previousGradient }, change, restarted) => {
    const renews = restarted || Math.abs(dot(previousGradient, gradient)) >= 0.2 * dot(gradient, gradient);
    if (renews) {
      restartDirection.set(direction);
      restartChange.set(change);
    }
    combine(direction, -1, gradient, dot(gradient, change) / dot(direction, change), direction);
    if (!renews)
      combine(
        direction,
        1,
        direction,
        dot(gradient, restartChange) / dot(restartDirection, restartChange),
        restartDirection,
      );
  };
};

/** trainoss: Battiti's one-step secant method, which is BFGS with a memory of one step. */
export const oneStepSecant: DirectionRule = (weights) => {
  const [step] = vectorsLike(weights, 1);
  return (direction, line, change) => {
    scale(step, line.step, line.direction);
    const curvature = dot(step, change);
    const ofChange = dot(step, line.gradient) / curvature;
    const ofStep = dot(change, line.gradient) / curvature - (1 + dot(change, change) / curvature) * ofChange;
    combine(direction, ofStep, step, ofChange, change);
    combine(direction, 1, direction, -1, line.gradient);
  };
};

/**
 * Line searches along directions that a rule derives from the last one. It starts again straight downhill after as many
 * epochs as there are weights, and whenever the rule's direction does not lead down.
 */
export function* conjugateDirections(
  objective: Objective,
  weights: Float64Array,
  rule: DirectionRule,
  search: LineSearch,
  parameters: SearchParameters,
): Epochs {
  const line = new Line(objective, weights);
  const turn = rule(weights);
  const [direction, change] = vectorsLike(weights, 2);
  let restarts = true;
  for (let epoch = 0; ; epoch++) {
    const stop = epoch > 0 && line.step === 0 ? "step" : undefined;
    yield { weights, perf: line.perf, states: { gradient: norm(line.gradient), a: line.step }, stop };
    if (restarts) scale(direction, -1, line.gradient);
    // A secant direction has the length of a Newton step. The others have no length of their own.
    scale(line.direction, rule === oneStepSecant ? 1 : 1 / norm(direction), direction);
    line.advance(search(line, parameters));
    combine(change, 1, line.gradient, -1, line.previousGradient);
    turn(direction, line, change, restarts);
    const slope = dot(direction, line.gradient);
    restarts = (epoch + 1) % weights.length === 0 || !(slope < 0 && slope > -Infinity);
  }
}
