/** Shows a project's files, one of them in the editor, and carries out what the visitor does to them. */
import type { Arrivals } from "./choosing.ts";
import { byId, create } from "./dom.ts";
import { download, downloadButton } from "./download.ts";
import { markFaults, selectLine, showNote, showText } from "./editor.ts";
import type { Fault, Line } from "./messages.ts";
import { showNotice } from "./notice.ts";
import { addedFile, fileOfText, isRunnable, type ProjectFile, textOf, UTF_8 } from "./project/file.ts";
import { type Changes, mainScriptOf, type Project } from "./project/project.ts";

/** A larger file is not opened, as each edit stores it whole. */
const MOST_EDITED_BYTES: number = 5e6;

export const encodings: HTMLSelectElement = byId("encoding", HTMLSelectElement);

function listed(paths: readonly string[]): string {
  return paths.length > 3 ? `${paths.length} files` : paths.join(", ");
}

export class ProjectView {
  readonly project: Project;
  /** The path of the file that is open, and that file as the editor has it. */
  #path: string | undefined;
  #shown: ProjectFile | undefined;
  #faults: readonly Fault[] = [];

  constructor(project: Project) {
    this.project = project;
    showNotice("");
    this.open(project.script);
  }

  /** Opens a file. If it is a script, it becomes the one to run. */
  open(path: string | undefined): void {
    const file = path === undefined ? undefined : this.project.files.get(path);
    [this.#path, this.#shown] = [path, file];
    if (path === undefined || !file) showNote("Add a script, or make a new file.");
    else if (!file.encoding) showNote(`${path} is not text. A script can read it.`);
    else if (file.bytes.length > MOST_EDITED_BYTES)
      showNote(`${path} is too large to edit here. A script can read it.`);
    else {
      showText(path, textOf(file), (text) => this.#edit(path, text));
      markFaults(path, this.#faults);
    }
    this.#showChoices();
    this.#showFiles();
  }

  goTo({ path, number }: Line): void {
    const { script } = this.project;
    if (path !== this.#path) this.open(path);
    // A script that another one has called is not the one to run next.
    this.project.script = script;
    this.#showFiles();
    selectLine(number);
  }

  markFaults(faults: readonly Fault[]): void {
    this.#faults = faults;
    if (this.#path !== undefined) markFaults(this.#path, faults);
  }

  /** Shows changes that did not come from the editor. */
  refresh(): void {
    const file = this.#path === undefined ? undefined : this.project.files.get(this.#path);
    if (file && file === this.#shown) this.#showFiles();
    else this.open(file ? this.#path : this.project.script);
  }

  #edit(path: string, text: string): void {
    this.#shown = fileOfText(text);
    this.project.change(new Map([[path, this.#shown]]));
    this.#showChoices();
    this.#showButtons();
  }

  /** Makes changes that lose something, and offers to undo them. */
  #changeUndoably(changes: Changes, notice: string): void {
    const undoing = this.project.change(changes);
    this.refresh();
    showNotice(notice, () => this.#changeUndoably(undoing, "Undone."));
  }

  reset(): void {
    this.#changeUndoably(this.project.resetting, `${this.project.template.title} is as it was at first.`);
    this.open(this.project.template.script);
  }

  makeFile(name: string): void {
    const path = /\.\w+$/.test(name) ? name : `${name}.m`;
    if (!this.project.files.has(path)) this.project.change(new Map([[path, fileOfText("")]]));
    this.open(path);
  }

  async add(arrivals: Arrivals): Promise<void> {
    const read = async ([path, file]: [string, File]): Promise<[string, ProjectFile]> => [
      path,
      await addedFile(file),
    ];
    const added = new Map(await Promise.all([...arrivals].map(read)));
    const { files, template } = this.project;
    const main = mainScriptOf(added);
    const changes = new Map<string, ProjectFile | undefined>(added);
    // A blank script makes way for the visitor's own.
    if (main && !added.has(template.script) && files.get(template.script)?.bytes.length === 0)
      changes.set(template.script, undefined);
    const replaced = [...added.keys()].filter((path) => files.has(path));
    const guessed = [...added].filter(([, { encoding = UTF_8 }]) => encoding !== UTF_8);
    const guesses = [...new Set(guessed.map(([, file]) => file.encoding))].join(" or ");
    const sentences = [
      `Added ${listed([...added.keys()]) || "nothing"}.`,
      replaced.length > 0 && `That replaced ${listed(replaced)}.`,
      guessed.length > 0 &&
        `Read ${listed(guessed.map(([path]) => path))} as ${guesses}: if text is garbled, open the file and choose its encoding.`,
    ];
    this.#changeUndoably(changes, sentences.filter(Boolean).join(" "));
    if (main) this.open(main);
  }

  chooseEncoding(encoding: string): void {
    if (this.#path === undefined || !this.#shown) return;
    this.project.change(new Map([[this.#path, { bytes: this.#shown.bytes, encoding, isChosen: true }]]));
    this.refresh();
  }

  /** Follows the open file with the script to run and the encoding on offer. */
  #showChoices(): void {
    const [path, file] = [this.#path, this.#shown];
    if (path !== undefined && file && isRunnable(path, file)) this.project.script = path;
    const encoding = file?.encoding;
    if (encoding && ![...encodings.options].some(({ value }) => value === encoding))
      encodings.add(new Option(encoding));
    encodings.value = encoding ?? UTF_8;
    encodings.disabled = !encoding;
  }

  #showButtons(): void {
    const { script, resetting } = this.project;
    byId("script-name", HTMLElement).textContent = script ?? "";
    byId("run", HTMLButtonElement).disabled = script === undefined;
    byId("reset", HTMLButtonElement).disabled = resetting.size === 0;
  }

  #row(path: string): HTMLElement {
    const ariaCurrent = String(path === this.#path);
    const remove = (): void => this.#changeUndoably(new Map([[path, undefined]]), `Removed ${path}.`);
    return create(
      "li",
      {},
      create("button", { className: "name", ariaCurrent, onclick: () => this.open(path) }, path),
      downloadButton("↓", path, () => download(path, this.project.files.get(path)?.bytes ?? "")),
      create("button", { className: "quiet", ariaLabel: `Remove ${path}`, onclick: remove }, "×"),
    );
  }

  #showFiles(): void {
    const list = byId("files", HTMLElement);
    const hadFocus = list.contains(document.activeElement);
    list.replaceChildren(...[...this.project.files.keys()].sort().map((path) => this.#row(path)));
    if (hadFocus) list.querySelector<HTMLElement>("[aria-current=true]")?.focus();
    this.#showButtons();
  }
}
