/** The text of one `.m` file. */
export interface Source {
  /** The file's path from the main script's folder, with forward slashes. */
  readonly path: string;
  readonly text: string;
}

/** A line of a file, counted from 1. */
export interface Place {
  readonly source: Source;
  readonly line: number;
}

/** The most characters in one file, and in all the scripts that one workspace runs. */
export const MAX_SOURCE_LENGTH: number = 4_000_000;

/** How deep blocks, brackets and chains of operators may go, taken together. */
export const MAX_NESTING: number = 400;

export const LINE_END: RegExp = /\r\n?|\n/g;

/** A place as messages show it: the file and line, then the source text. */
export function quote({ source, line }: Place): string {
  const text = (source.text.split(LINE_END, line)[line - 1] ?? "").replace(/\p{Cc}/gu, " ").trim();
  return `${source.path}:${line}: ${text.length > 160 ? `${text.slice(0, 160)}...` : text}`;
}

/** A fault in a script, found while translating or running it. */
export class ScriptError extends Error {
  override readonly name: string = "ScriptError";
  /** The message without its places. */
  readonly reason: string;
  /** The line at fault, then the lines that called it. */
  readonly places: readonly Place[];

  constructor(reason: string, places: readonly Place[], options?: ErrorOptions) {
    super([reason, ...places.map((place) => `  at ${quote(place)}`)].join("\n"), options);
    this.reason = reason;
    this.places = places;
  }
}
