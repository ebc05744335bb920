export { int2str, mat2str, num2str } from "./num2str.ts";
export { sprintf } from "./sprintf.ts";
export { string } from "./string.ts";
