import type { Stats } from "node:fs";
import type { Context, Script } from "node:vm";
import type { Disk, Entry, Handle } from "../browser/files.ts";

/** An `import` of `node:fs` would load its streams and promises at start-up. */
function fs(): typeof import("node:fs") {
  return process.getBuiltinModule("node:fs");
}

function inspect(path: string): Entry | undefined {
  if (!fs().existsSync(path)) return undefined;
  const stats = fs().statSync(path);
  return { isFolder: stats.isDirectory(), bytes: stats.size, modified: stats.mtime };
}

function list(folder: string): string[] {
  try {
    return fs().readdirSync(folder).sort();
  } catch {
    return [];
  }
}

function writeAll(descriptor: number, pieces: Iterable<Uint8Array | string>): void {
  try {
    for (const piece of pieces) fs().writeFileSync(descriptor, piece);
  } finally {
    fs().closeSync(descriptor);
  }
}

let caller: { script: Script; context: Context } | undefined;

/**
 * Ctrl-C ends a process in the middle of synchronous code, without its `finally` blocks. A script of `node:vm` can be
 * stopped by it instead, so that `cleanUp` runs before the signal is raised again.
 */
function withCleanUp(work: () => void, cleanUp: () => void): void {
  const vm = process.getBuiltinModule("node:vm");
  // A program that listens for the signal is not ended by it, and a worker does not receive it.
  const breakOnSigint =
    process.getBuiltinModule("node:worker_threads").isMainThread && process.listenerCount("SIGINT") === 0;
  caller ??= { script: new vm.Script("work()"), context: vm.createContext() };
  try {
    caller.script.runInContext(Object.assign(caller.context, { work }), {
      breakOnSigint,
      displayErrors: false,
    });
  } catch (error) {
    cleanUp();
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_INTERRUPTED")
      process.kill(process.pid, "SIGINT");
    throw error;
  } finally {
    caller.context.work = undefined;
  }
}

/** Gives a draft the owner and permissions of the file that it replaces, before it has any content. */
function inherit(descriptor: number, { uid, gid, mode }: Stats): void {
  const { fchmodSync, fchownSync, fstatSync } = fs();
  try {
    fchownSync(descriptor, process.getuid?.() === 0 ? uid : -1, gid);
  } catch {
    // Only a member of the group may give it a file.
  }
  // What the old group was allowed is not allowed to another.
  fchmodSync(descriptor, fstatSync(descriptor).gid === gid ? mode : mode & ~0o070);
}

function writeAtomically(path: string, pieces: Iterable<Uint8Array | string>): void {
  const { accessSync, constants, openSync, realpathSync, renameSync, rmSync, statSync } = fs();
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) {
    // A device or a pipe must be written to, not replaced.
    writeAll(openSync(path, "w"), pieces);
    return;
  }
  // Renaming would otherwise override a read-only file, and replace a link instead of its target.
  if (old) accessSync(path, constants.W_OK);
  const target = old ? realpathSync(path) : path;
  const draft = `${target}.${Math.random().toString(36).slice(2, 10)}.tmp`;
  const replace = (): void => {
    const descriptor = openSync(draft, "wx", old ? 0o600 : 0o666);
    if (old) inherit(descriptor, old);
    writeAll(descriptor, pieces);
    renameSync(draft, target);
  };
  withCleanUp(replace, () => rmSync(draft, { force: true }));
}

function open(path: string, flags: string): Handle {
  const { closeSync, fstatSync, openSync, readSync, writeSync } = fs();
  const descriptor = openSync(path, flags);
  const seekable = fstatSync(descriptor).isFile();
  return {
    size: (): number => fstatSync(descriptor).size,
    read(position: number, length: number): Uint8Array {
      const bytes = new Uint8Array(length);
      return bytes.subarray(0, readSync(descriptor, bytes, 0, length, position));
    },
    write(content: Uint8Array | string, position: number): number {
      const bytes = typeof content === "string" ? Buffer.from(content) : content;
      for (let done = 0; done < bytes.length; ) {
        done += writeSync(descriptor, bytes, done, bytes.length - done, seekable ? position + done : null);
      }
      return bytes.length;
    },
    close: (): void => closeSync(descriptor),
  };
}

function enter(folder: string): boolean {
  const { isMainThread } = process.getBuiltinModule("node:worker_threads");
  if (isMainThread) process.chdir(folder);
  return isMainThread;
}

export const systemDisk: Disk | undefined = {
  enter,
  inspect,
  list,
  writeAtomically,
  open,
  remove: (path: string): void => fs().unlinkSync(path),
  makeFolder: (path: string): void => void fs().mkdirSync(path, { recursive: true }),
  resolve: (path: string): string => process.getBuiltinModule("node:path").resolve(path),
  temporaryFolder: (): string => process.getBuiltinModule("node:os").tmpdir(),
};

export function separator(): string {
  return process.platform === "win32" ? "\\" : "/";
}

/** The folder of the module that Node was started with. */
export function programFolder(): string | undefined {
  return process.argv[1] && process.getBuiltinModule("node:path").dirname(process.argv[1]);
}
