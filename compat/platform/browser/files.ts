export interface Entry {
  readonly isFolder: boolean;
  readonly bytes: number;
  readonly modified: Date;
}

/** An open file. Nothing is buffered, so a file that is never closed is complete too. */
export interface Handle {
  size(): number;
  /** Up to `length` bytes from `position`; fewer only at the end of the file. */
  read(position: number, length: number): Uint8Array;
  /** Returns the number of bytes written. */
  write(content: Uint8Array | string, position: number): number;
  close(): void;
}

/** The file system. Its methods throw the system's own errors. */
export interface Disk {
  /** `undefined` if there is nothing at the path. */
  inspect(path: string): Entry | undefined;
  /** The names in a folder, sorted; none if it cannot be listed. */
  list(folder: string): string[];
  /** Replaces a file in one step: if writing fails or is interrupted, the old file is intact. */
  writeAtomically(path: string, pieces: Iterable<Uint8Array | string>): void;
  open(path: string, flags: string): Handle;
  remove(path: string): void;
  makeFolder(path: string): void;
  resolve(path: string): string;
  temporaryFolder(): string;
  /** Changes the process's own working folder, and says whether that is possible: in a worker it is not. */
  enter?(folder: string): boolean;
}

export function separator(): string {
  return "/";
}

export function programFolder(): string | undefined {
  return undefined;
}

/** A browser has no file system of its own. */
export const systemDisk: Disk | undefined = undefined;
