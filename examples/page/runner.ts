import type { Job, Report } from "./messages.ts";

const NOT_LOADED: string = "radbas could not be loaded. Check the connection, and run the script again.";

/** Runs a job in a new worker, which lives until `signal` aborts. Ending it is the only way to stop a script. */
export function runInWorker(job: Job, signal: AbortSignal, onReport: (report: Report) => void): void {
  const receive = (report: Report): void => {
    if (!signal.aborted) onReport(report);
  };
  const worker = new Worker(new URL("worker/main.ts", import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }: MessageEvent<Report>) => receive(data));
  worker.addEventListener("error", ({ message }: ErrorEvent): void => {
    receive({ kind: "fault", fault: { severity: "error", reason: message ?? NOT_LOADED, lines: [] } });
    receive({ kind: "end", seconds: 0, hasFailed: true });
  });
  signal.addEventListener("abort", () => worker.terminate());
  worker.postMessage(job);
}
