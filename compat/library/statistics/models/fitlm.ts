import { assign } from "../../../language/indexing/assign.ts";
import { field } from "../../../language/indexing/contents.ts";
import { index } from "../../../language/indexing/read.ts";
import { parseOptions } from "../../../language/options.ts";
import { Cell } from "../../../language/values/cell.ts";
import { mismatch, toMatrix, toText, toTexts } from "../../../language/values/convert.ts";
import { isText, sizeOf } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";
import { ones } from "../../arrays/filled.ts";
import { toVector } from "../../numeric/shapes.ts";
import { toSwitch } from "../../numeric/switches.ts";
import { isTable } from "../../tables/variable.ts";
import { isTextual } from "../../text/texts.ts";
import { numberedNames, toPredictors } from "./data.ts";
import { LinearModel } from "./linear-model.ts";
import type { Term } from "./terms.ts";
import { isIntercept, termsInRows, termsOf } from "./terms.ts";

/** The names of the variables that `chosen` gives by name, number or mark. */
function chosenNames(chosen: Value, names: readonly string[], subject: string): string[] {
  const byName = isTextual(chosen);
  return toTexts(byName ? chosen : index(Cell.row([...names]), chosen), subject);
}

/**
 * A linear regression: `fitlm(X, y, model)` or `fitlm(table, model)`. The model is `'linear'` (the default), `'constant'`,
 * `'interactions'`, `'purequadratic'`, `'quadratic'`, a formula such as `'y ~ a*b + c^2'`, or a matrix with each
 * term's powers in a row. Predictors are numeric, and
 * rows with NaN are left out. Options: `'Intercept'`, `'Weights'`, `'Exclude'`, `'VarNames'`, `'ResponseVar'` and
 * `'PredictorVars'`. Read `Coefficients`, `Rsquared`, `RMSE`, `Fitted` and `Residuals`, or use `predict`.
 */
export function fitlm(data: Value, ...args: Value[]): LinearModel {
  const given = isTable(data) && (args.length === 0 || isText(args[0])) ? undefined : args.shift();
  const specification = (args.length % 2 === 1 ? args.shift() : undefined) ?? "linear";
  const model = isText(specification) ? toText(specification, "fitlm: the model") : "";
  const options = parseOptions("fitlm", args, [
    "Intercept",
    "Weights",
    "Exclude",
    "VarNames",
    "ResponseVar",
    "PredictorVars",
  ]);
  const listed = isTable(data) ? [...data.names] : numberedNames(sizeOf(data)[1]);
  const all =
    options.VarNames === undefined
      ? [...listed, ...(given === undefined ? [] : ["y"])]
      : toTexts(options.VarNames, "fitlm: VarNames");
  const isName = all.includes(model);
  const named = isName ? model : model.includes("~") ? model.split("~")[0].trim() : undefined;
  const [response] = chosenNames(named ?? options.ResponseVar ?? all.length, all, "fitlm: the response");
  const words = model.includes("~") && isTable(data) ? model.match(/\w+/g) : undefined;
  const others = all.filter((name) => name !== response && (words?.includes(name) ?? true));
  const predictors =
    options.PredictorVars === undefined
      ? others
      : chosenNames(options.PredictorVars, all, "fitlm: PredictorVars");

  // A matrix keeps all of its columns, since `predict` will be given them all.
  const names = isTable(data) ? predictors : others;
  const hasIntercept = toSwitch(options.Intercept ?? true, "fitlm: Intercept");
  const isWanted = (term: Term): boolean =>
    (hasIntercept || !isIntercept(term)) &&
    term.every((power, j) => power === 0 || predictors.includes(names[j]));
  const columns = names.map((name) => all.indexOf(name));
  const terms = (
    isText(specification) ? termsOf(isName ? "linear" : model, names) : termsInRows(specification, columns)
  ).filter(isWanted);
  const X = toPredictors(data, names, "fitlm: X");
  const [y, weights] = [given ?? field(data, response), options.Weights ?? ones(X.rows, 1)].map(
    (value, k) => {
      const subject = `fitlm: ${k === 0 ? "y" : "Weights"}`;
      const column = Matrix.column(toVector(value, subject).data);
      if (column.count === X.rows) return column;
      throw mismatch(subject, `a number for each of the ${X.rows} rows of X`, value);
    },
  );
  if (weights.data.some((weight) => weight < 0)) throw mismatch("fitlm: Weights", "0 or more", weights);
  const counted = assign(
    Matrix.column(weights.data.map((weight) => weight || NaN)),
    [options.Exclude ?? []],
    NaN,
  );
  return new LinearModel({ X, y, weights: toMatrix(counted, "fitlm"), terms, names, response });
}
