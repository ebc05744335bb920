import { standardOutput } from "#platform/output";
import type { Output } from "../platform/browser/output.ts";
import { endScript } from "./ending.ts";
import { inheritedState } from "./environment.ts";

export type { Output };

function stopUnheard(cause: string): void {
  writeError(`radbas: stopped, because standard output cannot be written: ${cause}.\n`);
  endScript(1);
}

const printer: () => { output: Output; transcript?: (text: string) => void } = inheritedState(() => ({
  output: standardOutput(stopUnheard),
}));

/**
 * Sends all printed text to `next`, and returns the previous destination so that it can be restored.
 * @helper
 */
export function setOutput(next: Output): Output {
  const previous = printer().output;
  printer().output = next;
  return previous;
}

/** Gives a copy of all printed text to `record`, wherever the text itself goes. */
export function setTranscript(record: ((text: string) => void) | undefined): void {
  printer().transcript = record;
}

export function write(text: string): void {
  const { output, transcript } = printer();
  output.out(text);
  transcript?.(text);
}

export function writeError(text: string): void {
  const { output, transcript } = printer();
  output.err(text);
  transcript?.(text);
}
