/** The functions that need the translator as a script runs. A port imports them from "radbas/port". */
export {
  enableStoredHandles,
  evaluate,
  evaluated,
  evaluatedQuietly,
  evaluateQuietly,
  inline,
  str2func,
  str2num,
  vectorize,
} from "./evaluate.ts";
export { which } from "./which.ts";
