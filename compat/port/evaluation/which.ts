import { fullfile, pwd } from "../../files/index.ts";
import { findOnPath } from "../../files/paths.ts";
import { write } from "../../language/console.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { toText } from "../../language/values/convert.ts";
import type { Value } from "../../language/values/value.ts";
import { exportFor } from "../library/catalogue.ts";

/**
 * The full path of a file or a function file, `built-in (name)` for one of radbas's functions, or else empty text.
 * @nargout
 */
export const which: Multiple<[name: Value], [path?: string]> = multiple(
  "which",
  (count: number, name: Value): [string?] => {
    const text = toText(name, "which: the name");
    const file = findOnPath(`${text}.m`, "file") ?? findOnPath(text, "file");
    const path =
      file === undefined || /^(?:[\\/]|[A-Za-z]:)/.test(file) ? file : String(fullfile(pwd(), file));
    const place = path ?? (exportFor(text) ? `built-in (${text})` : "");
    if (count > 0) return [place];
    write(`${place || `'${text}' not found.`}\n`);
    return [];
  },
);
