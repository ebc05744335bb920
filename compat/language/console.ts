import { standardOutput } from "#platform/output";

/** Where printed text goes. Text arrives in pieces, with its own line ends. */
export interface Output {
  /** Echoes, `disp`, `fprintf` and newrb's log. */
  out(text: string): void;
  /** Warnings, hints and `fprintf(2, ...)`. */
  err(text: string): void;
}

let output: Output = standardOutput;

/**
 * Sends all printed text to `next`, and returns the previous destination so that it can be restored.
 * @helper
 */
export function setOutput(next: Output): Output {
  const previous = output;
  output = next;
  return previous;
}

export function write(text: string): void {
  output.out(text);
}

export function writeError(text: string): void {
  output.err(text);
}
