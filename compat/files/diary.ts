import { setTranscript } from "../language/console.ts";
import { ownedState } from "../language/environment.ts";
import { toText } from "../language/values/convert.ts";
import type { Value } from "../language/values/value.ts";
import { appendFile } from "./access.ts";
import { disk } from "./disk.ts";
import { updatePath } from "./paths.ts";

const state: () => { file: string; on?: boolean } = ownedState(() => ({ file: "diary" }));

function start(file: string): void {
  const path = disk().resolve(updatePath("diary", file));
  // A file that cannot be written is reported now, not by some later print.
  appendFile("diary", path, []);
  setTranscript((text) => appendFile("diary", path, [text]));
  Object.assign(state(), { file, on: true });
}

function stop(): void {
  setTranscript(undefined);
  state().on = false;
}

/**
 * Appends all printed text to a file: `diary(file)`, `diary('off')`, `diary('on')` to resume, or no argument to
 * switch between the two. The file is called `diary` until one is named.
 */
export function diary(fileOrState: Value = state().on ? "off" : "on"): void {
  const text = toText(fileOrState, "diary: the argument");
  const word = text.toLowerCase();
  if (word === "off") stop();
  else start(word === "on" ? state().file : text);
}
