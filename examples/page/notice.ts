import { byId, create } from "./dom.ts";

/** Shows a line about the project in place of the last, with a button for `undo` if that is given. */
export function showNotice(text: string, undo?: () => void): void {
  const button = undo ? [" ", create("button", { className: "quiet", onclick: undo }, "Undo")] : [];
  byId("notice", HTMLElement).replaceChildren(...(text === "" ? [] : [text, ...button]));
}
