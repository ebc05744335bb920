/** Records what each `%%` section of a run prints and draws, and writes it as one page. */
import { statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { openFigures } from "../figures/commands/desktop.ts";
import type { Figure } from "../figures/model/figure.ts";
import { watchFigures } from "../figures/output/gallery.ts";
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

class Recorder {
  readonly chapters: Chapter[] = [];
  /** The revision at which each figure was last shown. */
  readonly #shown: WeakMap<Figure, number> = new WeakMap();
  #svgLength: number = 0;

  enter(section: Section): void {
    this.showOpenFigures();
    this.chapters.push({ section, output: "", figures: [], omitted: 0 });
  }

  print(text: string): void {
    const chapter = this.chapters.at(-1);
    if (!chapter || chapter.output.length > MOST_OUTPUT) return;
    chapter.output += text;
    if (chapter.output.length > MOST_OUTPUT)
      chapter.output = `${chapter.output.slice(0, MOST_OUTPUT)}\n[The rest is left out.]`;
  }

  /** Adds a figure to the current section, if it has changed. */
  show(figure: Figure): void {
    const chapter = this.chapters.at(-1);
    if (!chapter || figure.children.length === 0 || this.#shown.get(figure) === figure.revision) return;
    this.#shown.set(figure, figure.revision);
    if (this.#svgLength > MOST_SVG) {
      chapter.omitted++;
      return;
    }
    const svg = svgOf(renderFigure(figure));
    chapter.figures.push(svg);
    this.#svgLength += svg.length;
  }

  showOpenFigures(): void {
    for (const figure of openFigures()) this.show(figure);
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
  watchFigures((figure) => recorder.show(figure));
  let failure = "";
  try {
    return run((section) => recorder.enter(section));
  } catch (error) {
    failure = `Error: ${reasonOf(error)}`;
    throw error;
  } finally {
    watchFigures(undefined);
    setOutput(terminal);
    writeFile("--report", path, [reportPage(scriptName, recorder.chapters, failure)]);
    writeError(`Report written: ${path}\n`);
  }
}
