/**
 * How wide text is. A figure is laid out without a font at hand, so that it is the same on every machine and in a
 * browser: by the widths of Helvetica, Times and Courier, which Arial, Times New Roman and their free twins share.
 */

export type Genre = "sans-serif" | "serif" | "monospace";

/** The families that have the widths of each genre, in order of preference. */
const TWINS: Readonly<Record<Genre, readonly string[]>> = {
  "sans-serif": ["Helvetica", "Arial", "Liberation Sans", "Arimo", "Nimbus Sans"],
  serif: ["Times New Roman", "Times", "Liberation Serif", "Tinos", "Nimbus Roman"],
  monospace: ["Courier New", "Courier", "Liberation Mono", "Cousine", "DejaVu Sans Mono"],
};

/** What a plain Linux has, and the Chinese fonts of macOS, Windows and Linux. */
const SUBSTITUTES: Readonly<Record<Genre, readonly string[]>> = {
  "sans-serif": ["DejaVu Sans", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC"],
  serif: ["DejaVu Serif", "Songti SC", "SimSun", "Noto Serif CJK SC"],
  monospace: ["DejaVu Sans", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC"],
};

/** A family whose widths are not known gets the room of DejaVu Sans, the widest that is likely to show it. */
const UNKNOWN_FAMILY: number = 1.15;

/** The widths of ASCII from the space on, in hundredths of an em. */
// biome-ignore format: a table
const ASCII: Readonly<Record<"sans" | "sansBold" | "serif" | "serifBold", readonly number[]>> = {
  sans: [
    28, 28, 35, 56, 56, 89, 67, 19, 33, 33, 39, 58, 28, 33, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56,
    56, 56, 28, 28, 58, 58, 58, 56, 102, 67, 67, 72, 72, 67, 61, 78, 72, 28, 50, 67, 56, 83, 72, 78,
    67, 78, 72, 67, 61, 72, 67, 94, 67, 67, 61, 28, 28, 28, 47, 56, 33, 56, 56, 50, 56, 56, 28, 56,
    56, 22, 22, 50, 22, 83, 56, 56, 56, 56, 33, 50, 28, 56, 50, 72, 50, 50, 50, 33, 26, 33, 58,
  ],
  sansBold: [
    28, 33, 47, 56, 56, 89, 72, 24, 33, 33, 39, 58, 28, 33, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56,
    56, 56, 33, 33, 58, 58, 58, 61, 98, 72, 72, 72, 72, 67, 61, 78, 72, 28, 56, 72, 61, 83, 72, 78,
    67, 78, 72, 67, 61, 72, 67, 94, 67, 67, 61, 33, 28, 33, 58, 56, 33, 56, 61, 56, 61, 56, 33, 61,
    61, 28, 28, 56, 28, 89, 61, 61, 61, 61, 39, 56, 33, 61, 56, 78, 56, 56, 50, 39, 28, 39, 58,
  ],
  serif: [
    25, 33, 41, 50, 50, 83, 78, 18, 33, 33, 50, 56, 25, 33, 25, 28, 50, 50, 50, 50, 50, 50, 50, 50,
    50, 50, 28, 28, 56, 56, 56, 44, 92, 72, 67, 67, 72, 61, 56, 72, 72, 33, 39, 72, 61, 89, 72, 72,
    56, 72, 67, 56, 61, 72, 72, 94, 72, 72, 61, 33, 28, 33, 47, 50, 33, 44, 50, 44, 50, 44, 33, 50,
    50, 28, 28, 50, 28, 78, 50, 50, 50, 50, 33, 39, 28, 50, 50, 72, 50, 50, 44, 48, 20, 48, 54,
  ],
  serifBold: [
    25, 33, 56, 50, 50, 100, 83, 28, 33, 33, 50, 57, 25, 33, 25, 28, 50, 50, 50, 50, 50, 50, 50, 50,
    50, 50, 33, 33, 57, 57, 57, 50, 93, 72, 67, 72, 72, 67, 61, 78, 78, 39, 50, 78, 67, 94, 72, 78,
    61, 78, 72, 56, 67, 72, 72, 100, 72, 72, 67, 33, 28, 33, 58, 50, 33, 50, 56, 44, 56, 44, 33, 50,
    56, 28, 33, 56, 28, 83, 56, 50, 56, 56, 44, 39, 33, 56, 50, 72, 50, 50, 44, 39, 22, 39, 52,
  ],
};

/** Other characters by their width in ems, without serifs. */
const OTHERS: readonly (readonly [ems: number, characters: string])[] = [
  [0.17, "′"],
  [0.22, "ι‘’ł"],
  [0.28, "¦·Ι∫"],
  [0.33, "¡¨²³´¸¹•ℓ“”"],
  [0.39, "ª°ºτг⟨⟩⌊⌋⌈⌉"],
  [0.44, "εζξзкт"],
  [0.5, "γκλνςχсухчьэ∂↑↓♦"],
  [0.61, "¬¿×ßøΖΣΤσЗТУдлъϵϑ≡∃♥−"],
  [0.67, "ÞΑΒΔΕΚΛΞΡΥΧπφАБВДЕЛРХЧЬжмϕ∇∀♣"],
  [0.72, "©®ÐΗΝΠΩψИНПСЦЭЯы∝∞∑∩∪∧∨ℑℵ℘"],
  [0.78, "ØΘΟΦωОФЪшю"],
  [0.83, "¼½¾ΜΨМфщϖ∼≅∓∗∏⊂⊃⊆⊇⇐⇒⇔⊗⊕⊘ℜ"],
  [0.89, "æШЫ∈∋⊥∠"],
  [0.94, "ЖЩ"],
  [1, "ÆЮ←→↔…⋯—‰™"],
];

/** The genre of a family whose widths are known. */
export function genreOf(family: string): Genre | undefined {
  const name = family.toLowerCase();
  if (name === "fixedwidth" || name === "monospaced") return "monospace";
  return (Object.keys(TWINS) as Genre[]).find((genre) =>
    TWINS[genre].some((twin) => twin.toLowerCase() === name),
  );
}

/** A family, and then those that stand in where it or one of its characters is missing. */
export function familiesFor(family: string): string[] {
  const genre = genreOf(family) ?? "sans-serif";
  return [...new Set([family, ...TWINS[genre], ...SUBSTITUTES[genre]])];
}

function widthOfCharacter(character: string, genre: Genre, isBold: boolean): number {
  // Chinese, Japanese and Korean characters are square.
  if (character >= "\u2e80") return 1;
  if (genre === "monospace") return 0.6;
  const isSerif = genre === "serif";
  const ascii = isSerif ? (isBold ? ASCII.serifBold : ASCII.serif) : isBold ? ASCII.sansBold : ASCII.sans;
  if (character < "\x7f") return ascii[Math.max(0, character.charCodeAt(0) - 32)] / 100;
  const listed = OTHERS.find(([, characters]) => characters.includes(character))?.[0];
  const isSign = character >= "\u2100" && !"−≤≥≈√".includes(character);
  return (listed ?? (isSign ? 0.84 : 0.56)) * (isBold ? 1.06 : 1) * (isSerif ? 0.94 : 1);
}

/** The width of a text in ems. An accent adds nothing to its letter's. */
export function widthInEms(text: string, family: string, isBold: boolean): number {
  const genre = genreOf(family);
  let width = 0;
  for (const character of text) {
    const [base] = character < "\u2e80" ? character.normalize("NFD") : character;
    if (!/\p{M}/u.test(base)) width += widthOfCharacter(base, genre ?? "sans-serif", isBold);
  }
  return genre ? width : UNKNOWN_FAMILY * width;
}
