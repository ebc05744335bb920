/** Translates and runs one script. Each run has a worker of its own, so it starts as MATLAB does. */
import { type Place, peeking, port, type Resolver, run, ScriptError } from "radbas/port";
import type { Job, Line } from "../messages.ts";
import { Reporter, send } from "./reporter.ts";

/** The project's path for one that starts at the folder of `script`. */
function beside(script: string, path: string): string {
  const segments = script.split("/").slice(0, -1);
  for (const segment of path.split("/")) {
    if (segment === ".." && (segments.at(-1) ?? "..") !== "..") segments.pop();
    else if (segment !== "." && segment !== "") segments.push(segment);
  }
  return segments.join("/");
}

function resolverFor({ script, files }: Job): Resolver {
  return {
    read(path: string): string | undefined {
      const bytes = files.get(beside(script, path));
      return bytes && new TextDecoder().decode(bytes);
    },
    foldersBelow(top: string): string[] {
      const prefix = `${beside(script, top)}/`.replace(/^\/$/, "");
      const below = [...files.keys()]
        .filter((path) => path.startsWith(prefix))
        .map((path) => path.slice(prefix.length));
      return below
        .filter((path) => path.includes("/"))
        .map((path) => `${top}/${path.replace(/\/[^/]*$/, "")}`);
    },
  };
}

function lineAt(script: string, { source, line }: Place): Line {
  return {
    path: beside(script, source.path),
    number: line,
    code: source.text.split(/\r\n?|\n/)[line - 1]?.trim() ?? "",
  };
}

/** Tells whether the script ran to its end. */
function execute(job: Job, onStatement: () => void): boolean {
  const { script } = job;
  const name = script.replace(/.*\//, "");
  const resolver = resolverFor(job);
  const text = resolver.read(name) ?? "";
  const report = (severity: "error" | "warning", reason: string, places: readonly Place[]): void =>
    send({ kind: "fault", fault: { severity, reason, lines: places.map((place) => lineAt(script, place)) } });
  try {
    const folder = beside(script, ".") || ".";
    const { code, problems } = port(text, { name, resolver: peeking(resolver, folder) });
    send({ kind: "port", code });
    for (const { reason, place } of problems) report("warning", reason, [place]);
    run(text, { name, resolver, folder, onStatement, onProblems: () => {} });
    return true;
  } catch (error) {
    if (!(error instanceof ScriptError)) throw error;
    report("error", error.reason, error.places);
    return false;
  }
}

addEventListener("message", ({ data: job }: MessageEvent<Job>): void => {
  const start = performance.now();
  const reporter = new Reporter(job);
  const hasFailed = !execute(job, () => reporter.catchUp());
  reporter.catchUp(true);
  send({ kind: "end", seconds: (performance.now() - start) / 1000, hasFailed });
});
