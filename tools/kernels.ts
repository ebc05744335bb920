import { writeFile } from "node:fs/promises";
import asc from "assemblyscript/asc";

const FLAGS: string[] = [
  ...["--outFile", "kernels.wasm", "--bindings", "raw", "--enable", "simd,threads"],
  ...["--optimizeLevel", "3", "--noAssert", "--runtime", "stub", "--use", "abort="],
  // These are about 64-bit memory and about calls from JavaScript, neither of which applies.
  ...["--disableWarning", "112,201"],
];

/** The modules that run in the workspace: the engine, and those that `Workspace.link` adds to it. */
const WORKSPACE_MODULES: Record<string, string> = {
  engine: "index.ts",
  algebra: "algebra/index.ts",
  training: "training/index.ts",
};

/** Each has 16 KiB for its static data, between the fixed areas of assembly/memory.ts and the threads'. */
function workspaceFlags(position: number): string[] {
  return [
    ...["--importMemory", "--initialMemory", "2", "--maximumMemory", "65536"],
    ...["--memoryBase", String(32768 + 16384 * position)],
  ];
}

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

/** Compiles the kernels, and embeds each module in a file of its own. */
export async function generateKernels(): Promise<void> {
  for (const [position, [name, entry]] of Object.entries(WORKSPACE_MODULES).entries())
    await write(name, await compile([`src/kernels/assembly/${entry}`, ...workspaceFlags(position)]));
  for (const name of ["elementwise", "arrays"])
    await write(name, await compile([`src/kernels/assembly/${name}.ts`]));
}
