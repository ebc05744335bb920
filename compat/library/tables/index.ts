export { rowfun, varfun } from "./apply.ts";
export {
  array2table,
  cell2table,
  istable,
  struct2table,
  table,
  table2array,
  table2cell,
  table2struct,
} from "./create.ts";
export { groupcounts, groupsummary } from "./groups.ts";
export { innerjoin, outerjoin } from "./joins.ts";
export { anymissing, standardizeMissing } from "./missing.ts";
export { type Missing, missing } from "./missing-value.ts";
export { named } from "./named.ts";
export { head, tail } from "./rows.ts";
export { findgroups, splitapply } from "./splitapply.ts";
export { vartype } from "./subscripts.ts";
export { summary } from "./summary.ts";
export type { Table } from "./table.ts";
export { addvars, convertvars, movevars, removevars, renamevars, splitvars } from "./variables.ts";
