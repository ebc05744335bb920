/** Translates and runs one script. Each run has a worker of its own, so it starts as MATLAB does. */
import { fileread, setFigureFolder, setFiles, setOutput, writeFigures } from "radbas";
import { port, type Resolver, run, ScriptError } from "radbas/port";
import type { Fault, Job, Report } from "../messages.ts";
import { Printer } from "./printer.ts";

/** It lies outside the script's folder, so the script does not see its figures as files. */
const FIGURE_FOLDER: string = "/figures";

function send(report: Report): void {
  postMessage(report);
}

function blobOf(bytes: Uint8Array | undefined, type: string): Blob {
  return new Blob([new Uint8Array(bytes ?? [])], { type });
}

/** Sends the figures that have changed, closed ones too, without the lines that announce their files. */
function sendFigures(files: Job["files"]): void {
  const output = setOutput({ out: () => {}, err: () => {} });
  const paths = writeFigures();
  setOutput(output);
  for (const path of paths) {
    const name = path.slice(FIGURE_FOLDER.length + 1);
    send({ kind: "figure", name, svg: blobOf(files.get(path), "image/svg+xml") });
  }
}

function sendChangedFiles(files: Job["files"], before: Job["files"]): void {
  for (const [name, bytes] of files) {
    if (name.startsWith(`${FIGURE_FOLDER}/`) || before.get(name) === bytes) continue;
    send({ kind: "file", name, content: blobOf(bytes, "application/octet-stream") });
  }
}

function resolverFor(files: Job["files"]): Resolver {
  return {
    read: (path: string): string | undefined => (files.has(path) ? fileread(path) : undefined),
    foldersBelow: (top: string): string[] =>
      [...files.keys()]
        .filter((path) => path.includes("/") && (top === "." || path.startsWith(`${top}/`)))
        .map((path) => path.slice(0, path.lastIndexOf("/"))),
  };
}

/** Gives the fault that ended the script, if one did. */
function execute({ name, text, files }: Job, onSection: () => void): Fault | undefined {
  const resolver = resolverFor(files);
  try {
    send({ kind: "port", ...port(text, { name, resolver }) });
    // The problems have gone with the port.
    run(text, { name, resolver, onSection, onProblems: () => {} });
    return undefined;
  } catch (error) {
    if (error instanceof ScriptError) return { reason: error.reason, places: error.places };
    throw error;
  }
}

addEventListener("message", ({ data: job }: MessageEvent<Job>): void => {
  const start = performance.now();
  const before = new Map(job.files);
  const printer = new Printer((pieces) => send({ kind: "output", pieces }));
  const catchUp = (): void => {
    printer.flush();
    sendFigures(job.files);
  };
  setOutput(printer);
  setFiles(job.files);
  setFigureFolder(FIGURE_FOLDER, job.name.replace(/\.m$/, ""));
  const fault = execute(job, catchUp);
  catchUp();
  sendChangedFiles(job.files, before);
  send({ kind: "end", seconds: (performance.now() - start) / 1000, fault });
});
