/** Strings, tables, categories and dates that MATLAB saved, against the scripts that made the files. */
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import fc from "fast-check";
import { loadVariables, MatlabError } from "radbas";
import { expect, test } from "vitest";
import { capture } from "../support/capture.ts";
import { runText } from "../support/scripts.ts";

const folder = `${process.env.RADBAS_REFERENCE}/matlab/objects`;

test.each([
  ["test_string_v7", "string_array", '["Apple" "Banana" "Cherry"; "Date" "Fig" "Grapes"]'],
  ["test_string_v7", "string_empty", '""'],
  ["test_tables_v7", "table_nan", 'table([1.1; NaN; 3.3], ["A"; ""; "C"])'],
  ["test_tables_v7", "table_empty", "table()"],
  [
    "test_tables_v7",
    "table_row_names",
    "table((1:3)', (4:6)', 'VariableNames', {'Col1', 'Col2'}, 'RowNames', {'R1', 'R2', 'R3'})",
  ],
  [
    "test_tables_v7",
    "table_time",
    "table(datetime(2020, 1, 1:3)', seconds([30; 60; 90]), 'VariableNames', {'Time', 'Duration'})",
  ],
  ["test_tables_v7", "table_multi_col_data.multicoldata", "[1 4; 2 5; 3 6]"],
  ["test_tables_v7", "table_from_cell.Var1", "{1; 'text'; datetime(2023, 1, 1)}"],
  ["test_tables_v7", "table_with_attrs.Properties.DimensionNames", "{'RowId', 'Features'}"],
  ["test_tables_v7", "cat_missing", "categorical({'cat', '', 'dog', 'mouse'})"],
  ["test_tables_v7", "cat_ordered(1:2) < cat_ordered(2:3)", "[true true]"],
  ["test_tables_v7", "double(cat_unordered)", "[1 3 2]"],
  ["test_time_v7", "dt_tz", "datetime(2025, 4, 1, 16, 0, 0, 'TimeZone', 'UTC')"],
  ["test_time_v7", "char(dt_fmt)", "'2025-04-01 12:00:00'"],
  ["test_time_v7", "dur_array", "seconds([10 20 30; 40 50 60])"],
  ["struct_table_datetime", "cellstr(s.testTable.Rating)", "{'Good'; 'Poor'; 'Fair'}"],
  ["struct_table_datetime", "round(1000 * second(s.testDatetime))", "49634"],
])("%s: %s is %s", (file, loaded, expected) => {
  expect(runText(`load('${folder}/${file}.mat'); fprintf('%d', isequaln(${loaded}, ${expected}))`).out).toBe(
    "1",
  );
});

/** The file without compression, so that a changed byte reaches the reader of objects. */
function expanded(file) {
  const pieces = [Buffer.from(file.subarray(0, 128))];
  for (let at = 128; at < file.length; at += 8 + file.readUInt32LE(at + 4)) {
    if (at === file.readUInt32LE(116)) pieces[0].writeUInt32LE(Buffer.concat(pieces).length, 116);
    pieces.push(inflateSync(file.subarray(at + 8, at + 8 + file.readUInt32LE(at + 4))));
  }
  return Buffer.concat(pieces);
}

test.each(["test_string_v7", "test_time_v7", "struct_table_datetime"])(
  "%s: damaged, it loads or gives a MatlabError",
  (name) => {
    const original = expanded(readFileSync(`${folder}/${name}.mat`));
    const load = (bytes) => capture(() => loadVariables(bytes, "-mat"));
    expect(load(original).err).not.toContain("damaged");
    const property = fc.property(
      fc.array(fc.tuple(fc.nat(original.length - 1), fc.nat(255)), { maxLength: 8 }),
      (edits) => {
        const bytes = Uint8Array.from(original);
        for (const [at, byte] of edits) bytes[at] = byte;
        try {
          load(bytes);
        } catch (error) {
          expect(error).toBeInstanceOf(MatlabError);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 2000 });
  },
);
