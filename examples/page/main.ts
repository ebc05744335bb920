/** Opens the project that the picker names, and connects the page's controls to it. */
import { watchArrivals } from "./choosing.ts";
import { byId } from "./dom.ts";
import { showNotice } from "./notice.ts";
import { Project } from "./project/project.ts";
import { loadSetting, storeSetting, watchStore } from "./project/store.ts";
import { listTemplates, type Template } from "./project/templates.ts";
import { encodings, ProjectView } from "./project-view.ts";
import { clearResults, revealResults } from "./results.ts";
import { settle, start, stop } from "./runs.ts";

const picker: HTMLSelectElement = byId("projects", HTMLSelectElement);
const templates: Template[] = listTemplates();
/** The projects that have been opened, by their titles. They keep their changes even where the browser stores none. */
const projects: Map<string, Project> = new Map();
let view: ProjectView | undefined;
/** Settles once the project that was picked last is open, or has failed to open. */
let opening: Promise<void> = showLast().catch(showFailure);

function showFailure(error: unknown): void {
  showNotice(error instanceof Error ? error.message : String(error));
}

/** An example runs at once. The visitor's own work waits for Run, as it may be slow or may change their files. */
async function showPicked(): Promise<void> {
  const template = templates[picker.selectedIndex];
  const project = projects.get(template.title) ?? (await Project.open(template));
  // The visitor may have picked another while its files were on their way.
  if (picker.value !== template.title) return;
  settle("");
  clearResults();
  projects.set(template.title, project);
  view = new ProjectView(project);
  if (template.text !== "" && project.script === template.script && project.isOriginal(template.script))
    start(view);
}

async function showLast(): Promise<void> {
  const last = await loadSetting("project");
  picker.selectedIndex = Math.max(
    0,
    templates.findIndex(({ title }) => title === last),
  );
  await showPicked();
}

function pick(): void {
  storeSetting("project", picker.value);
  opening = showPicked().catch((error: unknown): void => {
    if (view) picker.value = view.project.template.title;
    showFailure(error);
  });
}

function run(): void {
  if (!view) return;
  start(view, revealResults);
  revealResults();
}

/** It hears a key before the editor does, which has its own use for Ctrl+Enter. */
function onKey(event: KeyboardEvent): void {
  if (event.key === "Escape") stop();
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  event.stopPropagation();
  run();
}

function makeFile(): void {
  const name = prompt("The new file's name, such as helper.m or data/x.csv:")?.trim();
  if (!name) return;
  if (/^[^\\/:.][^\\/:]*(?:\/[^\\/:.][^\\/:]*)*$/.test(name)) view?.makeFile(name);
  else showNotice(`'${name}' is not the name of a file in the project.`);
}

async function takeUpChanges(title: string): Promise<void> {
  await projects.get(title)?.reload();
  if (view?.project.template.title === title) view.refresh();
}

picker.append(...templates.map(({ title }) => new Option(title)));
picker.addEventListener("change", pick);
encodings.addEventListener("change", () => view?.chooseEncoding(encodings.value));
byId("run", HTMLButtonElement).addEventListener("click", run);
byId("stop", HTMLButtonElement).addEventListener("click", stop);
byId("reset", HTMLButtonElement).addEventListener("click", () => view?.reset());
byId("new-file", HTMLButtonElement).addEventListener("click", makeFile);
addEventListener("keydown", onKey, { capture: true });
watchArrivals((arrivals) =>
  Promise.all([arrivals, opening])
    .then(([files]) => view?.add(files))
    .catch(showFailure),
);
watchStore(
  () => showNotice("This browser cannot keep your files. Download them before you leave."),
  takeUpChanges,
);
