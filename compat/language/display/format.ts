import { ownedState } from "../environment.ts";
import { mismatch, toText } from "../values/convert.ts";
import type { Value } from "../values/value.ts";

export type NumberStyle = "short" | "long" | "shorte" | "longe" | "shortg" | "longg" | "bank";

const NUMBER_STYLES: readonly NumberStyle[] = ["short", "long", "shorte", "longe", "shortg", "longg", "bank"];

/** What `format` has chosen. */
interface FormatSettings {
  style: NumberStyle;
  compact: boolean;
}

export const formatSettings: () => FormatSettings = ownedState(
  (): FormatSettings => ({ style: "short", compact: false }),
);

/** The most characters in a line of the 80-column window. */
export const LINE_WIDTH: number = 79;

/** A blank line, unless the format is compact. */
export function gap(): string {
  return formatSettings().compact ? "" : "\n";
}

/**
 * Chooses how numbers are displayed (`short`, `long`, `short e`, `long e`, `short g`, `long g` or `bank`) or
 * whether blank lines are (`loose` or `compact`). Alone, or with `default`, it restores `short` and `loose`.
 */
export function format(...words: Value[]): void {
  const settings = formatSettings();
  const name = words.map((word) => toText(word, "format: the style").toLowerCase()).join("");
  if (name === "" || name === "default") {
    settings.style = "short";
    settings.compact = false;
    return;
  }
  const spacing = /compact|loose/.exec(name)?.[0];
  const rest = name.replace(spacing ?? "", "").replaceAll(" ", "");
  const style = rest === "" ? settings.style : NUMBER_STYLES.find((known) => known === rest);
  if (style === undefined) {
    throw mismatch("format: the style", `one of ${NUMBER_STYLES.join(", ")}, compact and loose`, name);
  }
  settings.style = style;
  if (spacing) settings.compact = spacing === "compact";
}
