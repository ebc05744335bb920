import { openScript } from "../compat/cli/script.ts";
import { peeking, port } from "../compat/port/index.ts";

/** How much of a port is not its script: the lines of imports, and the scaffolding that stands where a type is not known. */
export interface Counts {
  /** The lines that are no import, no comment and not blank. */
  code: number;
  imports: number;
  scaffolding: number;
}

const IMPORTS: RegExp = /^import \{[^}]*\} from "[^"]*";\n/gm;
const SCAFFOLDING: RegExp =
  /: Value\b|\b(?:unset|invoke(?:\.outputs)?|field|defined|assertDefined|assertGrown|assigned|isTrue|truthOf)\(/g;

export function countsOf(ports: readonly string[]): Counts {
  const all = ports.join("");
  const code = all
    .replace(IMPORTS, "")
    .split("\n")
    .filter((line) => !/^\s*(?:$|\/\/|\/\*|\*)/.test(line));
  return {
    code: code.length,
    imports: (all.match(IMPORTS) ?? []).join("").split("\n").length - 1,
    scaffolding: code.join("\n").match(SCAFFOLDING)?.length ?? 0,
  };
}

/** The port of a file, as `radbas port` writes it. */
export function portOf(path: string): string {
  const { text, name, resolver, folder } = openScript(path, undefined);
  return port(text, { name, resolver: peeking(resolver, folder) }).code;
}
