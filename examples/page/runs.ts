/** Starts and stops runs, and sends what each reports to its place on the page. */
import { byId } from "./dom.ts";
import type { Fault, Report } from "./messages.ts";
import { addOutput, drawOutput } from "./output.ts";
import { ownFile } from "./project/file.ts";
import type { ProjectView } from "./project-view.ts";
import { clearResults, showFaults, showFigure, showPort, showWritten } from "./results.ts";
import { runInWorker } from "./runner.ts";

const stopButton: HTMLButtonElement = byId("stop", HTMLButtonElement);

let running: AbortController | undefined;
let staleView: ProjectView | undefined;

/** A run may write thousands of files, so their list is drawn once a frame. */
function refreshFiles(): void {
  staleView?.refresh();
  staleView = undefined;
}

/** Ends the run, if there is one, and says why. */
export function settle(status: string): void {
  running?.abort();
  running = undefined;
  drawOutput();
  refreshFiles();
  // A disabled button would drop the keyboard's place on the page.
  if (document.activeElement === stopButton) byId("run", HTMLButtonElement).focus();
  stopButton.disabled = true;
  byId("status", HTMLElement).textContent = status;
}

export function stop(): void {
  if (running) settle("Stopped");
}

/** An error comes first, and takes the place of the warning that foretold it. */
function withFault(faults: readonly Fault[], fault: Fault): Fault[] {
  if (fault.severity === "warning") return [...faults, fault];
  return [fault, ...faults.filter(({ reason }) => !reason.includes(fault.reason))];
}

/** What lies outside the project's folder, such as a temporary file, is offered but not kept. */
function keepFile(view: ProjectView, path: string, bytes: Uint8Array | undefined): void {
  showWritten(path, bytes);
  if (path.startsWith("/")) return;
  view.project.change(new Map([[path, bytes && ownFile(path, bytes)]]));
  staleView = view;
  requestAnimationFrame(refreshFiles);
}

/** Runs the project's script. `onEnd` is called if it ends by itself. */
export function start(view: ProjectView, onEnd?: () => void): void {
  const { project } = view;
  const { script } = project;
  if (script === undefined) return;
  clearResults();
  if (project.files.get(script)?.bytes.length === 0) {
    settle(`${script} is empty. Type a script in it, or a call of your function.`);
    return;
  }
  settle("Running…");
  let faults: Fault[] = [];
  view.markFaults(faults);
  running = new AbortController();
  stopButton.disabled = false;
  runInWorker(project.jobFor(script), running.signal, (report: Report): void => {
    if (report.kind === "port") showPort(script, report.code);
    else if (report.kind === "output") addOutput(report.pieces);
    else if (report.kind === "figure") showFigure(report.name, report.svg);
    else if (report.kind === "file") keepFile(view, report.path, report.bytes);
    else if (report.kind === "fault") {
      faults = withFault(faults, report.fault);
      view.markFaults(faults);
      showFaults(faults, script, (line) => view.goTo(line));
    } else {
      settle(report.hasFailed ? "Failed" : `Finished in ${report.seconds.toFixed(2)} s`);
      onEnd?.();
    }
  });
}
