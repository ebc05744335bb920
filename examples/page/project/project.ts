/** A script with the files beside it: those of its template, and over them the visitor's changes, which are stored. */
import type { Job } from "../messages.ts";
import { bytesToRun, isMain, isRunnable, type ProjectFile } from "./file.ts";
import { loadFiles, loadSetting, type Stored, storeFiles, storeSetting } from "./store.ts";
import { filesOf, type Template } from "./templates.ts";

/** New contents for some paths. `undefined` removes a file. */
export type Changes = ReadonlyMap<string, ProjectFile | undefined>;

/** Of some files, the likeliest to be the one to run: `main.m`, or else the first script of those nearest the top. */
export function mainScriptOf(files: ReadonlyMap<string, ProjectFile>): string | undefined {
  const rank = (path: string): number => 2 * path.split("/").length - Number(isMain(path));
  const paths = [...files].filter(([path, file]) => isRunnable(path, file)).map(([path]) => path);
  return paths.sort((a, b) => rank(a) - rank(b))[0];
}

export class Project {
  readonly template: Template;
  readonly #originals: ReadonlyMap<string, ProjectFile>;
  #files: Map<string, ProjectFile> = new Map();
  #script: string | undefined;

  private constructor(template: Template, originals: ReadonlyMap<string, ProjectFile>) {
    this.template = template;
    this.#originals = originals;
  }

  static async open(template: Template): Promise<Project> {
    const project = new Project(template, await filesOf(template));
    project.#script = await loadSetting(`script of ${template.title}`);
    await project.reload();
    return project;
  }

  /** Takes up what is stored, which another tab may have changed. */
  async reload(): Promise<void> {
    const all = new Map<string, Stored>([...this.#originals, ...(await loadFiles(this.template.title))]);
    this.#files = new Map([...all].filter((entry): entry is [string, ProjectFile] => entry[1] !== null));
  }

  get files(): ReadonlyMap<string, ProjectFile> {
    return this.#files;
  }

  /** The path of the file that Run runs, if there is one to run. */
  get script(): string | undefined {
    const present = [this.#script, this.template.script].find((path) => path && this.#files.has(path));
    return present ?? mainScriptOf(this.#files);
  }

  set script(path: string | undefined) {
    if (path !== this.#script) storeSetting(`script of ${this.template.title}`, path);
    this.#script = path;
  }

  isOriginal(path: string): boolean {
    return this.#files.get(path) === this.#originals.get(path);
  }

  /** The changes that would make it its template again. */
  get resetting(): Changes {
    const paths = [...this.#originals.keys(), ...this.#files.keys()].filter((path) => !this.isOriginal(path));
    return new Map(paths.map((path) => [path, this.#originals.get(path)]));
  }

  /** Makes and stores changes, and gives those that would undo them. */
  change(changes: Changes): Changes {
    const undoing = new Map([...changes.keys()].map((path) => [path, this.#files.get(path)]));
    const stored = new Map<string, Stored | undefined>();
    for (const [path, file] of changes) {
      if (file) this.#files.set(path, file);
      else this.#files.delete(path);
      stored.set(path, this.isOriginal(path) ? undefined : (file ?? null));
    }
    void storeFiles(this.template.title, stored);
    return undoing;
  }

  jobFor(script: string): Job {
    return { script, files: new Map([...this.#files].map(([path, file]) => [path, bytesToRun(path, file)])) };
  }
}
