export { assigned, checkCount, firstOf, nargchk, outputsOf } from "./arguments.ts";
export { withoutCleared } from "./clearing.ts";
export { both, either, rangeOf, truthOf } from "./control.ts";
export { at } from "./element.ts";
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
export { exit, quit } from "./quit.ts";
export {
  answer,
  defined,
  echoEach,
  existence,
  ownFields,
  unset,
  unshadowed,
  unsupported,
  whoIn,
  whosIn,
  workspaceOf,
} from "./variables.ts";
