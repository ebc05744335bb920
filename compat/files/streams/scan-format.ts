/** The formats of `textscan`. */
import { MatlabError } from "../../language/errors.ts";
import type { MatrixClass } from "../../language/values/classes.ts";
import { expandEscapes } from "../../library/text/escapes.ts";

export interface Conversion {
  readonly reads: "number" | "word" | "quoted" | "characters" | "set" | "literal";
  /** The class of the column that it gives; `undefined` if it gives none. */
  readonly gives: MatrixClass | "cell" | undefined;
  /** The most characters that it takes. */
  readonly width: number;
  /** The text of a literal, or a set in the form `[^,]`. */
  readonly text: string;
}

const STEP: RegExp =
  /%(\*?)(\d*)(?:\.\d+)?([du](?:8|16|32|64)?|f(?:32|64)?|[negsqc]|\[\^?\]?[^\]]*\])|(?:%%|[^%\s])+|%.?/g;

function numericClass(code: string): MatrixClass {
  if (code === "f32") return "single";
  if (!/^[du]/.test(code)) return "double";
  return `${code[0] === "u" ? "u" : ""}int${code.slice(1) || "32"}` as MatrixClass;
}

export function parseScanFormat(caller: string, format: string): Conversion[] {
  return Array.from(expandEscapes(format).matchAll(STEP), ([step, skip, digits, code]): Conversion => {
    if (code === undefined) {
      if (/^%(?!%)/.test(step)) {
        throw new MatlabError(
          `${caller}: the conversion '${step}' is not supported. Use %f, %d, %u, %s, %q, %c or %[...].`,
        );
      }
      return { reads: "literal", gives: undefined, width: Infinity, text: step.replaceAll("%%", "%") };
    }
    const reads = ({ s: "word", q: "quoted", c: "characters", "[": "set" } as const)[code[0]] ?? "number";
    const gives = reads === "number" ? numericClass(code) : reads === "characters" ? "char" : "cell";
    const text = code
      .replaceAll("\\", "\\\\")
      .replace(/^(\[\^?)\](?=.)/s, "$1\\]")
      .replace("\n", "\r\n");
    return {
      reads,
      gives: skip ? undefined : gives,
      width: Number(digits) || (code === "c" ? 1 : Infinity),
      text,
    };
  });
}
