export function hostSystem(): { platform: string; architecture: string } {
  return { platform: process.platform, architecture: process.arch };
}

export function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const LINE_FEED: number = 10;
const RETRY_MILLISECONDS: number = 10;

/** Reads from standard input, waiting for it even if another program has made it non-blocking. */
function readInto(byte: Uint8Array): number {
  for (;;) {
    try {
      return process.getBuiltinModule("node:fs").readSync(0, byte);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EOF") return 0;
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MILLISECONDS);
    }
  }
}

export const HOW_TO_ANSWER: string = "Type one, or pipe a line for each prompt to standard input.";

/** The next line of standard input, or `undefined` at its end. Nothing past the line is consumed. */
export function readLine(): string | undefined {
  const bytes: number[] = [];
  const byte = new Uint8Array(1);
  while (bytes.at(-1) !== LINE_FEED && readInto(byte) > 0) bytes.push(byte[0]);
  if (bytes.length === 0) return undefined;
  return new TextDecoder().decode(new Uint8Array(bytes)).replace(/\r?\n$/, "");
}
