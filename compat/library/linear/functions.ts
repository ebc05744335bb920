import { matrixFunctions } from "#platform/matrix-functions";
import { allFinite } from "../../../src/dense.ts";
import { matrixSquareRoot } from "../../../src/linalg/schur/eigen.ts";
import { complexOf } from "../../language/complex/complex-array.ts";
import { MatlabError } from "../../language/errors.ts";
import { times } from "../../language/operators/arithmetic.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { likeFloats } from "../numeric/result-class.ts";
import { throughBlocks } from "./complex.ts";
import { eigensystem } from "./eig.ts";
import { complexFactorOf, factorOf, toSquareParts } from "./factors.ts";
import { mtimes } from "./mtimes.ts";
import { issymmetric } from "./products.ts";

/** A real symmetric matrix's increasing eigenvalues, and a way to put a function of them between its eigenvectors. */
function spectrumOf(caller: string, a: Matrix): [Float64Array, (f: (value: number) => number) => Matrix] {
  const { values, vectors } = eigensystem(caller, { re: a }, true);
  const v = factorOf({ rows: a.rows, columns: a.rows, data: vectors.re });
  return [values.re, (f) => likeFloats(mtimes(times(v, Matrix.row(values.re.map(f))), transpose(v)), a)];
}

/**
 * The exponential of a square matrix.
 * @gives same class
 */
export function expm(a: Value): Matrix {
  const { re, im } = toSquareParts(a, "expm: A");
  if (im) return throughBlocks(a, "expm: A", expm);
  if (issymmetric(re)) return spectrumOf("expm", re)[1](Math.exp);
  const mathjs = matrixFunctions();
  return likeFloats(toMatrix(mathjs.expm(mathjs.matrix(re.toArray())), "expm: the result"), re);
}

function symmetricRoot(a: Matrix): Matrix {
  const [values, compose] = spectrumOf("sqrtm", a);
  const re = compose((value) => Math.sqrt(Math.max(0, value)));
  // A semidefinite matrix may have eigenvalues that only rounding has made negative.
  const noise = values.length * Number.EPSILON * (values.at(-1) ?? 0);
  if (!(values[0] < -noise)) return re;
  return complexOf<Matrix>(
    re,
    compose((value) => Math.sqrt(Math.max(0, -value))),
  );
}

/**
 * The principal square root of a square matrix.
 * @gives complex, same class
 */
export function sqrtm(a: Value): Matrix {
  const source = toSquareParts(a, "sqrtm: A");
  if (!source.im && issymmetric(source.re)) return symmetricRoot(source.re);
  const root = matrixSquareRoot(source);
  if (!allFinite(root.re)) throw new MatlabError("sqrtm: A is singular and has no principal square root.");
  return complexFactorOf(root, source.re.rows, source.re.rows, source.re);
}
