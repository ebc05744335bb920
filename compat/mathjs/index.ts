export { addToolbox } from "./add-toolbox.ts";
