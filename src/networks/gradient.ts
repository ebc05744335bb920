import { withWorkspace } from "../kernels/workspace.ts";
import { squaredNorm } from "../linalg/norms.ts";
import { addProduct, productOf } from "../linalg/product.ts";
import { reportProgress } from "../progress.ts";
import { type Design, type OutputLayer, outputSystem, toOutputLayer } from "./output-layer.ts";

export interface GradientSettings {
  readonly epochs: number;
  /** Each epoch moves the weights by this times the gradient of the mean squared error. */
  readonly rate: number | undefined;
  readonly goal: number;
}

export interface DescendedLayer extends OutputLayer {
  /** The mean squared error at the start and after each epoch. */
  readonly errors: number[];
  /** A rate that cannot diverge, and the default. */
  readonly safeRate: number;
  /** Whether it stopped because the error rose, which on a quadratic means that it would go on rising. */
  readonly diverged: boolean;
}

/** Fits the output layer by batch gradient descent from zero weights. */
export function descendOutputLayer(design: Design, { epochs, rate, goal }: GradientSettings): DescendedLayer {
  return withWorkspace((space) => {
    const system = outputSystem(space, design);
    const unknowns = design.centres.columns + 1;
    const a = system.columnRange(0, unknowns);
    // With zero weights the residuals are the targets, and from there they are updated in place.
    const residuals = system.columnRange(unknowns, system.columns);
    const count = design.targets.data.length;
    const meanError = (): number => squaredNorm(space, residuals) / count;

    // A has no negative entry, so the largest row sum of AᵀA bounds its eigenvalues.
    const rowSums = space.download(productOf(space, a.t, productOf(space, a, space.filled(unknowns, 1, 1))));
    const safeRate = count / (2 * rowSums.data.reduce((x, y) => Math.max(x, y)));
    const step = (2 * (rate ?? safeRate)) / count;

    const weights = space.zeros(unknowns, residuals.columns);
    const errors = [meanError()];
    const { top } = space;
    let diverged = false;
    for (let epoch = 1; epoch <= epochs && errors[epoch - 1] > goal && !diverged; epoch++) {
      const downhill = productOf(space, a.t, residuals);
      for (let i = 0; i < unknowns * weights.columns; i++)
        space.heap[weights.at + i] += step * space.heap[downhill.at + i];
      addProduct(space, residuals, a, downhill, -step);
      space.top = top;
      errors.push(meanError());
      diverged = !(errors[epoch] <= errors[epoch - 1] * (1 + 1e-9));
      reportProgress(epoch / epochs);
    }
    return { ...toOutputLayer(space.download(weights)), errors, safeRate, diverged };
  });
}
