export { CodedArray } from "./coded-array.ts";
export { type Output, setOutput } from "./console.ts";
export { columnsOf, isTrue, matchesCase } from "./control.ts";
export { MatlabError } from "./errors.ts";
export * from "./indexing/index.ts";
export * from "./operators/index.ts";
export { type Multiple, multiple, type Outputs } from "./outputs.ts";
export * from "./scripts/index.ts";
export * from "./values/index.ts";
