export { confusionmat, dummyvar, tabulate } from "./counts.ts";
export { cvpartition, repartition, test, training } from "./cvpartition.ts";
export { grp2idx } from "./groups.ts";
export { immse } from "./immse.ts";
export { normcdf, norminv, normpdf } from "./normal.ts";
export type { Partition } from "./partition.ts";
