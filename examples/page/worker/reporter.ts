/**
 * Tells the page what a script prints, draws and writes while it runs. Stop ends the worker without a word, so what
 * has not been sent by then is lost. All is sent before each statement of the script, and at a pace within one.
 */
import { setFigureFolder, setFiles, setOutput, watchFigures, writeFigures } from "radbas";
import type { Job, Printed, Report } from "../messages.ts";
import { Pace } from "./pace.ts";

/** It lies outside the script's folder, so the script does not see its figures as files. */
const FIGURE_FOLDER: string = "/figures";

export function send(report: Report): void {
  postMessage(report);
}

/** Files in memory that say when one of them is written or deleted. */
class WatchedFiles extends Map<string, Uint8Array> {
  onChange: ((path: string) => void) | undefined;

  override set(path: string, bytes: Uint8Array): this {
    super.set(path, bytes);
    this.onChange?.(path);
    return this;
  }

  override delete(path: string): boolean {
    const wasThere = super.delete(path);
    this.onChange?.(path);
    return wasThere;
  }
}

export class Reporter {
  readonly #files: WatchedFiles;
  readonly #changedPaths: Set<string> = new Set();
  #printed: Printed[] = [];
  #isDrawing: boolean = false;
  readonly #printing: Pace = new Pace({ burst: 10_000, interval: 50, allowance: Infinity });
  readonly #writing: Pace = new Pace({ burst: 100, interval: 250, allowance: 200 });
  readonly #animating: Pace = new Pace({ burst: 0, interval: 200, allowance: 200 });
  readonly #drawing: Pace = new Pace({ burst: Infinity, interval: 1, allowance: 2000 });

  /** Takes over radbas's output, files and figures. */
  constructor({ script, files }: Job) {
    this.#files = new WatchedFiles(files);
    this.#files.onChange = (path: string): void => this.#noteChange(path);
    setFiles(this.#files);
    setOutput({ out: (text) => this.#print("out", text), err: (text) => this.#print("err", text) });
    setFigureFolder(FIGURE_FOLDER, script.replace(/^.*\/|\.m$/g, ""));
    watchFigures({ onDraw: () => this.#animate(), onSnapshot: () => this.#animate() });
  }

  #print(stream: Printed["stream"], text: string): void {
    // The figures' files are no concern of the visitor's, but a figure that fails is.
    if (this.#isDrawing && !text.includes("was not written")) return;
    const last = this.#printed.at(-1);
    if (last?.stream === stream) last.text += text;
    else this.#printed.push({ stream, text });
    this.#printing.attempt(() => this.#sendOutput());
    // A warning may come from the middle of a change to a figure.
    if (stream === "out") this.#animate();
  }

  #noteChange(path: string): void {
    if (path.startsWith(`${FIGURE_FOLDER}/`)) {
      const svg = new Blob([new Uint8Array(this.#files.get(path) ?? [])], { type: "image/svg+xml" });
      send({ kind: "figure", name: path.slice(FIGURE_FOLDER.length + 1), svg });
    } else {
      this.#changedPaths.add(path);
      this.#writing.attempt(() => this.#sendFiles());
    }
  }

  #animate(): void {
    this.#animating.attempt(() => this.#sendFigures());
  }

  #sendOutput(): void {
    if (this.#printed.length > 0) send({ kind: "output", pieces: this.#printed });
    this.#printed = [];
  }

  #sendFiles(): void {
    // A file's buffer has room to grow, which a copy leaves behind.
    for (const path of this.#changedPaths)
      send({ kind: "file", path, bytes: this.#files.get(path)?.slice() });
    this.#changedPaths.clear();
  }

  /** Writing the figures that have changed sends them. */
  #sendFigures(): void {
    this.#isDrawing = true;
    writeFigures();
    this.#isDrawing = false;
  }

  /** Figures that are slow to draw may wait for a later call, unless this is the last. */
  catchUp(isLast: boolean = false): void {
    if (isLast) this.#sendFigures();
    else this.#drawing.attempt(() => this.#sendFigures());
    this.#sendOutput();
    this.#sendFiles();
  }
}
