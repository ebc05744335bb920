/** The file system as a script sees it, from its working folder. */
import { separator, systemDisk } from "#platform/files";
import { inheritedState, isHosted } from "../language/environment.ts";
import { MatlabError } from "../language/errors.ts";
import type { Disk } from "../platform/browser/files.ts";

/** `root` is the file system itself, and `view` is the same from a working folder other than the process's. */
const mounted: () => { root?: Disk; view?: Disk } = inheritedState(() => ({ root: systemDisk }));

function seenFrom(folder: string, root: Disk): Disk {
  const rooted = separator() === "/" ? /^(?:\/|$)/ : /^(?:[\\/]|[a-z]:|$)/i;
  const at = (path: string): string => (rooted.test(path) ? path : `${folder}/${path}`);
  return {
    inspect: (path) => root.inspect(at(path)),
    list: (path) => root.list(at(path)),
    writeAtomically: (path, pieces) => root.writeAtomically(at(path), pieces),
    open: (path, flags) => root.open(at(path), flags),
    remove: (path) => root.remove(at(path)),
    makeFolder: (path) => root.makeFolder(at(path)),
    resolve: (path) => root.resolve(at(path || ".")),
    temporaryFolder: root.temporaryFolder,
  };
}

function rootDisk(): Disk {
  const { root } = mounted();
  if (root) return root;
  throw new MatlabError(
    "A browser has no file system. Give a reader the file's bytes, as a Uint8Array, in place of its name, or call setFiles.",
    "radbas:noFileSystem",
  );
}

export function disk(): Disk {
  return mounted().view ?? rootDisk();
}

/** Puts another file system in place of the system's, or with `undefined` goes back to that. */
export function setDisk(next: Disk | undefined): void {
  Object.assign(mounted(), { root: next ?? systemDisk, view: undefined });
}

/** The default environment's working folder is the process's. That of a run is its own. */
export function changeFolder(path: string): void {
  const [root, folder] = [rootDisk(), disk().resolve(path)];
  if (isHosted() || !root.enter?.(folder)) mounted().view = seenFrom(folder, root);
}
