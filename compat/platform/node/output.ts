import type { Output } from "../browser/output.ts";

/** Node offers no public way to make a pipe synchronous, as files and terminals are. */
type StandardStream = NodeJS.WriteStream & { _handle?: { setBlocking?(blocking: boolean): void } };

function prepare(stream: StandardStream): NodeJS.WriteStream {
  // A script never yields to the event loop, so text queued behind a full pipe would wait until the
  // script's end, and be lost if the process exits first.
  stream._handle?.setBlocking?.(true);
  return stream.on("error", (error: NodeJS.ErrnoException): void => {
    if (error.code !== "EPIPE") throw error;
  });
}

/**
 * Writes at once, through the stream that `console` uses, so the two keep their order. When the reader of a
 * pipe has gone, the text is dropped and the program goes on: it may still have files to save.
 * @__NO_SIDE_EFFECTS__
 */
function writerTo(name: "stdout" | "stderr"): (text: string) => void {
  let stream: NodeJS.WriteStream | undefined;
  return (text: string): void => {
    stream ??= prepare(process[name]);
    if (!stream.errored) stream.write(text);
  };
}

export const standardOutput: Output = { out: writerTo("stdout"), err: writerTo("stderr") };
