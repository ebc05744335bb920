import { createRequire } from "node:module";

type Bundle = typeof import("../browser/translator.ts");

/** The translator, from a bundle that `npm run generate` writes and that is loaded when it is first used. */
export function translator(): ReturnType<Bundle["translator"]> {
  return (createRequire(import.meta.url)("radbas/internal/translator") as Bundle).translator();
}
