/** Writes what the source needs in order to run: the `*.generated.ts` modules, and three bundles. None is committed. */

import { writeCatalogue } from "./catalogue.ts";
import { bundleCharsets } from "./charset.ts";
import { generateKernels } from "./kernels.ts";
import { bundleSpecialFunctions } from "./special.ts";
import { bundleTranslator } from "./translator.ts";

await generateKernels();
await bundleSpecialFunctions();
await bundleCharsets();
writeCatalogue();
await bundleTranslator();
