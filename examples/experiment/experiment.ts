/**
 * An experiment written directly in TypeScript: as a GRNN gets more samples of a noisy curve, how does its best
 * spread shrink, and how fast does its error fall? Plain arrays and loops do the bookkeeping.
 */
import { legend, linspace, loglog, logspace, minus, mse, rand, rng, sim, tunespread, xlabel } from "radbas";

interface Trial {
  readonly samples: number;
  readonly spread: number;
  /** The mean squared distance from the curve without its noise. */
  readonly error: number;
}

function curve(x: number): number {
  return Math.sin(2 * Math.PI * x) * Math.exp(-x);
}

function runTrial(samples: number): Trial {
  const inputs = rand(1, samples).data;
  const noise = rand(1, samples).data;
  const targets = inputs.map((x, i) => curve(x) + 0.4 * (noise[i] - 0.5));

  // Leave-one-out picks among the spreads, and the third output is the net with the winner.
  const [spread, , net] = tunespread.outputs(3, "grnn", inputs, targets, logspace(-2.5, -0.5, 21));

  const grid = linspace(0, 1, 200).data;
  return { samples, spread, error: mse(minus(sim(net, grid), grid.map(curve))) };
}

rng(5);
const trials: Trial[] = [25, 50, 100, 200, 400, 800, 1600].map(runTrial);
console.table(trials);

const sizes: number[] = trials.map((trial) => trial.samples);
const spreads: number[] = trials.map((trial) => trial.spread);
const errors: number[] = trials.map((trial) => trial.error);
loglog(sizes, spreads, "o-", sizes, errors, "s-");
xlabel("Samples");
legend("Best spread", "Mean squared error");
