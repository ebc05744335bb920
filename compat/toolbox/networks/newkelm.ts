import { kelmNet, NAMES } from "../../../src/networks/index.ts";
import { compute } from "../../language/engine.ts";
import type { Value } from "../../language/values/value.ts";
import { FEWER_NEURONS, toPositive, toTrainingData } from "./arguments.ts";
import { toKernel } from "./kernel.ts";
import { Network } from "./network.ts";

/**
 * A kernel extreme learning machine (Huang and others, 2012), for R×Q inputs `P` and S×Q targets `T`. Its
 * weights are (K + I/C) \ T', and it has no bias. `C` is 1 by default. The kernels, with their default `params`:
 * `'rbf'` (the default) exp(−d²/p1), 1; `'lin'` x·y; `'poly'` (x·y + p1)^p2, [1 2]; and `'wav'`
 * cos(p3·(Σx − Σy)/p2)·exp(−d²/p1), [1 1 1]. Huang's spellings, such as `'RBF_kernel'`, work too.
 */
export function newkelm(P: Value, T: Value, C: Value = 1, kernel: Value = "rbf", params?: Value): Network {
  const { inputs, targets } = toTrainingData("newkelm", P, T);
  const design = {
    inputs,
    targets,
    kernel: toKernel("newkelm", kernel, params),
    penalty: toPositive(C, "newkelm: C"),
  };
  const net = compute("newkelm", () => kelmNet(design), FEWER_NEURONS);
  return new Network({ name: NAMES.kelm, net, checked: true });
}
