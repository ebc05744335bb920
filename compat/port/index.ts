export * from "./evaluation/index.ts";
export { peeking } from "./peeking.ts";
export type { Problem } from "./program.ts";
export type { Resolver } from "./resolve/search-path.ts";
export { type RunOptions, type RunResult, run } from "./run.ts";
export type { Section } from "./sections.ts";
export { type Place, ScriptError, type Source } from "./syntax/source.ts";
export { describeProblems, type PortOptions, port, portFolder } from "./translate.ts";
