/** The HTML of a run's report. It needs no other file and runs no script. */
import { element, escapeMarkup } from "../figures/output/markup.ts";
import type { Section } from "../port/index.ts";

/** What one `%%` section did. */
export interface Chapter {
  readonly section: Section;
  output: string;
  /** SVG images. */
  readonly figures: string[];
  /** How many more figures it drew than the report has room for. */
  omitted: number;
}

const STYLE: string = `
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif; color: #222 }
h1, h2 { color: #a84300; font-weight: 600 }
h2 { margin-top: 2rem; border-bottom: 1px solid #ddd; font-size: 1.2rem }
pre { overflow-x: auto; padding: 0.6rem 0.8rem; font: 13px/1.4 ui-monospace, Menlo, Consolas, monospace }
p { white-space: pre-line }
figure { margin: 1rem 0 }
figure > svg { max-width: 100%; height: auto }
.code { border: 1px solid #ddd; background: #f7f7f7 }
.output { color: #444 }
.error { color: #c00; white-space: pre-wrap }
`;

/** The comment lines that follow a `%%` line are its prose; the rest is its code. */
function splitProse(source: string): [prose: string, code: string] {
  const [comments] = /^(?:[ \t]*%(?![{%]).*(?:\n|$))*/.exec(source) ?? [""];
  return [comments.replace(/^[ \t]*% ?/gm, "").trim(), source.slice(comments.length).replace(/^\s*\n/, "")];
}

function block(tag: string, text: string, className?: string): string {
  return text.trim() === "" ? "" : `${element(tag, { class: className }, escapeMarkup(text.trimEnd()))}\n`;
}

function chapterHtml({ section, output, figures, omitted }: Chapter): string {
  const [prose, code] = splitProse(section.code);
  const parts = [
    block("h2", section.title),
    block("p", prose),
    block("pre", code, "code"),
    block("pre", output, "output"),
    ...figures.map((svg) => element("figure", {}, svg)),
    block("p", omitted > 0 ? `${omitted} more figures are left out.` : ""),
  ];
  return `${element("section", { id: `line-${section.line}` }, `\n${parts.join("")}`)}\n`;
}

function contents(chapters: readonly Chapter[]): string {
  const links = chapters
    .filter(({ section }) => section.title !== "")
    .map(({ section }) =>
      element("li", {}, element("a", { href: `#line-${section.line}` }, escapeMarkup(section.title))),
    );
  return links.length > 1 ? `<nav><ul>${links.join("")}</ul></nav>\n` : "";
}

/** The page for a script's chapters, and for the error that ended it, if one did. */
export function reportPage(name: string, chapters: readonly Chapter[], failure: string): string {
  const head = `<meta charset="utf-8">\n<meta name="viewport" content="width=device-width">\n${block("title", name)}`;
  const body =
    block("h1", name) +
    contents(chapters) +
    chapters.map(chapterHtml).join("") +
    block("pre", failure, "error");
  return `<!doctype html>\n<html>\n<head>\n${head}<style>${STYLE}</style>\n</head>\n<body>\n${body}</body>\n</html>\n`;
}
