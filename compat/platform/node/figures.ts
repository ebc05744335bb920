import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, parse, resolve } from "node:path";

/** The folder `figures` in the working folder, and the running script's name. */
export function defaultDestination(): { folder: string; name: string } | null {
  return { folder: resolve("figures"), name: parse(process.argv[1] ?? "radbas").name };
}

export function resolveFolder(folder: string): string {
  return resolve(folder);
}

export function writeFigureFile(path: string, svg: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, svg);
}

export function onExit(action: () => void): void {
  process.once("exit", action);
}
