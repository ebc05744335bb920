export { disp, display, echo } from "./echo.ts";
export { format } from "./format.ts";
