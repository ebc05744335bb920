/** Opens a file for `readtable`, and finds where its table lies. */

import { isTrue } from "../../language/control.ts";
import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { mismatch, toInteger, toMatrix, toText } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { type Area, EVERYWHERE, NOWHERE, toArea } from "../grids/area.ts";
import { reportRows } from "../grids/checks.ts";
import { MarkDetector } from "../grids/detect.ts";
import { FILLED, type FileGrid, NUMERIC } from "../grids/grid.ts";
import type { DecimalMark } from "../grids/numbers.ts";
import type { TablePurpose } from "../grids/open.ts";
import { type Opened, openGrid, selected } from "../grids/open.ts";
import { TextGrid } from "../grids/text-grid.ts";
import { findLayout } from "./headings.ts";
import type { Settings } from "./import-options.ts";

const MAX_VARIABLES: number = 2 ** 17;

export interface Source extends Opened {
  /** What opens the file in the same way again. */
  readonly settings: Settings;
  /** The cells of the data. */
  readonly data: Area;
  /** The row of names. */
  readonly heading: number | undefined;
  /** The rows above the data that nothing was said of, and that are left out. */
  readonly passedOver: readonly number[];
}

const TEXT_RULES = [
  "EmptyLineRule",
  "ConsecutiveDelimitersRule",
  "LeadingDelimitersRule",
  "MultipleDelimsAsOne",
] as const;

/** Refuses the rules that differ from how every text file is cut. */
function checkCutting({ grid }: Opened, settings: Settings): void {
  if (!(grid instanceof TextGrid)) {
    const given = TEXT_RULES.find((name) => settings[name] !== undefined);
    if (given) throw new MatlabError(`readtable: '${given}' is for text files, but this is a workbook.`);
    return;
  }
  const {
    ConsecutiveDelimitersRule = "split",
    LeadingDelimitersRule = "keep",
    MultipleDelimsAsOne = false,
  } = settings;
  const consecutive = toChoice(ConsecutiveDelimitersRule, "readtable: 'ConsecutiveDelimitersRule'", [
    "split",
    "join",
  ]);
  const joins =
    consecutive === "join" ||
    toChoice(LeadingDelimitersRule, "readtable: 'LeadingDelimitersRule'", ["keep", "ignore"]) === "ignore" ||
    isTrue(MultipleDelimsAsOne);
  const { splitsAtBlanks } = grid.rules.dialect;
  if (joins && !splitsAtBlanks)
    throw new MatlabError(
      "readtable: only a run of blanks can count as one delimiter. Set 'Delimiter' to ' '.",
    );
  if (splitsAtBlanks && settings.ConsecutiveDelimitersRule !== undefined && consecutive === "split")
    throw new MatlabError(
      "readtable: a run of blanks is always one delimiter, so 'ConsecutiveDelimitersRule' must be 'join'.",
    );
}

export function openCells(
  caller: string,
  file: Value,
  settings: Settings,
  spelled: Pick<TablePurpose, "textColumns" | "paddedColumns"> = {},
): Opened {
  const { CommentStyle = "", ThousandsSeparator, EmptyLineRule = "skip" } = settings;
  const comments = toText(CommentStyle, `${caller}: 'CommentStyle'`);
  if (comments.length > 1) throw mismatch(`${caller}: 'CommentStyle'`, "one character", CommentStyle);
  const separator =
    ThousandsSeparator === undefined
      ? undefined
      : toChoice(ThousandsSeparator, `${caller}: 'ThousandsSeparator'`, [",", ".", " ", "'"]);
  const DecimalSeparator =
    settings.DecimalSeparator ?? (separator === "," ? "." : separator === "." ? "," : undefined);
  const keepsEmptyLines = toChoice(EmptyLineRule, `${caller}: 'EmptyLineRule'`, ["skip", "read"]) === "read";
  const purpose = { ...spelled, comments, keepsEmptyLines, keepsGrouped: separator === undefined };
  const opened = openGrid(caller, file, { ...settings, DecimalSeparator }, purpose);
  checkCutting(opened, settings);
  return opened;
}

/** Whether blanks have cut up what is one column of text or dates, under one heading. */
function isOneColumn({ grid, given }: Opened): boolean {
  if (!(grid instanceof TextGrid) || given.delimiter !== undefined || !grid.rules.dialect.splitsAtBlanks)
    return false;
  return grid.widths[0] === 1 && grid.widths.some((width) => width > 1) && grid.bounds(NUMERIC) === NOWHERE;
}

/** The rows and columns that the options give for the data, counted as in the file. */
function givenData({ DataLines, DataRange }: Settings): Area | undefined {
  if (DataRange !== undefined) return toArea(DataRange, "readtable: 'DataRange'");
  if (DataLines === undefined) return undefined;
  const [first, last = Infinity, extra] = toMatrix(DataLines, "readtable: 'DataLines'").data;
  if (extra !== undefined || !(last >= first))
    throw mismatch("readtable: 'DataLines'", "a line, or [first last]", DataLines);
  return { ...EVERYWHERE, top: toInteger(first, "readtable: 'DataLines'", 1) - 1, bottom: last };
}

