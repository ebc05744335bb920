import type { Output } from "../browser/output.ts";

/** Node offers no public way to make a pipe synchronous, as files and terminals are. */
type StandardStream = NodeJS.WriteStream & { _handle?: { setBlocking?(blocking: boolean): void } };

/** Between processes of Node, a pipe is a socket. */
const CLOSED: readonly (string | undefined)[] = ["EPIPE", "ECONNRESET"];

function prepare(stream: StandardStream): NodeJS.WriteStream {
  // A script never yields to the event loop, so text queued behind a full pipe would wait until the
  // script's end, and be lost if the process exits first.
  stream._handle?.setBlocking?.(true);
  // A failure is read from `errored` after each write. Its event would come only once the script has ended.
  return stream.on("error", (): void => {});
}

/** Writes at once, through the stream that `console` uses, so the two keep their order. */
function writerTo(name: "stdout" | "stderr", onFailure?: (cause: string) => void): (text: string) => void {
  let stream: NodeJS.WriteStream | undefined;
  return (text: string): void => {
    stream ??= prepare(process[name]);
    if (!stream.errored) stream.write(text);
    const error: NodeJS.ErrnoException | null = stream.errored;
    if (error) onFailure?.(CLOSED.includes(error.code) ? "its reader has closed the pipe" : error.message);
  };
}

/** `onFailure` is told when standard output can take no more. Warnings that cannot be written are dropped. */
export function standardOutput(onFailure: (cause: string) => void): Output {
  return { out: writerTo("stdout", onFailure), err: writerTo("stderr") };
}
