export { toMathjs, toMlMatrix } from "./convert.ts";
