/** Which fonts text is set in, and how wide it is without a font at hand. */

/** The names are bare, as resvg misreads a quoted one after the first. */
const CJK_FAMILY: string = "PingFang SC, Microsoft YaHei, Noto Sans CJK SC";
export const FONT_FAMILY: string = `Helvetica, Arial, Liberation Sans, ${CJK_FAMILY}, sans-serif`;

/** Helvetica's ASCII characters by their width in ems; the others are as wide as a digit. */
const WIDTHS: readonly (readonly [characters: string, ems: number])[] = [
  ["'ijl|", 0.23],
  [" !,./:;I[\\]ft", 0.28],
  ['"()-`r{}*', 0.34],
  ["Jcksvxyz^", 0.5],
  ["+<=>~FTZ", 0.6],
  ["&ABEKPSVXY", 0.67],
  ["CDHNRUw", 0.73],
  ["GOQ", 0.78],
  ["Mm%", 0.85],
  ["W@", 0.98],
];

function widthOfCharacter(character: string): number {
  if (character < "\x7f") return WIDTHS.find(([characters]) => characters.includes(character))?.[1] ?? 0.556;
  if (/\p{M}/u.test(character)) return 0;
  // Chinese, Japanese and Korean characters are square, and so are most symbols.
  if (character >= "\u2010") return 1;
  if (/[ЖМФШЩЫЮжмфшщыю]/.test(character)) return /\p{Lu}/u.test(character) ? 0.92 : 0.78;
  return /\p{Lu}/u.test(character) ? 0.72 : 0.57;
}

/** The width of a text in ems. */
export function widthInEms(text: string, isBold: boolean): number {
  let width = 0;
  for (const character of text) {
    const ems = widthOfCharacter(character);
    width += isBold && ems < 1 ? 1.08 * ems : ems;
  }
  return width;
}

/**
 * Puts a Chinese font first for each line of an SVG image that needs one. Unlike a browser, resvg does not go down
 * the list of families for a missing character, but sets the whole line in any font that has it.
 */
export function withExplicitFonts(svg: string): string {
  const needy = /<text (?![^>]*font-family)(?=.*[\u2e80-\ud7ff\uff00-\uffef])/g;
  return svg.replace(needy, `<text font-family="${CJK_FAMILY}, sans-serif" `);
}
