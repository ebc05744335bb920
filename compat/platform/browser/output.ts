/** Where printed text goes. Text arrives in pieces, with its own line ends. */
export interface Output {
  /** Echoes, `disp`, `fprintf` and newrb's log. */
  out(text: string): void;
  /** Warnings, hints and `fprintf(2, ...)`. */
  err(text: string): void;
}

/** A console prints whole lines, so an unfinished one waits for its end. */
function byLine(print: (lines: string) => void): (text: string) => void {
  let unfinished = "";
  return (text: string): void => {
    const end = text.lastIndexOf("\n");
    if (end >= 0) print(unfinished + text.slice(0, end));
    unfinished = end >= 0 ? text.slice(end + 1) : unfinished + text;
  };
}

/** A console cannot fail. */
export function standardOutput(_onFailure: (cause: string) => void): Output {
  return { out: byLine((lines) => console.log(lines)), err: byLine((lines) => console.warn(lines)) };
}
