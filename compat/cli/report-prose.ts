/**
 * Comments as HTML, in the markup of MATLAB's `publish`: `*bold*`, `_italic_`, `|code|`, `$formula$`, `<address text>`,
 * lists after `*` or `#`, and indented blocks. Markdown's spellings of the same are taken too. All else stays text.
 */
import type { Marked, MarkedExtension, TokenizerAndRendererExtension } from "marked";
import { element, escapeMarkup } from "../figures/output/markup.ts";
import { marked, temml } from "../platform/node/prose.ts";

/** Markup starts and ends outside words, so that `2*x*y` and `n_in` stay as they are. Chinese has no spaces to ask for. */
const WORD: string = "A-Za-z0-9";
const SAFE_ADDRESS: RegExp = /^(?:https?:\/\/|mailto:)/i;

/** A formula that is not valid TeX is shown as it was written. */
function formula(tex: string, source: string): string {
  try {
    return temml().renderToString(tex, { displayMode: source.startsWith("$$"), throwOnError: true });
  } catch {
    return escapeMarkup(source);
  }
}

function link(address: string, html: string, source: string): string {
  return SAFE_ADDRESS.test(address) ? element("a", { href: address }, html) : escapeMarkup(source);
}

/** The pattern of text between two marks, which touch it. */
function between(mark: string): string {
  return `${mark}(?![\\s*_|])([^]{0,500}?[^\\s])${mark}(?![${WORD}*_])`;
}

/** A piece of markup within a paragraph. `html` gets the match of `pattern`. */
function inline(
  name: string,
  pattern: string,
  html: (match: string[]) => string,
): TokenizerAndRendererExtension {
  const [anywhere, here] = [new RegExp(pattern), new RegExp(`^(?:${pattern})`)];
  const afterWord = new RegExp(`[${WORD})*_]$`);
  return {
    name,
    level: "inline",
    start: (source) => anywhere.exec(source)?.index,
    tokenizer(source, before) {
      const match = here.exec(source);
      const isInWord = !name.startsWith("formula") && afterWord.test(before.at(-1)?.raw.slice(-1) ?? "");
      return match && !isInWord ? { type: name, raw: match[0], match } : undefined;
    },
    renderer: ({ match }) => html(match),
  };
}

const INDENTED: TokenizerAndRendererExtension = {
  name: "indented",
  level: "block",
  tokenizer(source) {
    const [raw] = /^ +(?![ ]|[-*] |\d+\. |\$\$).+(?:\n.+)*/.exec(source) ?? [];
    return raw === undefined ? undefined : { type: "indented", raw };
  },
  renderer: ({ raw }) => element("pre", {}, escapeMarkup(raw.replace(/^ /gm, ""))),
};

function publishMarkup(): MarkedExtension {
  const ignored = (): undefined => undefined;
  return {
    extensions: [
      INDENTED,
      inline("formulaBlock", "\\$\\$([^$]+)\\$\\$", ([source, tex]) => formula(tex, source)),
      inline("formula", "\\$(?!\\s)([^$]*[^\\s$])\\$(?!\\d)", ([source, tex]) => formula(tex, source)),
      inline("bold", between("\\*\\*?"), ([, text]) => element("strong", {}, inlineHtml(text))),
      inline("italic", between("_"), ([, text]) => element("em", {}, inlineHtml(text))),
      inline("monospaced", between("\\|"), ([, text]) => element("code", {}, escapeMarkup(text))),
      inline("address", "<(https?://[^\\s<>]+)\\s+([^<>]+)>", ([source, address, text]) =>
        link(address, escapeMarkup(text), source),
      ),
    ],
    // In a script's comments these signs mean what they say: a backslash, a tag, a row of dashes under a line.
    tokenizer: {
      emStrong: ignored,
      del: ignored,
      escape: ignored,
      html: ignored,
      tag: ignored,
      def: ignored,
      heading: ignored,
      lheading: ignored,
      blockquote: ignored,
    },
    renderer: {
      text(token) {
        return "tokens" in token && token.tokens ? false : escapeMarkup(token.raw);
      },
      image: ({ raw }) => escapeMarkup(raw),
      link({ href, tokens, raw }) {
        return link(href, this.parser.parseInline(tokens), raw);
      },
    },
  };
}

function parser(): Marked {
  return new (marked().Marked)(publishMarkup());
}

/** A title, or the text within a piece of markup. */
export function inlineHtml(text: string): string {
  return parser().parseInline(text, { async: false });
}

export function proseHtml(text: string): string {
  return parser().parse(text.replace(/^# /gm, "1. "), { async: false });
}
