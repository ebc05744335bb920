import { writeFileSync } from "node:fs";
import { functionReference } from "./reference.ts";

writeFileSync("docs/functions.md", functionReference());
