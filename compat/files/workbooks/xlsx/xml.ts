/**
 * Edits XML as text, so that whatever is not edited stays byte for byte. It serves the elements of a workbook, none
 * of which lies inside another of its own name. Names match with any namespace prefix.
 */

const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

/** Matches each element of a name. The groups are its attributes, and its content unless it is `<name/>`. */
export function elementPattern(name: string): RegExp {
  const attributes = `[^>"'/]*(?:(?:"[^"<]*"|'[^'<]*')[^>"'/]*)*`;
  return new RegExp(
    `<(?:\\w+:)?${name}(?=[\\s/>])(${attributes})(?:/>|>([^]*?)(?:</(?:\\w+:)?${name}\\s*>|$))`,
    "g",
  );
}

/** The attributes of each element of a name. */
export function tagsOf(xml: string, name: string): string[] {
  return Array.from(xml.matchAll(elementPattern(name)), ([, attributes]) => attributes);
}

export function without(
  xml: string,
  name: string,
  test: (attributes: string) => boolean = () => true,
): string {
  return xml.replace(elementPattern(name), (element, attributes) => (test(attributes) ? "" : element));
}

/** The prefix, such as `x:`, with which a document spells the element `name`. */
export function prefixOf(xml: string, name: string): string {
  return new RegExp(`<(\\w+:)${name}[\\s/>]`).exec(xml)?.[1] ?? "";
}

/** Adds an element at the end of the first one called `parent`. */
export function withChild(xml: string, parent: string, child: string): string {
  return xml.replace(new RegExp(`</(?:\\w+:)?${parent}\\s*>`), (end) => child + end);
}

/** Characters that XML cannot hold go as codes such as `_x0001_`, and so does the start of text that looks like one. */
export function escapeXml(text: string): string {
  const code = (character: string): string =>
    `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`;
  return text
    .replace(/_(?=x[\dA-Fa-f]{4}_)|(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, code)
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll('"', "&quot;");
}

export function unescapeXml(text: string): string {
  return text.replace(/&(?:(\w+)|#(\d+|x[\da-f]+));|_(x[\da-f]{4})_/gi, (whole, name, number, code) =>
    name ? (ENTITIES[name] ?? whole) : String.fromCodePoint(Math.min(Number(`0${number ?? code}`), 0x10ffff)),
  );
}

const ATTRIBUTE: RegExp = /\s(?:\w+:)?(\w+)\s*=\s*("[^"]*"|'[^']*')/g;

export function attribute(attributes: string, name: string): string | undefined {
  for (const [, found, value] of attributes.matchAll(ATTRIBUTE)) {
    if (found === name) return unescapeXml(value.slice(1, -1));
  }
  return undefined;
}

/** The attributes with some set, and those given as `undefined` removed. */
export function withAttributes(
  attributes: string,
  values: Readonly<Record<string, string | undefined>>,
): string {
  const added = Object.entries(values).map(([name, value]) =>
    value === undefined ? "" : ` ${name}="${escapeXml(value)}"`,
  );
  return (
    added.join("") +
    attributes.replace(ATTRIBUTE, (whole, name) => (Object.hasOwn(values, name) ? "" : whole))
  );
}

/** Sets attributes of the first element of a name. */
export function withElementAttributes(
  xml: string,
  name: string,
  values: Readonly<Record<string, string | undefined>>,
): string {
  const match = elementPattern(name).exec(xml);
  if (!match) return xml;
  const start = xml.indexOf(name, match.index) + name.length;
  return xml.slice(0, start) + withAttributes(match[1], values) + xml.slice(start + match[1].length);
}
