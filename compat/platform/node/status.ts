/** Shows one line on a terminal's stderr in place of the last; `""` removes it. Elsewhere it does nothing. */
export function showStatus(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${text}\x1b[K`);
}
