/** Draws from named distributions. Each parameter is a scalar or an array of the result's size. */
import { fillNormal } from "../../../src/random/normal.ts";
import { MatlabError } from "../../language/errors.ts";
import { simplifyNumeric, toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { formatSize, sameSize } from "../../language/values/size.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { requestedArray } from "./shape.ts";
import { stream } from "./stream.ts";

/** One standard draw for each element, mapped by `transform` with that element's one or two parameters. */
function sample(
  caller: string,
  kind: "uniform" | "normal",
  parameters: readonly Value[],
  size: readonly Value[],
  transform: (draw: number, first: number, second: number) => number,
): Numeric {
  const matrices = parameters.map((value, i) => toMatrix(value, `${caller}: argument ${i + 1}`));
  const arrays = matrices.filter((matrix) => matrix.count !== 1);
  const result =
    size.length > 0 ? requestedArray(caller, size, ["double"]) : Matrix.of(arrays[0]?.size ?? [1, 1]);
  const misfit = arrays.find((array) => !sameSize(array.size, result.size));
  if (misfit) {
    throw new MatlabError(
      `${caller}: a parameter is ${formatSize(misfit.size)}, but must be a scalar or ${formatSize(result.size)}.`,
    );
  }
  const data =
    kind === "normal" ? fillNormal(stream().normal, result.data) : stream().uniform.fill(result.data);
  const [first, second = first] = matrices.map((matrix) => matrix.data);
  for (let i = 0; i < data.length; i++) {
    data[i] = transform(data[i], first[first.length === 1 ? 0 : i], second[second.length === 1 ? 0 : i]);
  }
  return simplifyNumeric(result);
}

/** Whole numbers from 1 to `n`. The size follows as in `rand`. */
export function unidrnd(n: Value, ...size: Value[]): Numeric {
  return sample("unidrnd", "uniform", [n], size, (u, top) =>
    Number.isInteger(top) && top > 0 ? Math.ceil(top * u) : NaN,
  );
}

/** Uniform numbers between `a` and `b`. The size follows as in `rand`. */
export function unifrnd(a: Value, b: Value, ...size: Value[]): Numeric {
  // Halving first keeps the widest ranges finite.
  return sample("unifrnd", "uniform", [a, b], size, (u, low, high) =>
    low <= high ? low / 2 + high / 2 + (high / 2 - low / 2) * (2 * u - 1) : NaN,
  );
}

/** Exponential numbers with mean `mu`. The size follows as in `rand`. */
export function exprnd(mu: Value, ...size: Value[]): Numeric {
  return sample("exprnd", "uniform", [mu], size, (u, mean) => (mean >= 0 ? -mean * Math.log(u) : NaN));
}

function rescale(z: number, mean: number, deviation: number): number {
  return deviation >= 0 ? z * deviation + mean : NaN;
}

/** Normal numbers with mean `mu` and standard deviation `sigma`. The size follows as in `rand`. */
export function normrnd(mu: Value, sigma: Value, ...size: Value[]): Numeric {
  return sample("normrnd", "normal", [mu, sigma], size, rescale);
}

/** Numbers whose logarithm has mean `mu` and standard deviation `sigma`. The size follows as in `rand`. */
export function lognrnd(mu: Value, sigma: Value, ...size: Value[]): Numeric {
  return sample("lognrnd", "normal", [mu, sigma], size, (z, mean, deviation) =>
    Math.exp(rescale(z, mean, deviation)),
  );
}
