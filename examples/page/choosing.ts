/** The ways in which the visitor's files arrive: from a chooser of files or of a folder, or dropped on the page. */
import { byId } from "./dom.ts";

/** Files by their paths in the project. */
export type Arrivals = Map<string, File>;

/** The file that an entry is, or all those within it. */
async function filesAt(entry: FileSystemEntry): Promise<[string, File][]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: [string, File][] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return found;
    for (const inner of await Promise.all(batch.map(filesAt))) for (const file of inner) found.push(file);
  }
}

/** A folder that comes alone stands for the project's own, so its name is dropped. Hidden ones, such as `.git`, are left out. */
function toArrivals(files: readonly [string, File][]): Arrivals {
  const tops = new Set(files.map(([path]) => /^[^/]*\//.exec(path)?.[0] ?? ""));
  const start = tops.size === 1 ? [...tops][0].length : 0;
  const arrivals = files.map(([path, file]): [string, File] => [path.slice(start), file]);
  return new Map(arrivals.filter(([path]) => !/(?:^|\/)\.[^/]*\//.test(path)));
}

async function droppedFiles({ items }: DataTransfer): Promise<Arrivals> {
  // The items can be read only during the event.
  const found = [...items].map((item): Promise<[string, File][]> | [string, File][] => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesAt(entry) : file ? [[file.name, file]] : [];
  });
  return toArrivals((await Promise.all(found)).flat());
}

export function watchArrivals(onArrival: (files: Promise<Arrivals>) => void): void {
  for (const kind of ["files", "folder"]) {
    const chooser = byId(`chosen-${kind}`, HTMLInputElement);
    byId(`add-${kind}`, HTMLButtonElement).addEventListener("click", () => chooser.click());
    chooser.addEventListener("change", (): void => {
      const files = [...(chooser.files ?? [])].map((file): [string, File] => [
        file.webkitRelativePath || file.name,
        file,
      ]);
      onArrival(Promise.resolve(toArrivals(files)));
      chooser.value = "";
    });
  }
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Otherwise the browser would leave the page for the file, or the editor would paste its text.
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") onArrival(droppedFiles(event.dataTransfer));
  };
  for (const type of ["dragover", "drop"] as const) addEventListener(type, onDrag, { capture: true });
}
