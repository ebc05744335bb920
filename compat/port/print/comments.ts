/** MATLAB's comments as JavaScript's. Their text must end no comment early, and no tool may read it as a directive. */

function harmless(text: string): string {
  return text.replace(/[\u2028\u2029]|(?!\t)\p{Cc}/gu, " ").replace(/@(?=ts-|jsx)/gi, "@ ");
}

export function lineComment(text: string): string {
  const body = harmless(text.slice(1).replace(/^%(?=\s|$)/, " %%"));
  return `//${/^\s/.test(body) ? "" : " "}${body}`.trimEnd();
}

/** The lines of a doc comment. */
export function docComment(help: readonly string[]): string[] {
  const lines = help.map((text) => harmless(text.replace(/^%+ ?/, "")).replaceAll("*/", "* /").trimEnd());
  const text = lines.slice(Math.max(lines.findIndex(Boolean), 0), lines.findLastIndex(Boolean) + 1);
  if (text.length < 2) return text.map((line) => `/** ${line.trim()} */`);
  return ["/**", ...text.map((line) => ` * ${line}`.trimEnd()), " */"];
}
