import { type Dirent, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, resolve } from "node:path";
import { decodeText } from "../files/decode.ts";
import { bytesInput } from "../files/input.ts";
import { reasonOf } from "../language/errors.ts";
import type { Resolver } from "../port/index.ts";
import { UsageError } from "./usage.ts";

/** A `.m` file, and the way to the files beside it. */
export interface Script {
  readonly folder: string;
  readonly name: string;
  readonly text: string;
  readonly resolver: Resolver;
}

/** The most folders that `genpath` adds. */
const MAX_FOLDERS: number = 2000;

function readText(path: string, encoding: string | undefined): string {
  try {
    return decodeText(bytesInput(basename(path), readFileSync(path)), {
      given: encoding,
      remedy: "name its encoding with --encoding",
    });
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${reasonOf(error)}`);
  }
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    // MATLAB passes over a folder on its path that it cannot list.
    return [];
  }
}

/** Names are looked up in listings, so their letter case counts on every file system, as it does in MATLAB. */
export function resolverFor(root: string, encoding: string | undefined): Resolver {
  const listings = new Map<string, Set<string>>();
  return {
    read(path: string): string | undefined {
      const folder = resolve(root, dirname(path));
      const names =
        listings.get(folder) ??
        new Set(entriesOf(folder).flatMap((entry) => (entry.isDirectory() ? [] : entry.name)));
      listings.set(folder, names);
      return names.has(basename(path)) ? readText(resolve(root, path), encoding) : undefined;
    },
    foldersBelow(top: string): string[] {
      const folders = [top];
      for (let i = 0; i < folders.length && folders.length < MAX_FOLDERS; i++) {
        for (const entry of entriesOf(resolve(root, folders[i]))) {
          if (entry.isDirectory() && !/^(?:[.@+]|private$|node_modules$)/.test(entry.name))
            folders.push(`${folders[i]}/${entry.name}`);
        }
      }
      return folders.slice(1);
    },
  };
}

export function openScript(given: string, encoding: string | undefined): Script {
  const path = extname(given) === "" ? `${given}.m` : given;
  if (extname(path).toLowerCase() !== ".m") {
    throw new UsageError(`${given} is not a .m file. A live script (.mlx) must first be saved as one.`);
  }
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new UsageError(`There is no file ${path}.`);
  const folder = resolve(dirname(path));
  return {
    folder,
    name: basename(path),
    text: readText(path, encoding),
    resolver: resolverFor(folder, encoding),
  };
}
