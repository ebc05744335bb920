/** Sets a drawing's text in the installed fonts, for the formats that carry their own glyphs. */
import type { Font, GlyphRun } from "fontkit";
import { MatlabError } from "../../language/errors.ts";
import type { TextLine } from "../render/drawing.ts";
import type { Style } from "../render/tex.ts";
import { type InstalledFonts, isItalic } from "./installed-fonts.ts";

/** How far upright letters lean when they stand in for italic ones, for each unit of their height. */
const SLANT: number = 0.2;

/** Characters in one font and style. */
export interface Run {
  readonly text: string;
  readonly style: Style;
  readonly font: Font;
  readonly layout: GlyphRun;
  /** The matrix that takes the run, with its baseline along x from the origin and y down, into the unturned line. */
  readonly transform: readonly [a: number, b: number, c: number, d: number, e: number, f: number];
}

export class Typesetter {
  /** The characters that no font has. */
  readonly missing: Set<string> = new Set();
  readonly #fonts: InstalledFonts;

  constructor(fonts: InstalledFonts) {
    this.#fonts = fonts;
  }

  /** A missing character is shown as the empty box of the font that has the digits. */
  #fontFor(character: string, family: string, style: Style): Font {
    const font = this.#fonts.find(character.codePointAt(0) ?? 0, family, style);
    if (!font) this.missing.add(character);
    const shown = font ?? this.#fonts.find("0".charCodeAt(0), family, style);
    if (shown) return shown;
    throw new MatlabError(
      "no font is installed, so the figure would have no text. Install one, or save as SVG.",
    );
  }

  /** A line cut wherever its style or its font changes. An accent stays with its letter. */
  #cut({ spans, family }: TextLine): { text: string; style: Style; font: Font }[] {
    const pieces: { text: string; style: Style; font: Font }[] = [];
    for (const { text, style } of spans) {
      for (const [letter] of text.replace(/\p{Cc}/gu, " ").matchAll(/.\p{M}*/gsu)) {
        const font = this.#fontFor(letter, family, style);
        const last = pieces.at(-1);
        if (last?.style === style && last.font === font) last.text += letter;
        else pieces.push({ text: letter, style, font });
      }
    }
    return pieces;
  }

  /** The runs of a line. Fonts that are wider than its room are narrowed to fit. */
  set(line: TextLine): Run[] {
    const runs = this.#cut(line).map((piece) => ({ ...piece, layout: piece.font.layout(piece.text) }));
    const widths = runs.map(
      ({ layout, style, font }) => (layout.advanceWidth * style.size) / font.unitsPerEm,
    );
    const natural = widths.reduce((sum, width) => sum + width, 0);
    const narrowing = Math.min(1, line.width / natural || 1);
    let next = line.at[0] - line.align * natural * narrowing;
    return runs.map((run, k) => {
      const x = next;
      next += narrowing * widths[k];
      const lean = run.style.isItalic && !isItalic(run.font) ? -SLANT : 0;
      return { ...run, transform: [narrowing, 0, lean, 1, x, line.at[1] - run.style.rise] };
    });
  }
}
