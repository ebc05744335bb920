/** A project's files. Each keeps the bytes that it came with until it is edited. */

export interface ProjectFile {
  readonly bytes: Uint8Array;
  /** A file that is not text has none. */
  readonly encoding?: string;
  /** Whether the visitor chose the encoding. Otherwise it is the detector's. */
  readonly isChosen?: boolean;
}

export const UTF_8: string = "UTF-8";

const BINARY: RegExp = /\.(?:mat|xls[xmb]?|ods|fig|mlx|png|jpe?g|tiff?|bmp|gif|pdf|zip|bin|docx?)$/i;

export function fileOfText(text: string): ProjectFile {
  return { bytes: new TextEncoder().encode(text), encoding: UTF_8 };
}

/** A file that radbas wrote or that came with it, which is UTF-8 if it is text. */
export function ownFile(path: string, bytes: Uint8Array): ProjectFile {
  return { bytes, encoding: BINARY.test(path) || bytes.includes(0) ? undefined : UTF_8 };
}

/** A file of the visitor's. It is read now, so that what later becomes of it on their disk does not matter. */
export async function addedFile(file: File): Promise<ProjectFile> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (BINARY.test(file.name)) return { bytes };
  const { guessEncoding } = await import("./detector.ts");
  const encoding = guessEncoding(bytes);
  return { bytes, encoding: bytes.includes(0) && !/^utf-16/i.test(encoding) ? undefined : encoding };
}

export function textOf({ bytes, encoding }: ProjectFile): string {
  return new TextDecoder(encoding).decode(bytes);
}

/** What a run reads. Scripts, and files whose encoding was chosen, become UTF-8, so the run sees what the editor shows. */
export function bytesToRun(path: string, file: ProjectFile): Uint8Array {
  const isConverted = file.encoding !== UTF_8 && file.encoding && (file.isChosen || path.endsWith(".m"));
  return isConverted ? fileOfText(textOf(file)).bytes : file.bytes;
}

export function isMain(path: string): boolean {
  return /(?:^|\/)main\.m$/i.test(path);
}

/** Whether a file is a script, `main.m`, or a function without arguments or results. Any other is a helper. */
export function isRunnable(path: string, file: ProjectFile): boolean {
  if (!path.endsWith(".m") || !file.encoding) return false;
  if (isMain(path)) return true;
  const lines = textOf(file)
    .replace(/^[ \t]*%\{[ \t]*$.*?^[ \t]*%\}[ \t]*$/gms, "")
    .split(/[\r\n]/);
  const first = lines.map((line) => line.replace(/%.*/, "").trim()).find(Boolean) ?? "";
  return !/^classdef\b|^function\b.*(?:=|\(\s*\w)/.test(first);
}
