import { standardOutput } from "#platform/output";

/** Where printed text goes. Text arrives in pieces, with its own line ends. */
export interface Output {
  /** Echoes, `disp`, `fprintf` and newrb's log. */
  out(text: string): void;
  /** Warnings, hints and `fprintf(2, ...)`. */
  err(text: string): void;
}

let output: Output = standardOutput;
let transcript: ((text: string) => void) | undefined;

/**
 * Sends all printed text to `next`, and returns the previous destination so that it can be restored.
 * @helper
 */
export function setOutput(next: Output): Output {
  const previous = output;
  output = next;
  return previous;
}

/** Gives a copy of all printed text to `record`, wherever the text itself goes. */
export function setTranscript(record: ((text: string) => void) | undefined): void {
  transcript = record;
}

export function write(text: string): void {
  output.out(text);
  transcript?.(text);
}

export function writeError(text: string): void {
  output.err(text);
  transcript?.(text);
}
