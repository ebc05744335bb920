import {
  DEFAULT_PENALTIES,
  type Kernel,
  kelmLearner,
  kelmNet,
  kernelOfSpread,
  NAMES,
} from "../networks/index.ts";
import { checkOptions, type Monitored, toChoice, toInRange, toPositive, toWhole } from "./arguments.ts";
import { type Fit, fitting, type Scaled, withScaling } from "./fit.ts";
import { type RadialOptions, type Tunable, toCandidates, tuned } from "./tuned.ts";

interface FixedKernelOptions extends Scaled, Monitored {
  readonly C?: number;
}

/** `C` is 1 by default; the larger, the closer the fit. With a spread to tune, it is tuned too unless it is given. */
export type KelmOptions =
  | (RadialOptions & { readonly kernel?: "gaussian"; readonly C?: Tunable })
  | (FixedKernelOptions & { readonly kernel: "linear" })
  | (FixedKernelOptions & {
      readonly kernel: "polynomial";
      readonly degree?: number;
      readonly offset?: number;
    })
  | (FixedKernelOptions & {
      readonly kernel: "wavelet";
      readonly spread?: number;
      readonly frequency?: number;
    });

const KERNEL_OPTIONS = {
  gaussian: ["spread", "folds"],
  linear: [],
  polynomial: ["degree", "offset"],
  wavelet: ["spread", "frequency"],
} as const;

function toKernel(options: Exclude<KelmOptions, { kernel?: "gaussian" }>): Kernel {
  if (options.kernel === "linear") return { name: "lin", parameters: [] };
  if (options.kernel === "polynomial") {
    const { offset = 1, degree = 2 } = options;
    return { name: "poly", parameters: [toInRange(offset, "offset", 0), toWhole(degree, "degree", 1)] };
  }
  const { spread = 1, frequency = 1 } = options;
  const [width] = kernelOfSpread(toPositive(spread, "spread")).parameters;
  return { name: "wav", parameters: [width, 1, toInRange(frequency, "frequency", 0)] };
}

/** A kernel extreme learning machine (Huang and others, 2012), which is kernel ridge regression with the penalty 1/C. */
export const kelm: Fit<KelmOptions> = fitting<KelmOptions>({
  caller: "kelm",
  options: ["kernel", "C", "scale", "spread", "folds", "degree", "offset", "frequency"],
  design(problem, options) {
    const name = toChoice(options.kernel ?? "gaussian", "kernel", [
      "gaussian",
      "linear",
      "polynomial",
      "wavelet",
    ]);
    checkOptions(options, ["kernel", "C", "scale", ...KERNEL_OPTIONS[name], "classify", "onProgress"]);
    if (options.kernel === "linear" || options.kernel === "polynomial" || options.kernel === "wavelet") {
      const [kernel, C] = [toKernel(options), toPositive(options.C ?? 1, "C")];
      return {
        name: NAMES.kelm,
        net: withScaling(problem, options, (scaled) => kelmNet({ ...scaled, kernel, penalty: C })),
        C,
      };
    }
    const { spread: wanted = 1, C = typeof wanted === "number" ? 1 : "auto" } = options;
    const { net, spread, penalty } = tuned(
      problem,
      options,
      kelmLearner(toCandidates(C, "C", DEFAULT_PENALTIES)),
    );
    return { name: NAMES.kelm, net, spread, C: penalty };
  },
});
