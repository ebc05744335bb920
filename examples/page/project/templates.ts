/// <reference types="vite/client" />
/** What a project starts from: each example, found in the folders beside the page's, or a blank script. */
import { fileOfText, ownFile, type ProjectFile } from "./file.ts";

export interface Template {
  readonly title: string;
  /** The name of its script. */
  readonly script: string;
  readonly text: string;
  /** The addresses of its data and helper files. */
  readonly addresses: ReadonlyMap<string, string>;
}

const scripts: Record<string, string> = import.meta.glob<string>("../../*/*.m", {
  eager: true,
  query: "?raw",
  import: "default",
});

const addresses: Record<string, string> = import.meta.glob<string>(
  ["../../*/*", "!../../page/**", "!**/*.{ts,json,md,svg}"],
  { eager: true, query: "?url", import: "default" },
);

/** An example is a script that is named after its folder. It gets the files beside it, and any other that it names. */
function examplesAt(path: string, text: string): Template[] {
  const [folder, script] = path.split("/").slice(-2);
  if (script !== `${folder}.m`) return [];
  const files = Object.entries(addresses)
    .map(([other, address]): [string, string] => [
      other.replace("../", "").replace(`../${folder}/`, ""),
      address,
    ])
    .filter(([other]) => other !== script && (!other.startsWith("../") || text.includes(other)));
  return [{ title: script, script, text, addresses: new Map(files) }];
}

/** The tutorial comes first, and the blank script last. */
export function listTemplates(): Template[] {
  const examples = Object.entries(scripts).flatMap(([path, text]) => examplesAt(path, text));
  examples.sort((a, b) => Number(b.script === "tutorial.m") - Number(a.script === "tutorial.m"));
  return [...examples, { title: "Your own script", script: "script.m", text: "", addresses: new Map() }];
}

async function fetchFile([path, address]: [string, string]): Promise<[string, ProjectFile]> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok)
    throw new Error(`${path} could not be loaded. Check the connection, and pick the example again.`);
  return [path, ownFile(path, new Uint8Array(await response.arrayBuffer()))];
}

export async function filesOf({ script, text, addresses }: Template): Promise<Map<string, ProjectFile>> {
  return new Map([[script, fileOfText(text)], ...(await Promise.all([...addresses].map(fetchFile)))]);
}
