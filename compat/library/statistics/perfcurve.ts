import { MatlabError } from "../../language/errors.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { mismatch } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { toVector } from "../numeric/shapes.ts";
import type { Label } from "./groups.ts";
import { toLabels } from "./groups.ts";

type Counts = { tp: number; fp: number; tn: number; fn: number };

const CRITERIA = {
  tpr: ({ tp, fn }) => tp / (tp + fn),
  sens: ({ tp, fn }) => tp / (tp + fn),
  reca: ({ tp, fn }) => tp / (tp + fn),
  fnr: ({ tp, fn }) => fn / (tp + fn),
  fpr: ({ fp, tn }) => fp / (fp + tn),
  tnr: ({ fp, tn }) => tn / (fp + tn),
  spec: ({ fp, tn }) => tn / (fp + tn),
  ppv: ({ tp, fp }) => tp / (tp + fp),
  prec: ({ tp, fp }) => tp / (tp + fp),
  npv: ({ tn, fn }) => tn / (tn + fn),
  accu: ({ tp, fp, tn, fn }) => (tp + tn) / (tp + fp + tn + fn),
} satisfies Record<string, (counts: Counts) => number>;

type Criterion = keyof typeof CRITERIA;
type Point = Counts & { threshold: number };

/** The counts when nothing is accepted, and then when each distinct score is, from the highest down. */
function sweep(samples: { score: number; isPositive: boolean }[]): Point[] {
  samples.sort((a, b) => b.score - a.score);
  const positives = samples.filter(({ isPositive }) => isPositive).length;
  const negatives = samples.length - positives;
  if (positives === 0 || negatives === 0)
    throw new MatlabError("perfcurve: the labels must hold the positive class and at least one other.");
  const points = [{ threshold: samples[0].score, tp: 0, fp: 0, tn: negatives, fn: positives }];
  let tp = 0;
  for (const [k, { score, isPositive }] of samples.entries()) {
    if (isPositive) tp++;
    const fp = k + 1 - tp;
    if (samples[k + 1]?.score !== score)
      points.push({ threshold: score, tp, fp, tn: negatives - fp, fn: positives - tp });
  }
  return points;
}

type Performance = [x: Matrix, y: Matrix, thresholds: Matrix, area: number, best: Matrix];

/**
 * `[x, y, thresholds, area, best] = perfcurve(labels, scores, positive)`: the ROC curve, the area under it and its most
 * accurate point. `'XCrit'` and `'YCrit'` choose other measures, such as `'reca'` and `'prec'`, and `'NegClass'`
 * the classes to compare with. NaN scores are left out.
 */
export const perfcurve: Multiple<
  [labels: Value, scores: Value, positive: Value, ...options: Value[]],
  Performance
> = multiple("perfcurve", (_, labels, scores, positive, ...options): Performance => {
  const {
    XCrit = "fpr",
    YCrit = "tpr",
    NegClass = "all",
  } = parseOptions("perfcurve", options, ["XCrit", "YCrit", "NegClass"]);
  const classes = toLabels(labels, "perfcurve: the labels");
  const { data } = toVector(scores, "perfcurve: the scores");
  if (data.length !== classes.length)
    throw mismatch("perfcurve: the scores", `${classes.length} numbers`, scores);
  // Numeric and logical classes may be named in text, as '1' or 'true'.
  const asLabel = (name: Label): Label =>
    typeof classes[0] === "string" ? name : name === "true" ? 1 : name === "false" ? 0 : Number(name);
  const wanted = asLabel(toLabels(positive, "perfcurve: the positive class")[0]);
  const others = toLabels(NegClass, "perfcurve: NegClass");
  const compared = others[0] === "all" ? new Set(classes) : new Set([wanted, ...others.map(asLabel)]);
  const samples = classes
    .map((label, k) => ({ label, score: data[k], isPositive: label === wanted }))
    .filter(({ label }) => compared.has(label));
  const points = sweep(
    samples.filter(({ label, score }) => label !== "" && !Number.isNaN(label) && !Number.isNaN(score)),
  );
  const criteria = [XCrit, YCrit].map(
    (name) => CRITERIA[toChoice(name, "perfcurve: a criterion", Object.keys(CRITERIA) as Criterion[])],
  );
  const [x, y] = criteria.map((criterion) => points.map(criterion));
  // Only the ends of a curve can be undefined.
  const area = x.reduce((all, right, k) => all + (((right - x[k - 1]) * (y[k] + y[k - 1])) / 2 || 0), 0);
  const best = points.reduce((a, b) => (b.tp + b.tn > a.tp + a.tn ? b : a));
  const isRoc = x.every((value, k) => value === CRITERIA.fpr(points[k]) && y[k] === CRITERIA.tpr(points[k]));
  const thresholds = Matrix.column(points.map(({ threshold }) => threshold));
  const bestPoint = Matrix.row(criteria.map((criterion) => (isRoc ? criterion(best) : NaN)));
  return [Matrix.column(x), Matrix.column(y), thresholds, Math.abs(area), bestPoint];
});
