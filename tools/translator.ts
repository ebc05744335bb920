import { rolldown } from "rolldown";

/** Bundles the translator without the library, so that Node can load it synchronously when `str2num` needs it. */
export async function bundleTranslator(): Promise<void> {
  const bundle = await rolldown({
    input: "compat/platform/browser/translator.ts",
    treeshake: { moduleSideEffects: false },
  });
  await bundle.write({ minify: true, comments: false, file: "dist/internal/translator.cjs", format: "cjs" });
  await bundle.close();
}
