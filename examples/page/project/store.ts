/** Keeps the visitor's work in the browser's IndexedDB, and tells their other tabs when it changes. */
import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import type { ProjectFile } from "./file.ts";

/** `null` is a file of an example that has been removed. */
export type Stored = ProjectFile | null;

/** Files are kept under `[project, path]`, and settings under a name. */
const store: UseStore = createStore("radbas", "projects");
const otherTabs: BroadcastChannel = new BroadcastChannel("radbas");

let writing: number = 0;
let hasFailed: boolean = false;
let onFailure: () => void = () => {};

/** Writes entries in one transaction. `undefined` deletes one. */
async function write(entries: readonly (readonly [IDBValidKey, unknown])[]): Promise<void> {
  writing++;
  try {
    await store("readwrite", (table) => {
      for (const [key, value] of entries) value === undefined ? table.delete(key) : table.put(value, key);
      // Once committed, it is carried out even if the page is left at once.
      table.transaction.commit();
      return promisifyRequest(table.transaction);
    });
  } catch {
    hasFailed = true;
    onFailure();
  } finally {
    writing--;
  }
}

export async function storeFiles(
  project: string,
  files: ReadonlyMap<string, Stored | undefined>,
): Promise<void> {
  await write([...files].map(([path, file]) => [[project, path], file]));
  otherTabs.postMessage(project);
}

/** Where the browser keeps nothing, there is nothing to read; the first write then reports it. */
async function read<Result>(
  request: (table: IDBObjectStore) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await store("readonly", request);
  } catch {
    return undefined;
  }
}

export async function loadFiles(project: string): Promise<Map<string, Stored>> {
  const range = IDBKeyRange.bound([project], [project, []]);
  const [keys, files] = (await read((table) =>
    Promise.all([promisifyRequest(table.getAllKeys(range)), promisifyRequest<Stored[]>(table.getAll(range))]),
  )) ?? [[], []];
  return new Map(files.map((file, k) => [(keys[k] as string[])[1], file]));
}

export function storeSetting(name: string, value: string | undefined): void {
  void write([[name, value]]);
}

export function loadSetting(name: string): Promise<string | undefined> {
  return read((table) => promisifyRequest<string | undefined>(table.get(name)));
}

/** `failed` is told when work cannot be kept, and `changedElsewhere` of a project that another tab has changed. */
export function watchStore(failed: () => void, changedElsewhere: (project: string) => void): void {
  onFailure = failed;
  otherTabs.addEventListener("message", ({ data }: MessageEvent<string>) => changedElsewhere(data));
  addEventListener("beforeunload", (event: BeforeUnloadEvent): void => {
    if (writing > 0 || hasFailed) event.preventDefault();
  });
}
