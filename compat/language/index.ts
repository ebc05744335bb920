export { type Output, setOutput } from "./console.ts";
export { MatlabError } from "./errors.ts";
export { type Multiple, multiple, type Outputs } from "./outputs.ts";
export * from "./values/index.ts";
