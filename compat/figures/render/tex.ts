/** The part of TeX that labels use: symbols, subscripts, superscripts, and changes of weight, size and colour. */
import { Matrix } from "../../language/values/matrix.ts";
import { namedColor } from "../model/paint.ts";
import type { Properties } from "../model/properties.ts";
import { PIXELS_PER_POINT } from "../model/units.ts";
import { paintCss } from "./palette.ts";
import { texSymbols } from "./tex-symbols.ts";

export interface Style {
  /** In pixels. */
  readonly size: number;
  /** How far the baseline is raised, in pixels. */
  readonly rise: number;
  readonly isBold: boolean;
  readonly isItalic: boolean;
  readonly color: string;
}

/** A piece of text in one style. */
export interface Span {
  text: string;
  readonly style: Style;
}

const SWITCHES: ReadonlyMap<string, Partial<Style>> = /* @__PURE__ */ new Map([
  ["bf", { isBold: true }],
  ["it", { isItalic: true }],
  ["sl", { isItalic: true }],
  ["rm", { isBold: false, isItalic: false }],
]);

const ACCENTS: Readonly<Record<string, string>> = {
  hat: "\u0302",
  tilde: "\u0303",
  bar: "\u0304",
  dot: "\u0307",
};

/** A command with a setting, a command, an escaped character, or any other character. */
const TOKEN: RegExp = /\\(?:fontsize|fontname|color)(?:\[rgb\])?\{[^}]*\}|\\[A-Za-z]+|\\.|./gsu;

/** LaTeX rewritten as the TeX that is understood here. */
function fromLatex(source: string): string {
  return source
    .replace(
      /\\(hat|tilde|bar|dot)\s*\{([^{}]*)\}/g,
      (_, accent: string, base: string) => `{${base}}${ACCENTS[accent]}`,
    )
    .replace(/\\frac\{([^{}]*)\}\{([^{}]*)\}/g, (_, ...parts: string[]) =>
      parts
        .slice(0, 2)
        .map((part) => (/[-+ ]/.test(part) ? `(${part})` : part))
        .join("/")
        .concat(" "),
    )
    .replace(/\\sqrt\{([^{}]*)\}/g, "√($1)")
    .replace(/\\(?:math|text)(bf|it|rm)\{/g, "{\\$1{}")
    .replace(/\\(sin|cos|tan|exp|log|ln|min|max)\b/g, "$1")
    .replace(/\\[,;: ]|\\quad|~/g, " ")
    .replace(/(?<!\\)\$|\\(?:left|right|text|mathcal|displaystyle)\b/g, "");
}

function applySetting(style: Style, command: string, setting: string): Style {
  if (command === "fontsize") return { ...style, size: Number(setting) * PIXELS_PER_POINT || style.size };
  if (command !== "color") return style;
  const levels = setting
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const isTriplet = levels.length === 3 && levels.every(Number.isFinite);
  const color = isTriplet ? Matrix.row(levels) : namedColor(setting);
  return color ? { ...style, color: paintCss(color) } : style;
}

/** The known name that a command begins with: `\pix` is π and then x. */
function knownPrefix(word: string): string | undefined {
  for (let length = Math.min(word.length, 16); length > 1; length--) {
    const name = word.slice(0, length);
    if (texSymbols().has(name) || SWITCHES.has(name)) return name;
  }
  return undefined;
}

/** The spans of a text, or `undefined` if it is not valid TeX. */
function parse(source: string, base: Style): Span[] | undefined {
  const spans: Span[] = [];
  const outer: Style[] = [];
  let style = base;
  /** The style of the one character or group that follows `^` or `_`. */
  let script: Style | undefined;
  const write = (text: string): void => {
    const last = spans.at(-1);
    if (last?.style === (script ?? style)) last.text += text;
    else if (text !== "") spans.push({ text, style: script ?? style });
    script = undefined;
  };
  for (const [token] of source.matchAll(TOKEN)) {
    const [, command, setting] = /^\\([A-Za-z]+)(?:.*\{(.*)\})?/s.exec(token) ?? [];
    if (token === "^" || token === "_") {
      const rise = style.rise + (token === "^" ? 0.42 : -0.25) * style.size;
      script = { ...style, size: 0.78 * style.size, rise };
    } else if (token === "{") {
      outer.push(style);
      [style, script] = [script ?? style, undefined];
    } else if (token === "}") {
      if (outer.length === 0) return undefined;
      style = outer.pop() ?? base;
    } else if (setting !== undefined) {
      style = applySetting(style, command, setting);
    } else if (command !== undefined) {
      const name = knownPrefix(command);
      if (name === undefined) return undefined;
      if (SWITCHES.has(name)) style = { ...style, ...SWITCHES.get(name) };
      else write(texSymbols().get(name) ?? "");
      write(command.slice(name.length));
    } else write(/^\\[\\{}_^%$&#]/.test(token) ? token[1] : token);
  }
  return outer.length === 0 && script === undefined ? spans : undefined;
}

/** A text as lines of spans. As in MATLAB, text that is not valid TeX is shown as it is. */
export function typeset(text: string, style: Style, interpreter: Properties["Interpreter"]): Span[][] {
  const parsed =
    interpreter === "none" ? undefined : parse(interpreter === "latex" ? fromLatex(text) : text, style);
  const lines: Span[][] = [[]];
  for (const span of parsed ?? [{ text, style }]) {
    for (const [k, piece] of span.text.split(/\r?\n/).entries()) {
      if (k > 0) lines.push([]);
      if (piece !== "") lines[lines.length - 1].push({ text: piece, style: span.style });
    }
  }
  return lines;
}
