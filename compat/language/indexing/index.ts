export { assign } from "./assign.ts";
export { assignEach, countTargets } from "./assign-each.ts";
export { content, contents, field, fieldList, methodOrField } from "./contents.ts";
export { braces } from "./path.ts";
export { end, index, invoke } from "./read.ts";
export { remove } from "./remove.ts";
