import { writeFile } from "node:fs/promises";
import asc from "assemblyscript/asc";

const FLAGS: string[] = [
  ...["--outFile", "kernels.wasm", "--bindings", "raw", "--enable", "simd,threads"],
  ...["--optimizeLevel", "3", "--noAssert", "--runtime", "stub", "--use", "abort="],
  // These are about 64-bit memory and about calls from JavaScript, neither of which applies.
  ...["--disableWarning", "112,201"],
];

const ENGINE: string[] = [
  ...["src/kernels/assembly/index.ts", "--importMemory", "--initialMemory", "1", "--maximumMemory", "65536"],
  // Static data goes above the fixed areas of src/kernels/assembly/memory.ts.
  ...["--memoryBase", "32768"],
];

/** An interface for the exported functions, from the compiler's declarations. */
function exportsType(declarations: string): string {
  const members = [...declarations.matchAll(/export function (.*)/g)].map(([, member]) => `  ${member}\n`);
  return `export interface Exports {\n${members.join("")}}\n`;
}

async function compile(name: string, flags: string[]): Promise<void> {
  const files = new Map<string, Uint8Array | string>();
  const { error, stderr } = await asc.main([...FLAGS, ...flags], {
    writeFile: (file, contents): void => void files.set(file, contents),
  });
  if (error) throw new Error(`The kernels do not compile.\n${stderr}`);
  const base64 = Buffer.from(files.get("kernels.wasm") ?? "").toString("base64");
  await writeFile(
    `src/kernels/${name}.generated.ts`,
    `export const ${name}Binary: string = "${base64}";\n${exportsType(String(files.get("kernels.d.ts")))}`,
  );
}

/** Compiles the kernels: the engine's twice, since a module's memory is either shared between threads or not. */
export async function generateKernels(): Promise<void> {
  await compile("plain", ENGINE);
  await compile("shared", [...ENGINE, "--sharedMemory"]);
  await compile("elementwise", ["src/kernels/assembly/elementwise.ts"]);
  await compile("elementary", ["src/kernels/assembly/elementary.ts"]);
  await compile("arrays", ["src/kernels/assembly/arrays.ts"]);
}
