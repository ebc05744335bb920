/** The script's text area and its line numbers. */
import { byId } from "./dom.ts";

const area: HTMLTextAreaElement = byId("script", HTMLTextAreaElement);
const gutter: HTMLPreElement = byId("line-numbers", HTMLPreElement);

function numberLines(): void {
  gutter.textContent = area.value
    .split("\n")
    .map((_, i) => i + 1)
    .join("\n");
}

export function showScript(text: string): void {
  area.value = text;
  area.setSelectionRange(0, 0);
  area.scrollTo(0, 0);
  numberLines();
}

/** Selects a line, counted from 1, and brings it into view. */
export function selectLine(line: number): void {
  const lines = area.value.split("\n", line);
  const end = lines.join("\n").length;
  area.focus();
  area.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  area.scrollTo(0, line * Number.parseFloat(getComputedStyle(area).lineHeight) - area.clientHeight / 2);
}

export function watchEdits(onEdit: (text: string) => void): void {
  area.addEventListener("scroll", () => gutter.scrollTo(0, area.scrollTop));
  area.addEventListener("input", () => {
    numberLines();
    onEdit(area.value);
  });
}
