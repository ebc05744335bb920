export * from "./desktop.ts";
export { assert, error } from "./error.ts";
export {
  addCause,
  caught,
  type Exception,
  getReport,
  lasterr,
  lasterror,
  MException,
  rethrow,
  throw_,
  throwAsCaller,
} from "./exception.ts";
export { computer, isdeployed, ismac, ispc, isunix, usejava, ver, verLessThan, version } from "./host.ts";
export { input } from "./input.ts";
export {
  addOptional,
  addParameter,
  addParamValue,
  addRequired,
  type InputParser,
  inputParser,
  parse,
} from "./input-parser.ts";
export { gather, gcp, parpool } from "./parallel.ts";
export { cputime, tic, toc } from "./timers.ts";
export { validateattributes } from "./validateattributes.ts";
export { lastwarn, warning } from "./warning.ts";
