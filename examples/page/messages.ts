/** What the page and its worker say to each other. */
import type { Place, Problem } from "radbas/port";

/** A script, with the data and helper files beside it. */
export interface Job {
  readonly name: string;
  readonly text: string;
  readonly files: Map<string, Uint8Array>;
}

export interface Printed {
  readonly stream: "out" | "err";
  text: string;
}

export interface Fault {
  readonly reason: string;
  /** The line at fault, then the lines that called it. */
  readonly places: readonly Place[];
}

/** The worker's reports. The last is `end`. A figure that has changed comes again under the same name. */
export type Report =
  | { kind: "port"; code: string; problems: readonly Problem[] }
  | { kind: "output"; pieces: Printed[] }
  | { kind: "figure"; name: string; svg: Blob }
  | { kind: "file"; name: string; content: Blob }
  | { kind: "end"; seconds: number; fault?: Fault };
