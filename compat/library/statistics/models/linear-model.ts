import { write } from "../../../language/console.ts";
import { gap } from "../../../language/display/format.ts";
import { assign } from "../../../language/indexing/assign.ts";
import { index } from "../../../language/indexing/read.ts";
import { formatGeneral } from "../../../language/number-format.ts";
import { minus, plus, rdivide, times } from "../../../language/operators/arithmetic.ts";
import { vertcat } from "../../../language/operators/concatenate.ts";
import { transpose } from "../../../language/operators/transpose.ts";
import { parseOptions, toChoice } from "../../../language/options.ts";
import { Cell } from "../../../language/values/cell.ts";
import { asMatrix, toMatrix, toText } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Struct } from "../../../language/values/struct.ts";
import type { FunctionHandle, Value } from "../../../language/values/value.ts";
import { inv } from "../../linear/inverse.ts";
import { mtimes } from "../../linear/mtimes.ts";
import { log, sqrt } from "../../numeric/elementwise/exponential.ts";
import { abs } from "../../numeric/elementwise/parts.ts";
import { sum } from "../../numeric/reductions/sums.ts";
import { struct2table } from "../../tables/create.ts";
import { tableBody } from "../../tables/display.ts";
import type { Table } from "../../tables/table.ts";
import { tcdf } from "../continuous.ts";
import { restoreRows, toRegressionData } from "../observations.ts";
import { basisOf, intervals, rowSquares, sumOfSquares } from "../regress.ts";
import { criticalT, fisherTail, toAlpha } from "../student.ts";
import { toPredictors } from "./data.ts";
import { FittedModel } from "./model.ts";
import type { Term } from "./terms.ts";
import { designOf, isIntercept, termName } from "./terms.ts";

/** What a regression is fitted to. An observation whose weight is NaN is left out. */
interface Problem {
  readonly X: Matrix;
  readonly y: Matrix;
  readonly weights: Matrix;
  readonly terms: readonly Term[];
  readonly names: readonly string[];
  readonly response: string;
}

const PROPERTIES: readonly string[] = [
  "Formula",
  "ResponseName",
  "CoefficientNames",
  "Coefficients",
  "CoefficientCovariance",
  "NumCoefficients",
  "NumObservations",
  "DFE",
  "SSE",
  "SSR",
  "SST",
  "MSE",
  "RMSE",
  "Rsquared",
  "LogLikelihood",
  "ModelCriterion",
  "Fitted",
  "Residuals",
];

/** A linear regression, as `fitlm` makes it. */
export class LinearModel extends FittedModel {
  readonly Formula: string;
  readonly ResponseName: string;
  readonly CoefficientNames: Cell<string>;
  readonly Coefficients: Table;
  readonly CoefficientCovariance: Matrix;
  readonly NumCoefficients: number;
  readonly NumObservations: number;
  readonly DFE: number;
  readonly SSE: number;
  readonly SSR: number;
  readonly SST: number;
  readonly MSE: number;
  readonly RMSE: number;
  readonly Rsquared: { Ordinary: number; Adjusted: number };
  readonly LogLikelihood: number;
  readonly ModelCriterion: { AIC: number; BIC: number };
  readonly Fitted: Matrix;
  readonly Residuals: Table;
  readonly problem: Problem;
  readonly #estimates: Matrix;

