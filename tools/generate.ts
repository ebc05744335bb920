/** Writes the `*.generated.ts` modules, which are derived from the source and never committed. */
import { writeCatalogue } from "./catalogue.ts";
import { generateKernels } from "./kernels.ts";

await generateKernels();
writeCatalogue();
