import { HOW_TO_ANSWER, readLine } from "#platform/host";
import { write } from "../../language/console.ts";
import { inheritedState } from "../../language/environment.ts";
import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { mismatch, simplifyNumeric, toMatrix, toText } from "../../language/values/convert.ts";
import type { Value } from "../../language/values/value.ts";
import { expandEscapes } from "../text/escapes.ts";
import { parseNumber } from "../text/str2double.ts";

/** Gives the next line that the user types, or `undefined` if there are no more. */
type LineReader = () => string | undefined;

const keyboard: () => { readLine: LineReader } = inheritedState(() => ({ readLine }));

/** Takes the answers to `input` from `next`, and returns their previous source. */
export function setInput(next: LineReader): LineReader {
  const previous = keyboard().readLine;
  keyboard().readLine = next;
  return previous;
}

function parseAnswer(answer: string): Value {
  if (answer === "true" || answer === "false") return answer === "true";
  if (/^'([^']|'')*'$/.test(answer)) return answer.slice(1, -1).replaceAll("''", "'");
  const toElement = (word: string): number => {
    const number = parseNumber(word);
    if (number !== undefined) return number;
    throw mismatch("input: the answer", "a number, numbers in brackets or quoted text", answer);
  };
  if (answer !== "" && !/^\[.*\]$/.test(answer)) return toElement(answer);
  const rows = answer
    .slice(1, -1)
    .split(";")
    .map((row) => row.match(/[^\s,]+/g)?.map(toElement) ?? []);
  return simplifyNumeric(
    toMatrix(
      rows.filter((row) => row.length > 0),
      "input: the answer",
    ),
  );
}

/**
 * Prints a prompt and reads a line from standard input: a number, numbers in brackets or quoted text, or with
 * `'s'` the line as it is. An empty line gives `[]`. Expressions are not evaluated.
 */
export function input(prompt: Value, mode?: Value): Value {
  if (mode !== undefined) toChoice(mode, "input: the second argument", ["s"]);
  const text = expandEscapes(toText(prompt, "input: the prompt"));
  write(text);
  const line = keyboard().readLine();
  if (line === undefined) {
    throw new MatlabError(
      `input: there is no answer to '${text.trim()}'. ${HOW_TO_ANSWER}`,
      "radbas:noInput",
    );
  }
  return mode === undefined ? parseAnswer(line.trim()) : line;
}
