/** Records what each `%%` section of a run prints and draws, and writes it as one page. */
import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { openFigures } from "../figures/commands/desktop.ts";
import type { Figure } from "../figures/model/figure.ts";
import { type FigureWatcher, watchFigures } from "../figures/output/gallery.ts";
import { svgOf } from "../figures/output/svg.ts";
import { renderFigure } from "../figures/render/figure.ts";
import { writeFile } from "../files/access.ts";
import { type Output, setOutput, writeError } from "../language/console.ts";
import { reasonOf } from "../language/errors.ts";
import type { Section } from "../port/index.ts";
import { type Chapter, reportPage } from "./report-page.ts";
import { UsageError } from "./usage.ts";

/** Limits that keep the page quick to open: characters of output in a section, and of SVG in all. */
const MOST_OUTPUT: number = 1e6;
const MOST_SVG: number = 3e7;

class Recorder implements FigureWatcher {
  readonly chapters: Chapter[] = [];
  /** Each figure as it was last taken. */
  readonly #taken: WeakMap<Figure, { revision: number; svg?: string }> = new WeakMap();
  /** The figures that have been closed since the last snapshot. They wait for the open ones that are older. */
  #waiting: { openedAt: number; svg: string }[] = [];
  #svgLength: number = 0;
  #outputLength: number = 0;

  enter(section: Section): void {
    this.onSnapshot();
    this.chapters.push({ section, results: [], omitted: 0 });
    this.#outputLength = 0;
  }

  print(text: string): void {
    const results = this.chapters.at(-1)?.results;
    const room = MOST_OUTPUT - this.#outputLength;
    if (!results || room < 0) return;
    this.#outputLength += text.length;
    const output = text.length > room ? `${text.slice(0, room)}\n[The rest is left out.]` : text;
    const last = results.at(-1);
    if (last && "output" in last) last.output += output;
    else results.push({ output });
  }

  /** Renders a figure if it has changed since it was last taken. */
  #take(figure: Figure): void {
    const [chapter, before] = [this.chapters.at(-1), this.#taken.get(figure)];
    if (!chapter || figure.children.length === 0 || before?.revision === figure.revision) return;
    const svg = this.#svgLength > MOST_SVG ? undefined : svgOf(renderFigure(figure));
    this.#taken.set(figure, { revision: figure.revision, svg });
    if (svg === undefined) chapter.omitted++;
    else if (svg !== before?.svg) {
      this.#waiting.push({ openedAt: figure.openedAt, svg });
      this.#svgLength += svg.length;
    }
  }

  onClose(figure: Figure): void {
    this.#take(figure);
  }

  /** Adds the figures that have changed, open or closed, in the order in which they were made. */
  onSnapshot(): void {
    for (const figure of openFigures()) this.#take(figure);
    this.showWaiting();
  }

  showWaiting(): void {
    for (const { svg } of this.#waiting.sort((a, b) => a.openedAt - b.openedAt))
      this.chapters.at(-1)?.results.push({ svg });
    this.#waiting = [];
  }
}

/** Runs a script with a callback for its sections. */
type Runner<Result> = (onSection?: (section: Section) => void) => Result;

/** Calls `run` and writes its report to `given`, also when it fails. The output still goes to the console. */
export function withReport<Result>(given: string, scriptName: string, run: Runner<Result>): Result {
  const path = resolve(given);
  if (!/\.html?$/i.test(path))
    throw new UsageError(`--report needs a name that ends in .html, but it is '${given}'.`);
  if (!statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`Cannot write ${given}: there is no folder ${dirname(given)}.`);
  }
  const recorder = new Recorder();
  const copyTo =
    (stream: keyof Output) =>
    (text: string): void => {
      recorder.print(text);
      terminal[stream](text);
    };
  const terminal: Output = setOutput({ out: copyTo("out"), err: copyTo("err") });
  watchFigures(recorder);
  let failure = "";
  try {
    return run((section) => recorder.enter(section));
  } catch (error) {
    failure = `Error: ${reasonOf(error)}`;
    throw error;
  } finally {
    // The figures that were open at the end of the run have been taken as it closed them.
    recorder.showWaiting();
    watchFigures({});
    setOutput(terminal);
    writeFile("--report", path, [reportPage(scriptName, recorder.chapters, failure)]);
    writeError(`Report written: ${path}\n`);
  }
}
