/** Connects the page's controls. */
import { byId } from "./dom.ts";
import { showScript, watchEdits } from "./editor.ts";
import type { Report } from "./messages.ts";
import { drawOutput } from "./output.ts";
import { jobOf, listProjects, type Project } from "./projects.ts";
import { clearResults, showReport } from "./results.ts";
import { runInWorker } from "./runner.ts";

const MOST_NAMES: number = 12;

const picker: HTMLSelectElement = byId("projects", HTMLSelectElement);
const runButton: HTMLButtonElement = byId("run", HTMLButtonElement);
const stopButton: HTMLButtonElement = byId("stop", HTMLButtonElement);

const projects: Project[] = listProjects();
let running: AbortController | undefined;

function project(): Project {
  return projects[picker.selectedIndex];
}

/** Ends the run, if there is one, and says why. */
function settle(status: string): void {
  running?.abort();
  running = undefined;
  drawOutput();
  // A disabled button would drop the keyboard's place on the page.
  if (document.activeElement === stopButton) runButton.focus();
  stopButton.disabled = true;
  byId("status", HTMLElement).textContent = status;
}

function start(): void {
  settle("Running…");
  clearResults();
  running = new AbortController();
  stopButton.disabled = false;
  const { name } = project();
  runInWorker(jobOf(project()), running.signal, (report: Report): void => {
    if (report.kind === "end") settle(report.fault ? "Failed" : `Finished in ${report.seconds.toFixed(2)} s`);
    showReport(report, name);
  });
}

function stop(): void {
  if (running) settle("Stopped");
}

function showFileNames(): void {
  const names = [...project().files.keys()];
  if (names.length > MOST_NAMES) names.splice(MOST_NAMES, Infinity, `… (${names.length} files)`);
  byId("file-names", HTMLElement).textContent =
    names.join(", ") || "Data and helper .m files that the script needs.";
}

function showProject(): void {
  showScript(project().text);
  showFileNames();
  settle("");
  if (project().text.trim() === "") clearResults();
  else start();
}

/** Has a button open a chooser. A chosen folder stands for the script's own, so its name is dropped. */
function offerChooser(button: HTMLButtonElement, chooser: HTMLInputElement): void {
  button.addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    for (const file of chooser.files ?? [])
      project().files.set(file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name, file);
    chooser.value = "";
    showFileNames();
  });
}

function onKey(event: KeyboardEvent): void {
  if (event.key === "Escape") stop();
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  start();
}

picker.append(...projects.map(({ title }) => new Option(title)));
picker.addEventListener("change", showProject);
runButton.addEventListener("click", start);
stopButton.addEventListener("click", stop);
offerChooser(byId("add-files", HTMLButtonElement), byId("chosen-files", HTMLInputElement));
offerChooser(byId("add-folder", HTMLButtonElement), byId("chosen-folder", HTMLInputElement));
document.addEventListener("keydown", onKey);
watchEdits((text: string): void => {
  project().text = text;
});
showProject();
