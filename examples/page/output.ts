/** What the script prints. Like a terminal, it keeps only the end of a long run. */
import { byId, create } from "./dom.ts";
import type { Printed } from "./messages.ts";

const MOST_CHARACTERS: number = 200_000;
const MOST_PIECES: number = 2000;

const view: HTMLPreElement = byId("output", HTMLPreElement);
let kept: Printed[] = [];
let shortened: boolean = false;
let batches: number = 0;
let frame: number | undefined;

function dropOldest(): void {
  let room = MOST_CHARACTERS;
  let first = kept.length;
  while (first > 0 && room > 0 && kept.length - first < MOST_PIECES) room -= kept[--first].text.length;
  shortened ||= first > 0 || room < 0;
  kept = kept.slice(first);
  if (room < 0) kept[0].text = kept[0].text.slice(-room);
}

/** Shows now what would otherwise wait for the next frame. */
export function drawOutput(): void {
  if (frame !== undefined) cancelAnimationFrame(frame);
  frame = undefined;
  dropOldest();
  const following = view.scrollHeight - view.scrollTop - view.clientHeight < 2;
  view.replaceChildren(...kept.map(({ stream, text }) => create("span", { className: stream }, text)));
  if (shortened) view.prepend(create("span", { className: "note" }, "[Earlier output is left out.]\n"));
  if (following) view.scrollTop = view.scrollHeight;
}

export function addOutput(pieces: readonly Printed[]): void {
  for (const piece of pieces) {
    const last = kept.at(-1);
    if (last?.stream === piece.stream) last.text += piece.text;
    else kept.push(piece);
  }
  // A hidden tab draws no frames, so the text must not wait for one to be shortened.
  if (++batches % 100 === 0) dropOldest();
  frame ??= requestAnimationFrame(drawOutput);
}

export function clearOutput(): void {
  kept = [];
  shortened = false;
  drawOutput();
}
