/** Elements of SVG and HTML, in which users' text stays text. */
import { round } from "../render/drawing.ts";

export type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Characters that XML forbids are left out. */
export function escapeMarkup(text: string): string {
  return text
    .replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** An element. `content` is markup already; the attributes are escaped here. */
export function element(name: string, attributes: Attributes, content?: string): string {
  let start = `<${name}`;
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined)
      start += ` ${key}="${typeof value === "number" ? round(value) : escapeMarkup(value)}"`;
  }
  return content === undefined ? `${start}/>` : `${start}>${content}</${name}>`;
}

export function dataUrl(type: string, bytes: Uint8Array): string {
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192)
    binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return `data:${type};base64,${btoa(binary)}`;
}
