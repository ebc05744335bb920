import type { Value } from "../../language/values/value.ts";
import { parse } from "../syntax/parse.ts";
import { ScriptError } from "../syntax/source.ts";
import {
  asCall,
  type Expression,
  eachStatement,
  literalText,
  type ParsedFile,
  type Statement,
} from "../syntax/tree.ts";

/** The library's functions whose results have the type of whatever is in the file. `names` is `loadVariables` without the values. */
export type Reader = "load" | "loadVariables" | "importdata" | "names";

/** Where the translator finds other `.m` files. Paths start at the main script's folder and use `/`. */
export interface Resolver {
  /** A file's text, or `undefined` if there is no file of exactly that name. */
  read(path: string): string | undefined;
  /** The paths of all folders below one, for `genpath`. */
  foldersBelow?(folder: string): string[];
  /** What a reader gives for these arguments now, or `undefined` if it fails. A port takes its data's types from that. */
  peek?(reader: Reader, args: readonly string[]): Value | undefined;
}

function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/"))) || ".";
}

function joinPath(folder: string, name: string): string {
  return `${folder}/${name}`.replace(/^(?:\.\/+)+/, "");
}

/** The text of an expression that names a folder, as far as that does not take running the script. */
function pathText(expression: Expression, here: string, known: Map<string, string>): string | undefined {
  const joined = (parts: Expression[], separator: string): string | undefined => {
    const texts = parts.map((part) => pathText(part, here, known));
    return texts.includes(undefined) ? undefined : texts.join(separator);
  };
  if (expression.kind === "matrix") return joined(expression.rows.flat(), "");
  const call = asCall(expression);
  switch (call?.name) {
    case undefined:
      return literalText(expression)?.replaceAll("\\", "/");
    case "pwd":
    case "cd":
      return ".";
    case "filesep":
      return "/";
    case "fullfile":
      return joined(call.args, "/");
    case "strcat":
      return joined(call.args, "");
    case "fileparts":
      return call.args.some((argument) => asCall(argument)?.name === "mfilename") ? here : undefined;
    default:
      return call && known.get(call.name);
  }
}

/** The folders that hold a script's helpers, and the files in them, each parsed once. */
export class SearchPath {
  readonly #resolver: Resolver;
  readonly #folders: Set<string> = new Set(["."]);
  readonly #files: Map<string, ParsedFile | ScriptError | undefined> = new Map();
  readonly #data: Map<string, Value | undefined> = new Map();

  constructor(resolver: Resolver) {
    this.#resolver = resolver;
  }

  /** Adds the folders that a block names in `addpath` and `cd`. */
  extend(block: readonly Statement[]): void {
    const known = new Map<string, string>();
    eachStatement(block, (statement) => {
      const here = folderOf(statement.place.source.path);
      if (statement.kind === "assignment") {
        const text = pathText(statement.value, here, known);
        if (text !== undefined && text.length < 1000) known.set(statement.targets[0].name, text);
      }
      const call = statement.kind === "expression" ? asCall(statement.value) : undefined;
      if (call?.name !== "addpath" && call?.name !== "cd") return;
      for (const argument of call.args) {
        const inner = asCall(argument);
        const tree = inner?.name === "genpath" ? inner.args[0] : undefined;
        const text = pathText(tree ?? argument, here, known);
        // A folder that is computed, or lay on the author's own disk, is looked for below the script.
        if (text === undefined || /^[A-Za-z]:/.test(text)) this.#add(".", true);
        else for (const folder of text.split(";")) this.#add(folder, tree !== undefined);
      }
    });
  }

  /** The file that `name` reaches from the file at `caller`, or the error in it. */
  find(name: string, caller: string): ParsedFile | ScriptError | undefined {
    const here = folderOf(caller);
    for (const folder of [joinPath(here, "private"), here, ...this.#folders]) {
      const file = this.fileAt(joinPath(folder, `${name}.m`));
      if (file) return file;
    }
    return undefined;
  }

  peek(reader: Reader, args: readonly string[]): Value | undefined {
    const key = JSON.stringify([reader, args]);
    if (!this.#data.has(key)) this.#data.set(key, this.#resolver.peek?.(reader, args));
    return this.#data.get(key);
  }

  #add(folder: string, withSubfolders: boolean): void {
    this.#folders.add(folder);
    if (withSubfolders)
      for (const below of this.#resolver.foldersBelow?.(folder) ?? []) this.#folders.add(below);
  }

  fileAt(path: string): ParsedFile | ScriptError | undefined {
    if (!this.#files.has(path)) {
      const text = this.#resolver.read(path);
      try {
        this.#files.set(path, text === undefined ? undefined : parse({ path, text }));
      } catch (error) {
        if (!(error instanceof ScriptError)) throw error;
        this.#files.set(path, error);
      }
    }
    return this.#files.get(path);
  }
}
