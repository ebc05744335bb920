import { MatlabError } from "../../language/errors.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { mismatch, toNumber, toText } from "../../language/values/convert.ts";
import { asCell, isCell } from "../../language/values/foreign-cell.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { appendLines, writeFile } from "../access.ts";
import { outputPath, updatePath } from "../paths.ts";
import { hasWorkbookExtension, writeSheet } from "../workbooks/write.ts";
import { toArea } from "./area.ts";
import { type Content, toContent } from "./content.ts";
import { toDelimiter } from "./detect.ts";
import { delimitedText } from "./write-text.ts";

function toQuoting(value: Value, subject: string): boolean | undefined {
  if (!isText(value)) return toNumber(value, subject) !== 0;
  return { minimal: undefined, all: true, none: false }[toChoice(value, subject, ["minimal", "all", "none"])];
}

export const WRITE_OPTIONS = [
  "Delimiter",
  "QuoteStrings",
  "Sheet",
  "Range",
  "WriteMode",
  "FileType",
] as const;

export function writeGrid(
  caller: string,
  content: Content,
  file: Value,
  options: Partial<Record<(typeof WRITE_OPTIONS)[number], Value>>,
): void {
  const { Delimiter, QuoteStrings, Sheet, Range, WriteMode, FileType } = options;
  const type =
    FileType === undefined ? undefined : toChoice(FileType, `${caller}: 'FileType'`, ["text", "spreadsheet"]);
  const name = toText(file, `${caller}: the file's name`);
  const isSheet = type ? type === "spreadsheet" : hasWorkbookExtension(name);
  if ((isSheet ? (Delimiter ?? QuoteStrings) : (Sheet ?? Range)) !== undefined) {
    throw new MatlabError(
      `${caller}: 'Sheet' and 'Range' are for workbooks, and 'Delimiter' and 'QuoteStrings' for text.`,
    );
  }
  if (isSheet) {
    const mode = toChoice(WriteMode ?? "inplace", `${caller}: 'WriteMode'`, [
      "inplace",
      "overwritesheet",
      "append",
      "replacefile",
    ]);
    const area = Range === undefined ? undefined : toArea(Range, `${caller}: 'Range'`);
    const path =
      mode === "replacefile" ? outputPath(caller, name, ".xls") : updatePath(caller, name, [".xls", ".xlsx"]);
    writeSheet(caller, path, content, { sheet: Sheet, area, mode });
    return;
  }
  const mode = toChoice(WriteMode ?? "overwrite", `${caller}: 'WriteMode'`, ["overwrite", "append"]);
  const delimiter = toDelimiter(Delimiter ?? ",", `${caller}: 'Delimiter'`);
  const pieces = delimitedText(
    content,
    delimiter,
    toQuoting(QuoteStrings ?? "minimal", `${caller}: 'QuoteStrings'`),
  );
  if (mode === "append") appendLines(caller, updatePath(caller, name, [".txt", ".csv", ".dat"]), pieces);
  else writeFile(caller, outputPath(caller, name, ".txt"), pieces);
}

/**
 * Writes a matrix as text with 15 significant digits, or to a workbook if the extension is one's. Options:
 * `Delimiter`, `QuoteStrings`, `Sheet`, `Range`, `WriteMode` and `FileType`.
 */
export function writematrix(matrix: Value, file: Value = "matrix.txt", ...pairs: Value[]): void {
  if (isCell(matrix)) throw mismatch("writematrix: the data", "a matrix (writecell takes cells)", matrix);
  writeGrid(
    "writematrix",
    toContent(matrix, "writematrix"),
    file,
    parseOptions("writematrix", pairs, WRITE_OPTIONS),
  );
}

/** Writes a cell array of numbers and text as a text table or to a workbook. It has `writematrix`'s options. */
export function writecell(cell: Value, file: Value = "cell.txt", ...pairs: Value[]): void {
  if (!isCell(cell)) throw mismatch("writecell: the data", "a cell array", cell);
  writeGrid(
    "writecell",
    toContent(asCell(cell), "writecell"),
    file,
    parseOptions("writecell", pairs, WRITE_OPTIONS),
  );
}
