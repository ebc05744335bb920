/** Command syntax: `hold on`, `save 'my file' a b`. */

const OPERATOR_THEN_SPACE: RegExp = /^(?:[-+*/\\^<>&|:]|\.[*/\\^]|[<>=~]=|&&|\|\|)(?:\s|$|\.\.\.)/;

/** Whether `rest`, which follows the first name of a statement, makes that statement a command. */
export function isCommand(rest: string, isVariable: boolean): boolean {
  const text = rest.trimStart();
  if (text === rest || /^(?:$|[(=,;%]|\.\.\.)/.test(text)) return false;
  return /^\w/.test(text) || !(isVariable || OPERATOR_THEN_SPACE.test(text));
}

interface CommandWords {
  words: string[];
  /** How many characters the words take up. */
  length: number;
  /** Whether a quote was still open at the end of the line. */
  unclosed: boolean;
}

/** Splits the rest of a line into words, up to a comma, semicolon, comment or continuation. */
export function readWords(text: string): CommandWords {
  const words: string[] = [];
  let word: string | undefined;
  let quoted = false;
  let depth = 0;
  let at = 0;
  for (; at < text.length; at++) {
    const char = text[at];
    if (char === "'" && !(quoted && text[at + 1] === "'")) {
      quoted = !quoted;
      word ??= "";
    } else if (quoted) {
      word += char;
      if (char === "'") at++;
    } else if (char === "%" || text.startsWith("...", at) || (depth <= 0 && ",;".includes(char))) {
      break;
    } else if (depth <= 0 && /\s/.test(char)) {
      if (word !== undefined) words.push(word);
      word = undefined;
    } else {
      depth += Number("([{".includes(char)) - Number(")]}".includes(char));
      word = (word ?? "") + char;
    }
  }
  if (word !== undefined) words.push(word);
  return { words, length: at, unclosed: quoted };
}
