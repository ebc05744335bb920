export { anova1, kruskalwallis } from "./anova.ts";
export { type ClassPerformance, classperf } from "./classperf.ts";
export { chi2cdf, chi2inv, fcdf, finv, tcdf, tinv, tpdf } from "./continuous.ts";
export { confusionmat, dummyvar, tabulate } from "./counts.ts";
export { crosstab } from "./crosstab.ts";
export { cvpartition, repartition, test, training } from "./cvpartition.ts";
export { fullfact, lhsdesign } from "./designs.ts";
export { knnsearch, pdist, pdist2, squareform } from "./distances.ts";
export { fcm, fcmOptions } from "./fcm.ts";
export { cdf, fitdist, icdf, type NormalDistribution, pdf } from "./fitdist.ts";
export { glmfit, glmval } from "./glm.ts";
export { grp2idx } from "./groups.ts";
export { grpstats } from "./grpstats.ts";
export { type HaltonSet, haltonset } from "./halton.ts";
export { immse } from "./immse.ts";
export { kmeans } from "./kmeans.ts";
export { cluster, linkage } from "./linkage.ts";
export type { FittedClassifier } from "./models/classifier.ts";
export { type CrossValidated, crossval } from "./models/crossval.ts";
export { fitlm } from "./models/fitlm.ts";
export { lasso } from "./models/lasso.ts";
export { classify, fitcdiscr, fitcknn, fitcnb } from "./models/learners.ts";
export type { LinearModel } from "./models/linear-model.ts";
export {
  kfoldLoss,
  kfoldPredict,
  loss,
  resubLoss,
  resubPredict,
} from "./models/losses.ts";
export { predict } from "./models/model.ts";
export { plsregress } from "./models/plsregress.ts";
export { mahal, mvnpdf } from "./multivariate.ts";
export { normcdf, norminv, normpdf } from "./normal.ts";
export { normfit } from "./normfit.ts";
export type { Partition } from "./partition.ts";
export { pca, princomp } from "./pca.ts";
export { perfcurve } from "./perfcurve.ts";
export { friedman, ranksum, signrank } from "./rank-tests.ts";
export { lscov, regress, ridge } from "./regress.ts";
export { ttest, ttest2 } from "./ttest.ts";
