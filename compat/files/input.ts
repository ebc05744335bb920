/** A file to read, on disk or given as bytes. */
export interface Input {
  /** `""` for bytes. */
  readonly path: string;
  /** What opens a message about the file: `load: 'data.mat'`. */
  readonly subject: string;
  readonly size: number;
  /** Up to `length` bytes from `position`; by default all. Only read them. */
  read(position?: number, length?: number): Uint8Array;
}

export function bytesInput(subject: string, bytes: Uint8Array, path: string = ""): Input {
  const read = (position: number = 0, length: number = bytes.length): Uint8Array =>
    bytes.subarray(position, position + length);
  return { path, subject, size: bytes.length, read };
}
