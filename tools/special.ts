import { rolldown } from "rolldown";

/**
 * Bundles stdlib's special functions, which would otherwise install over 200 packages. Node takes the CommonJS
 * form, which it can load synchronously when one of them is first called.
 */
export async function bundleSpecialFunctions(): Promise<void> {
  const bundle = await rolldown({ input: "compat/platform/browser/special.ts" });
  const compact = { minify: true, comments: false };
  await bundle.write({ ...compact, file: "dist/internal/special.cjs", format: "cjs" });
  await bundle.write({ ...compact, file: "dist/internal/special.js", format: "esm" });
  await bundle.close();
}
