import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "assemblyscript/binaryen";
import { type Plugin, rolldown } from "rolldown";
import { nodeModules } from "./on-demand.ts";

/** chardetng-wasm imports its WebAssembly as a module, which Node cannot load. This embeds it as text. */
const embeddedWasm: Plugin = {
  name: "embedded-wasm",
  load(path: string): string | undefined {
    if (!path.endsWith(".wasm")) return undefined;
    const bytes = readFileSync(path);
    const module = new WebAssembly.Module(bytes);
    const [{ module: glue }] = WebAssembly.Module.imports(module);
    const names = WebAssembly.Module.exports(module).map(({ name }) => name);
    return `
      import { fromBase64 } from "@exodus/bytes/base64.js";
      import { __wbindgen_throw } from "${glue}";
      const module = new WebAssembly.Module(fromBase64("${bytes.toString("base64")}"));
      export const { ${names} } = new WebAssembly.Instance(module, { "${glue}": { __wbindgen_throw } }).exports;`;
  },
};

/**
 * Growing an unshared memory detaches its buffer. From the first time that this happens, V8 checks every access to every
 * typed array in the process, and numerical loops take up to twice as long. So on Node the detector's memory is shared.
 */
function withSharedMemory(base64: string): string {
  const module = binaryen.readBinary(Buffer.from(base64, "base64"));
  const text = module.emitText().replace(/\(memory (\S+ \d+)\)/, "(memory $1 65536 shared)");
  return Buffer.from(binaryen.parseText(text).emitBinary()).toString("base64");
}

const sharedMemory: Plugin = {
  name: "shared-memory",
  transform: (code: string): string => code.replace(/(?<=fromBase64\(")AGFzbQ[^"]+/, withSharedMemory),
};

/**
 * Writes the encoding detector as a module that any bundler takes, and then bundles it with the decoders for Node,
 * which loads that one file synchronously when the first text is read.
 */
export async function bundleCharsets(): Promise<void> {
  const detector = await rolldown({ input: "chardetng-wasm", external: /^@exodus/, plugins: [embeddedWasm] });
  const { output } = await detector.generate({ comments: false });
  writeFileSync("compat/platform/browser/chardetng.generated.ts", `// @ts-nocheck\n${output[0].code}`);
  await detector.close();

  const bundle = await rolldown({
    input: "compat/platform/browser/charset.ts",
    platform: "node",
    plugins: [nodeModules, sharedMemory],
  });
  await bundle.write({ file: "dist/internal/charset.cjs", format: "cjs", minify: true, comments: false });
  await bundle.close();
}
