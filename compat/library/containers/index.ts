export { arrayfun, cellfun, structfun } from "./apply.ts";
export { cell, cell2mat, deal, mat2cell, num2cell } from "./cells.ts";
export * from "./map.ts";
export {
  cell2struct,
  fieldnames,
  getfield,
  isfield,
  orderfields,
  rmfield,
  setfield,
  struct,
  struct2cell,
} from "./structs.ts";
