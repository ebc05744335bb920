import { allFinite } from "../../../src/dense.ts";
import { fitKelm } from "../../../src/networks/kelm.ts";
import { biasOfWidth } from "../../../src/networks/kernel.ts";
import { compute } from "../../language/engine.ts";
import { MatlabError } from "../../language/errors.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { toPositive, toTrainingData } from "./arguments.ts";
import { FEWER_NEURONS } from "./fitted.ts";
import { toKernel } from "./kernel.ts";
import { Network } from "./network.ts";
import { networkParts, wrap } from "./parts.ts";
import { centresOf, equalBiases } from "./storage.ts";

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
  const weights = compute("newkelm", () => fitKelm(design), FEWER_NEURONS);
  if (!allFinite(weights.data)) {
    throw new MatlabError(
      `newkelm: the '${design.kernel.name}' kernel overflows or is complex on these inputs. ` +
        "Scale P, for instance with mapminmax, and give 'poly' a small whole degree.",
    );
  }
  const gaussian = design.kernel.name === "rbf";
  return new Network(
    networkParts("Kernel Extreme Learning Machine", {
      centres: centresOf(inputs),
      biases: gaussian
        ? equalBiases(inputs.columns, biasOfWidth(design.kernel.parameters[0]))
        : new Matrix(0, 0),
      weights: wrap(weights),
      kernel: gaussian ? undefined : design.kernel,
    }),
  );
}
