/// <reference types="vite/client" />
/** What the visitor can pick: each example, found in the folders beside this one, and a blank script. */
import type { Job } from "./messages.ts";

export interface Project {
  readonly title: string;
  readonly name: string;
  /** It keeps the visitor's edits while another project is shown. */
  text: string;
  /** Its data and helper files: the address of an example's, or one that the visitor added. */
  readonly files: Map<string, string | File>;
}

const scripts: Record<string, string> = import.meta.glob<string>("../*/*.m", {
  eager: true,
  query: "?raw",
  import: "default",
});

const addresses: Record<string, string> = import.meta.glob<string>(
  ["../*/*", "!../page/**", "!**/*.{ts,json,md,svg}"],
  { eager: true, query: "?url", import: "default" },
);

/** An example is a script that is named after its folder. It gets the files beside it, and any other that it names. */
function examplesAt(path: string, text: string): Project[] {
  const [, folder, name] = path.split("/");
  if (name !== `${folder}.m`) return [];
  const own = `../${folder}/`;
  const files = Object.entries(addresses)
    .filter(([other]) => other !== path && (other.startsWith(own) || text.includes(other)))
    .map(([other, address]): [string, string] => [other.replace(own, ""), address]);
  return [{ title: name, name, text, files: new Map(files) }];
}

/** The tutorial comes first, and the blank script last. */
export function listProjects(): Project[] {
  const examples = Object.entries(scripts).flatMap(([path, text]) => examplesAt(path, text));
  examples.sort((a, b) => Number(b.name === "tutorial.m") - Number(a.name === "tutorial.m"));
  return [...examples, { title: "Your own script", name: "script.m", text: "", files: new Map() }];
}

async function bytesOf(name: string, source: string | File): Promise<[string, Uint8Array]> {
  try {
    const content = typeof source === "string" ? await fetch(source) : source;
    if (content instanceof Response && !content.ok) throw new Error(`status ${content.status}`);
    return [name, new Uint8Array(await content.arrayBuffer())];
  } catch (error) {
    throw new Error(`${name} could not be read (${error instanceof Error ? error.message : error}).`);
  }
}

export async function jobOf({ name, text, files }: Project): Promise<Job> {
  return { name, text, files: new Map(await Promise.all([...files].map((file) => bytesOf(...file)))) };
}
