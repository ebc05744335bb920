import type { Output } from "radbas";
import type { Printed } from "../messages.ts";

/** A script may print this many pieces in a burst. One more is allowed for each `INTERVAL` milliseconds. */
const BURST: number = 1000;
const INTERVAL: number = 50;

/**
 * Passes on text as it is printed, but a flood in batches, so that the page stays free to answer Stop. It counts
 * time itself, as no timer fires while a script runs.
 */
export class Printer implements Output {
  readonly #send: (pieces: Printed[]) => void;
  readonly #start: number = performance.now();
  #waiting: Printed[] = [];
  #sent: number = 0;

  constructor(send: (pieces: Printed[]) => void) {
    this.#send = send;
  }

  out(text: string): void {
    this.#print("out", text);
  }

  err(text: string): void {
    this.#print("err", text);
  }

  flush(): void {
    if (this.#waiting.length === 0) return;
    this.#send(this.#waiting);
    this.#waiting = [];
    this.#sent++;
  }

  #print(stream: Printed["stream"], text: string): void {
    const last = this.#waiting.at(-1);
    if (last?.stream === stream) last.text += text;
    else this.#waiting.push({ stream, text });
    if (this.#sent < BURST + (performance.now() - this.#start) / INTERVAL) this.flush();
  }
}