  constructor(problem: Problem) {
    super();
    const { X, y, weights, terms, names, response } = problem;
    [this.problem, this.ResponseName] = [problem, response];
    this.CoefficientNames = Cell.row(terms.map((term) => termName(term, names)));
    this.Formula = `${response} ~ ${this.CoefficientNames.items.join(" + ").replace("(Intercept)", "1")}`;
    this.NumCoefficients = terms.length;

    const [design, roots] = [designOf(X, terms), sqrt(weights)];
    const [A, target, complete] = toRegressionData("fitlm", times(design, roots), times(y, roots));
    const { Q, R, used } = basisOf(A);
    const [n, rank] = [A.rows, R.rows];
    const inverse = asMatrix(assign(new Matrix(terms.length, rank), [used, ":"], inv(R)), "fitlm");
    this.#estimates = mtimes(inverse, mtimes(transpose(Q), target));
    this.Fitted = mtimes(design, this.#estimates);

    const [w, observed, fitted] = [weights, y, this.Fitted].map((column) => index(column, complete, ":"));
    const centre = rdivide(sum(times(w, observed)), sum(w));
    const squares = (values: Matrix, from: Value): number =>
      sumOfSquares(times(sqrt(w), minus(values, from)));
    [this.SSE, this.SSR, this.SST] = [
      squares(observed, fitted),
      squares(fitted, centre),
      squares(observed, centre),
    ];
    [this.NumObservations, this.DFE] = [n, n - rank];
    this.MSE = this.DFE > 0 ? this.SSE / this.DFE : 0;
    this.RMSE = Math.sqrt(this.MSE);
    this.Rsquared = {
      Ordinary: 1 - this.SSE / this.SST,
      Adjusted: 1 - ((this.SSE / this.SST) * (n - 1)) / this.DFE,
    };
    this.LogLikelihood = (Number(sum(log(w))) - n * (1 + Math.log((2 * Math.PI * this.SSE) / n))) / 2;
    this.ModelCriterion = {
      AIC: 2 * rank - 2 * this.LogLikelihood,
      BIC: rank * Math.log(n) - 2 * this.LogLikelihood,
    };

    this.CoefficientCovariance = times(this.MSE, mtimes(inverse, transpose(inverse)));
    const SE = Matrix.column(rowSquares(inverse).map((spread) => Math.sqrt(this.MSE * spread)));
    const tStat = rdivide(this.#estimates, SE);
    this.Coefficients = struct2table(
      {
        Estimate: this.#estimates.copy(),
        SE,
        tStat,
        pValue: times(2, tcdf(abs(tStat), this.DFE, "upper")),
      },
      "RowNames",
      this.CoefficientNames,
    );

    const Raw = minus(y, this.Fitted);
    const Pearson = rdivide(times(Raw, roots), this.RMSE);
    const Standardized = rdivide(
      Pearson,
      restoreRows(Matrix.column(rowSquares(Q).map((leverage) => Math.sqrt(1 - leverage))), complete),
    );
    const Studentized = Matrix.column(
      Standardized.data.map((r) => r * Math.sqrt((this.DFE - 1) / (this.DFE - r * r))),
    );
    this.Residuals = struct2table({ Raw, Pearson, Studentized, Standardized });
  }

  override get className(): string {
    return "LinearModel";
  }

  override fieldNames(): readonly string[] {
    return PROPERTIES;
  }

  override predictOutputs(count: number, X: Value, options: readonly Value[]): Matrix[] {
    const { Alpha = 0.05, Prediction = "curve" } = parseOptions("predict", options, ["Alpha", "Prediction"]);
    const design = designOf(toPredictors(X, this.problem.names, "predict: X"), this.problem.terms);
    const y = mtimes(design, this.#estimates);
    if (count < 2) return [y];
    const noise =
      toChoice(Prediction, "predict: Prediction", ["curve", "observation"]) === "curve" ? 0 : this.MSE;
    const variances = plus(sum(times(mtimes(design, this.CoefficientCovariance), design), 2), noise);
    return [
      y,
      intervals(
        y,
        toMatrix(variances, "predict").data,
        criticalT(toAlpha(Alpha, "predict: Alpha"), this.DFE),
      ),
    ];
  }

  override toStruct(): Struct {
    const { X, y, weights, terms, names, response } = this.problem;
    const powers = vertcat(...terms.map((term) => Matrix.row([...term, 0])));
    return { X, y, weights, terms: powers, names: Cell.row([...names, response]) };
  }

  override overload(name: string): FunctionHandle | undefined {
    if (name === "disp") return () => write(`${this.toString()}\n`);
    if (name === "display")
      return (_, variable) =>
        write(`${gap()}${toText(variable ?? "ans", name)} = \n${gap()}${gap()}${this.toString()}\n`);
    return undefined;
  }

  override toString(): string {
    const short = (value: number): string => formatGeneral(value, 3);
    const slopes = this.NumObservations - this.DFE - 1;
    const F = this.SSR / slopes / this.MSE;
    const comparison = [
      `R-squared: ${short(this.Rsquared.Ordinary)},  Adjusted R-Squared: ${short(this.Rsquared.Adjusted)}`,
      `F-statistic vs. constant model: ${short(F)}, p-value = ${short(slopes > 0 && this.DFE > 0 ? fisherTail(F, slopes, this.DFE) : NaN)}`,
    ];
    return [
      `Linear regression model:\n    ${this.Formula}\n\nEstimated Coefficients:`,
      `${tableBody(this.Coefficients)}\n\n`,
      `Number of observations: ${this.NumObservations}, Error degrees of freedom: ${this.DFE}`,
      `Root Mean Squared Error: ${short(this.RMSE)}`,
      ...(this.problem.terms.some(isIntercept) && slopes > 0 ? comparison : []),
    ].join("\n");
  }
}
