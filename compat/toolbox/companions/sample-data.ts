import type { Struct } from "../../language/values/struct.ts";
import { fisherIris, iris_dataset } from "./iris.ts";
import { simplefit_dataset } from "./simplefit.ts";

/** The variables that `load` gives for a data set that comes with MATLAB; `undefined` for any other name. */
export function sampleData(name: string): Struct | undefined {
  if (name === "fisheriris") return fisherIris();
  const make =
    name === "iris_dataset" ? iris_dataset : name === "simplefit_dataset" ? simplefit_dataset : undefined;
  if (!make) return undefined;
  const [inputs, targets] = make.outputs(2);
  const stem = name.replace("_dataset", "");
  return { [`${stem}Inputs`]: inputs, [`${stem}Targets`]: targets };
}
