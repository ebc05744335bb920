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

interface Build {
  readonly hex: string;
  readonly declarations: string;
}

async function compile(flags: string[]): Promise<Build> {
  const files = new Map<string, Uint8Array | string>();
  const { error, stderr } = await asc.main([...FLAGS, ...flags], {
    writeFile: (file, contents): void => void files.set(file, contents),
  });
  if (error) throw new Error(`The kernels do not compile.\n${stderr}`);
  return {
    hex: Buffer.from(files.get("kernels.wasm") ?? "").toString("hex"),
    declarations: String(files.get("kernels.d.ts")),
  };
}

async function write(name: string, { hex, declarations }: Build): Promise<void> {
  const binary = `export const ${name}Binary: string = "${hex}";\n`;
  await writeFile(`src/kernels/${name}.generated.ts`, binary + exportsType(declarations));
}

/**
 * The two builds of the engine differ only near the start, so a bundle need carry the rest only once. They are
 * joined in a function, since a bundler would fold a constant back into a second copy.
 */
async function writeShared({ hex }: Build, plain: Build): Promise<void> {
  let head = 0;
  while (hex.slice(head) !== plain.hex.slice(head)) head++;
  await writeFile(
    "src/kernels/shared.generated.ts",
    `export function toShared(plain: string): string {\n  return "${hex.slice(0, head)}" + plain.slice(${head});\n}\n`,
  );
}

/** Compiles the kernels: the engine's twice, since a module's memory is either shared between threads or not. */
export async function generateKernels(): Promise<void> {
  const plain = await compile(ENGINE);
  await write("plain", plain);
  await writeShared(await compile([...ENGINE, "--sharedMemory"]), plain);
  for (const name of ["elementwise", "elementary", "arrays"])
    await write(name, await compile([`src/kernels/assembly/${name}.ts`]));
}
