export { assigned, checkCount, countGiven, firstOf, nargchk, outputsOf } from "./arguments.ts";
export { withoutCleared } from "./clearing.ts";
export { both, either, rangeOf, truthOf } from "./control.ts";
export { at, elementOf, emptyStructs, type Structs } from "./element.ts";
export {
  anonymous,
  feval,
  forwarding,
  func2str,
  handle,
  ifWanted,
  nameFunctions,
  str2func,
} from "./handles.ts";
export { catAll, copyEach, horzcatAll, matrixOf, vertcatAll } from "./lists.ts";
export { isMain } from "./program.ts";
export { exit, quit } from "./quit.ts";
export { capturing } from "./stored-handles.ts";
export {
  answer,
  assertDefined,
  assertGrown,
  defined,
  echoEach,
  existence,
  existsIn,
  ownFields,
  unset,
  unshadowed,
  unsupported,
  whoIn,
  whosIn,
  workspaceOf,
} from "./variables.ts";
