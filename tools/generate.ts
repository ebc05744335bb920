/** Writes what the source needs in order to run: the `*.generated.ts` modules, and one bundle. None is committed. */
import { writeCatalogue } from "./catalogue.ts";
import { generateKernels } from "./kernels.ts";
import { bundleSpecialFunctions } from "./special.ts";

await generateKernels();
await bundleSpecialFunctions();
writeCatalogue();
