import type { Action } from "./program.ts";
import { HOOKS } from "./rewrite/target.ts";
import { LINE_END, type Source } from "./syntax/source.ts";
import { NOTHING } from "./types/type.ts";

/** A part of the main file: from a `%%` line, or from the top, to the next one. */
export interface Section {
  readonly title: string;
  readonly line: number;
  /** Its source text, without the `%%` line. */
  readonly code: string;
}

/** Finds the sections among a routine's outermost statements, and has it announce each section and statement. */
export function markSections(body: Action[], source: Source, isScript: boolean): Section[] {
  // A script is wrapped in a block, which a function is not.
  const last = body.at(-1);
  const block = isScript && last?.kind === "script" ? last.body : body;
  const lines = source.text.split(LINE_END);
  const starts: { title: string; line: number; from: number }[] = [];
  const callHook = (call: string, line: number): void => {
    const code = `${HOOKS}.${call}`;
    block.push({ kind: "do", value: { kind: "literal", code, type: NOTHING }, place: { source, line } });
  };
  const announce = (title: string, line: number, from: number): void =>
    callHook(`enter(${starts.push({ title, line, from }) - 1})`, line);
  for (const action of block.splice(0)) {
    const { line } = action.place;
    const isHeading =
      action.kind === "comment" && action.place.source === source && /^\s*%%(?:\s|$)/.test(lines[line - 1]);
    if (isHeading) announce(action.text.replace(/^[%\s]+/, "").trim(), line, line);
    else if (starts.length === 0 && action.kind !== "blank") announce("", 1, 0);
    if (action.kind !== "comment" && action.kind !== "blank") callHook("step()", line);
    block.push(action);
  }
  return starts.map(({ title, line, from }, i) => {
    const to = i + 1 < starts.length ? starts[i + 1].line - 1 : lines.length;
    return {
      title,
      line,
      code: lines
        .slice(from, to)
        .join("\n")
        .replace(/^\s*\n/, "")
        .trimEnd(),
    };
  });
}