/** The row that the options give for the names: `null` for none, and `undefined` if they do not say. */
function givenHeading(
  grid: FileGrid,
  { VariableNamesLine, VariableNamesRange = VariableNamesLine }: Settings,
): number | null | undefined {
  if (VariableNamesRange === undefined) return undefined;
  if (VariableNamesRange === 0 || countOf(VariableNamesRange) === 0) return null;
  return grid.fromFile(toArea(VariableNamesRange, "readtable: the place of the names")).top;
}

/** With `isDeclared`, the settings come from import options and say where the data are. */
export function openSource(caller: string, file: Value, given: Settings, isDeclared: boolean): Source {
  const opened = openCells(caller, file, given);
  if (isOneColumn(opened)) return openSource(caller, file, { ...given, Delimiter: "," }, isDeclared);
  const { grid, area = EVERYWHERE, hasFirstRow } = opened;
  const whole = selected(opened, hasFirstRow ? area.top : grid.bounds(FILLED, area).top);
  if (whole.right - whole.left > MAX_VARIABLES)
    throw new MatlabError(
      `${grid.subject}: ${whole.right - whole.left} columns are over a table's limit of ${MAX_VARIABLES}.`,
      "radbas:fileLimit",
    );
  const [place, namesRow] = [givenData(given), givenHeading(grid, given)];
  const readsNames = given.ReadVariableNames === undefined ? undefined : isTrue(given.ReadVariableNames);
  if (place && (isDeclared || namesRow !== undefined)) {
    const rows = grid.fromFile(place);
    return {
      ...opened,
      settings: given,
      data: selected({ ...opened, area: rows }, rows.top),
      heading: namesRow ?? undefined,
      passedOver: [],
    };
  }
  const start = typeof namesRow === "number" ? namesRow : whole.top;
  const isPlaced = typeof namesRow === "number";
  const layout = findLayout(
    grid,
    { ...whole, top: start },
    hasFirstRow || isPlaced,
    isPlaced || (namesRow !== null && readsNames),
  );
  const rows = place ? grid.fromFile(place) : { ...area, top: layout.top };
  const extent = selected({ ...opened, area: rows }, Math.min(layout.heading ?? rows.top, rows.top));
  const passedOver = Array.from({ length: place ? 0 : layout.top - start }, (_, k) => start + k).filter(
    (row) =>
      row !== layout.heading && grid.bounds(FILLED, { ...whole, top: row, bottom: row + 1 }) !== NOWHERE,
  );
  const data = { ...extent, top: rows.top, bottom: Math.max(rows.top, extent.bottom) };
  return { ...opened, settings: given, data, heading: layout.heading, passedOver };
}

/** Says which rows were taken for something other than data, where that is in doubt. */
export function reportLayout({ grid, passedOver, heading, data, given, settings }: Source): void {
  if (heading !== undefined && settings.ReadVariableNames === undefined) {
    if (grid.bounds(NUMERIC, { ...data, top: heading, bottom: heading + 1 }) !== NOWHERE)
      grid.warn(
        heading,
        "this is taken for a heading, though it has numbers. Set 'ReadVariableNames' to say which it is.",
      );
    const hasDecimalCommas =
      grid instanceof TextGrid && grid.rules.mark === "," && !given.delimiter && !given.mark;
    if (hasDecimalCommas && data.right === 1 && grid.textAt(heading, 0).includes(","))
      grid.warn(
        heading,
        "the comma is read as a decimal mark. If it separates columns, set 'Delimiter' to ','.",
      );
  }
  const first = { ...data, bottom: data.top + 1 };
  if (heading !== undefined && grid.bounds(NUMERIC, first) === NOWHERE) {
    const texts: string[] = [];
    grid.visitTexts(first, (text) => texts.push(text));
    if (texts.length > 1 && texts.every((text) => /^[-–—]+$/.test(text)))
      grid.warn(
        data.top,
        "this row of dashes is read as missing values. If it is a line of units, give a range.",
      );
  }
  reportRows(
    grid,
    passedOver,
    "this is taken for a title or a heading, and is left out. 'NumHeaderLines' or import options say where the data start.",
  );
}

/** The decimal mark of the numbers that are held as text. */
export function markOf({ grid, given, data }: Source): DecimalMark {
  if (grid instanceof TextGrid) return grid.rules.mark ?? ".";
  const detector = new MarkDetector();
  let mark = given.mark;
  grid.visitTexts(data, (text, row) => {
    mark ??= detector.inspect(text, () => grid.rowName(row));
  });
  return mark ?? ".";
}
