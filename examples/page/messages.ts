/** What the page and its worker say to each other. */

/** A project's files by their paths, and the path of the script to run. Scripts are in UTF-8. */
export interface Job {
  readonly script: string;
  readonly files: ReadonlyMap<string, Uint8Array>;
}

export interface Printed {
  readonly stream: "out" | "err";
  text: string;
}

/** A line of one of the project's files. */
export interface Line {
  readonly path: string;
  readonly number: number;
  readonly code: string;
}

export interface Fault {
  readonly severity: "error" | "warning";
  readonly reason: string;
  /** The line at fault, then the lines that called it. */
  readonly lines: readonly Line[];
}

/**
 * The worker's reports. The last is `end`. A figure or a file that has changed comes again under the same name, and a
 * file that has been deleted comes without bytes.
 */
export type Report =
  | { kind: "port"; code: string }
  | { kind: "fault"; fault: Fault }
  | { kind: "output"; pieces: Printed[] }
  | { kind: "figure"; name: string; svg: Blob }
  | { kind: "file"; path: string; bytes?: Uint8Array }
  | { kind: "end"; seconds: number; hasFailed: boolean };
