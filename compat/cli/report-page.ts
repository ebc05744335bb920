/** The HTML of a run's report. It needs no other file and runs no script. */
import { element, escapeMarkup } from "../figures/output/markup.ts";
import type { Section } from "../port/index.ts";
import { inlineHtml, proseHtml } from "./report-prose.ts";

/** Text that was printed, or a figure as SVG. */
export type Result = { output: string } | { readonly svg: string };

/** What one `%%` section did. */
export interface Chapter {
  readonly section: Section;
  readonly results: Result[];
  /** How many more figures it drew than the report has room for. */
  omitted: number;
}

const STYLE: string = `
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif; color: #222; overflow-wrap: anywhere }
h1, h2 { color: #a84300; font-weight: 600 }
h2 { margin-top: 2rem; border-bottom: 1px solid #ddd; font-size: 1.2rem; break-after: avoid }
pre, code { font: 13px/1.4 ui-monospace, Menlo, Consolas, monospace }
pre { padding: 0.6rem 0.8rem; white-space: pre-wrap; tab-size: 4 }
math { font-family: "Cambria Math", "STIX Two Math", "Latin Modern Math", "Noto Sans Math", "DejaVu Math TeX Gyre", math }
math[display="block"] { margin: 0.8rem 0; overflow-x: auto; overflow-y: hidden }
.tml-left { text-align: left; text-align: -webkit-left }
.tml-right { text-align: right; text-align: -webkit-right }
th, td { padding: 0.1rem 0.6rem }
figure { margin: 1rem 0; break-inside: avoid }
figure > svg { max-width: 100%; height: auto }
.code { border: 1px solid #ddd; background: #f7f7f7 }
.output { color: #444 }
.error { color: #c00 }
`;

/** The comment lines that follow a `%%` line are its prose; the rest is its code. */
function splitProse(source: string): [prose: string, code: string] {
  const [comments] = /^(?:[ \t]*%(?![{%]).*(?:\n|$))*/.exec(source) ?? [""];
  return [comments.replace(/^[ \t]*% ?|[ \t]+$/gm, ""), source.slice(comments.length).replace(/^\s*\n/, "")];
}

function block(tag: string, text: string, className?: string): string {
  return text.trim() === "" ? "" : `${element(tag, { class: className }, escapeMarkup(text.trimEnd()))}\n`;
}

function resultHtml(result: Result): string {
  return "svg" in result ? `${element("figure", {}, result.svg)}\n` : block("pre", result.output, "output");
}

/** `heading` stands before the prose, and `preface` between that and the code. */
function chapterHtml({ section, results, omitted }: Chapter, heading: string, preface: string): string {
  const [prose, code] = splitProse(section.code);
  const parts = [
    heading,
    proseHtml(prose),
    preface,
    block("pre", code, "code"),
    ...results.map(resultHtml),
    block("p", omitted > 0 ? `${omitted} more figures are left out.` : ""),
  ];
  return `${element("section", { id: `line-${section.line}` }, `\n${parts.join("")}`)}\n`;
}

function contents(sections: readonly Section[]): string {
  const links = sections.map(({ line, title }) =>
    element("li", {}, element("a", { href: `#line-${line}` }, inlineHtml(title))),
  );
  return links.length > 1 ? `<nav>\n<h2>Contents</h2>\n<ul>${links.join("")}</ul>\n</nav>\n` : "";
}

/**
 * The page for a script's chapters, and for the error that ended it, if one did. The first title heads the page,
 * and the contents follow its prose. A script without a title is headed by its name.
 */
export function reportPage(name: string, chapters: readonly Chapter[], failure: string): string {
  const [first, ...others] = chapters.map(({ section }) => section).filter(({ title }) => title !== "");
  const sections = chapters.map((chapter) => {
    const { section } = chapter;
    const heading = others.includes(section) ? `<h2>${inlineHtml(section.title)}</h2>\n` : "";
    return chapterHtml(chapter, heading, section === first ? contents(others) : "");
  });
  const head = `<meta charset="utf-8">\n<meta name="viewport" content="width=device-width">\n${block("title", first?.title ?? name)}`;
  const heading = first ? `<h1>${inlineHtml(first.title)}</h1>\n` : block("h1", name);
  const body = heading + sections.join("") + block("pre", failure, "error");
  return `<!doctype html>\n<html>\n<head>\n${head}<style>${STYLE}</style>\n</head>\n<body>\n${body}</body>\n</html>\n`;
}
