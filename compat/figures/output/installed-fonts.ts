/** Finds, among the installed fonts, the one for each character. Few files are opened, as their names lead to most. */
import type { Font } from "fontkit";
import type { Printing } from "../../platform/browser/printing.ts";
import { familiesFor, genreOf } from "../render/fonts.ts";
import type { Style } from "../render/tex.ts";

/** Tried after a family's own substitutes, and before every other font is. */
const LAST_RESORTS: readonly string[] = [
  "DejaVu Sans",
  "Noto Sans CJK SC",
  "Source Han Sans SC",
  "WenQuanYi Micro Hei",
  "WenQuanYi Zen Hei",
  "Hiragino Sans GB",
  "Microsoft YaHei",
  "Segoe UI Symbol",
];

/** How the names of a family's files start, where that is not as its own name does. */
const FILE_NAMES: Readonly<Record<string, string>> = {
  timesnewroman: "times",
  couriernew: "cour",
  microsoftyahei: "msyh",
  segoeuisymbol: "seguisym",
  pingfangsc: "pingfang",
  songtisc: "songti",
  notosanscjksc: "notosanscjk",
  notoserifcjksc: "notoserifcjk",
  sourcehansanssc: "sourcehansans",
  wenquanyimicrohei: "wqymicrohei",
  wenquanyizenhei: "wqyzenhei",
};

/** The tables of fontkit's that its types leave out. */
interface Tables {
  readonly directory: { readonly tables: Readonly<Record<string, unknown>> };
  readonly name?: { readonly records: { readonly fontFamily?: Readonly<Record<string, unknown>> } };
}

function squashed(name: string): string {
  return name.toLowerCase().replace(/[ _-]/g, "");
}

/** A font of bitmaps, such as one of emoji, can be neither traced nor embedded. */
function hasOutlines(font: Font): boolean {
  const { tables } = (font as Font & Tables).directory;
  return (
    ("glyf" in tables || "CFF " in tables) && "cmap" in tables && !("sbix" in tables || "COLR" in tables)
  );
}

/** A family has a name in each of several languages: SimSun is also 宋体. */
function isOfFamily(font: Font, family: string): boolean {
  const names = Object.values((font as Font & Tables).name?.records.fontFamily ?? {});
  return names.some((name) => squashed(String(name)) === family);
}

export function isItalic(font: Font): boolean {
  return font.italicAngle !== 0;
}

function nearest(fonts: readonly Font[], style: Style): Font | undefined {
  const distance = (font: Font): number =>
    Math.abs((font["OS/2"]?.usWeightClass ?? 400) - (style.isBold ? 700 : 400)) +
    100 * Math.abs((font["OS/2"]?.usWidthClass ?? 5) - 5) +
    (isItalic(font) === style.isItalic ? 0 : 1000);
  return fonts.toSorted((a, b) => distance(a) - distance(b))[0];
}

export class InstalledFonts {
  readonly #printing: Printing;
  readonly #files: readonly string[];
  readonly #byFamily: Map<string, Font[]> = new Map();
  readonly #byStyle: Map<string, Font | undefined> = new Map();
  readonly #byCharacter: Map<number, Font | undefined> = new Map();

  constructor(printing: Printing) {
    this.#printing = printing;
    this.#files = printing.fontFiles();
  }

  #open(path: string): Font[] {
    return this.#printing.openFonts(path).filter(hasOutlines);
  }

  /** A family's fonts. Every file is looked into only if `isSought` and their names lead to none. */
  #family(name: string, isSought: boolean): Font[] {
    const family = squashed(name);
    const among = (paths: readonly string[]): Font[] =>
      paths.flatMap((path) => this.#open(path).filter((font) => isOfFamily(font, family)));
    let fonts = this.#byFamily.get(family);
    if (!fonts) {
      const start = Object.hasOwn(FILE_NAMES, family) ? FILE_NAMES[family] : family;
      fonts = among(this.#files.filter((path) => squashed(path.replace(/.*[\\/]/, "")).startsWith(start)));
      if (fonts.length === 0 && isSought) fonts = among(this.#files);
      this.#byFamily.set(family, fonts);
    }
    return fonts;
  }

  #anyWith(code: number): Font | undefined {
    const has = (font: Font): boolean => font.hasGlyphForCodePoint(code);
    if (!this.#byCharacter.has(code)) {
      let found = [...this.#byCharacter.values()].find((font) => font && has(font));
      for (const path of this.#files) found ??= this.#open(path).find(has);
      this.#byCharacter.set(code, found);
    }
    return this.#byCharacter.get(code);
  }

  /** The font for a character: its family's, or else the first substitute's that has it, or else any that has it. */
  find(code: number, family: string, style: Style): Font | undefined {
    for (const name of [...familiesFor(family), ...LAST_RESORTS]) {
      const key = `${name} ${style.isBold} ${style.isItalic}`;
      if (!this.#byStyle.has(key))
        this.#byStyle.set(key, nearest(this.#family(name, name === family && !genreOf(family)), style));
      const font = this.#byStyle.get(key);
      if (font?.hasGlyphForCodePoint(code)) return font;
    }
    return this.#anyWith(code);
  }
}
