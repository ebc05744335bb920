/** Files written by MATLAB and Excel, against what SciPy, xlrd and 60-digit arithmetic read from them. */
import { readFileSync } from "node:fs";
import { Cell, loadVariables, Matrix, sim, xlsfinfo, xlsread } from "radbas";
import { expect, test } from "vitest";
import { toArrayValue } from "../../compat/language/values/convert.ts";
import { classOf, sizeOf } from "../../compat/language/values/inspect.ts";
import { matrixToRows } from "../../compat/language/values/text.ts";
import { capture } from "../support/capture.ts";

const folder = `${process.env.RADBAS_REFERENCE}/files`;
const files = Object.entries(JSON.parse(readFileSync(`${folder}/expected.json`, "utf8")).files);

const canBeHeld = (expected) =>
  !(expected.opaque || expected.class === "function_handle") &&
  (!expected.object || expected.class === "network") &&
  (expected.cells ?? []).every(canBeHeld);

function expectMembers(struct, members, warnings) {
  for (const [name, expected] of Object.entries(members)) {
    // SciPy cannot read strings; objects.test.ts checks their text.
    if (expected.class === "string") expect(classOf(struct[name])).toBe("string");
    else if (canBeHeld(expected)) expectValue(struct[name], expected, warnings);
    else {
      expect(struct).not.toHaveProperty(name);
      expect(warnings).toContain(`${name}' was left out`);
    }
  }
}

function expectValue(value, expected, warnings) {
  expect([classOf(value), sizeOf(value)]).toEqual([expected.class, expected.size]);
  if (expected.class === "network") return;
  if (expected.imag) {
    const { imag, sparse, rows, cols, values } = expected;
    const stored = (part) => (sparse ? rows.map((row, k) => part.get(row, cols[k])) : [...part.data]);
    expect([stored(value.re), stored(value.im)]).toEqual([values, imag]);
    return;
  }
  const array = toArrayValue(value, "value");
  if (expected.text) expect(matrixToRows(array).filter(Boolean)).toEqual(expected.text.filter(Boolean));
  else if (expected.cells)
    for (const [k, cell] of expected.cells.entries()) expectValue(array.items[k], cell, warnings);
  else if (expected.class === "struct") {
    for (const [k, element] of (expected.elements ?? []).entries())
      expectMembers(array.items[k], element, warnings);
  } else if (expected.sparse) {
    expect(array.sparse).toBe(true);
    expect(expected.rows.map((row, k) => array.get(row, expected.cols[k]))).toEqual(expected.values);
    expect(array.data.filter(Boolean).length).toBe(expected.values.length);
  } else if (expected.first) {
    expect([...array.data.slice(0, 5)]).toEqual(expected.first.map(Number));
    const sum = array.data.reduce((a, b) => a + b, 0);
    if (expected.sum === "NaN") expect(sum).toBeNaN();
    else expect(sum / expected.sum).toBeCloseTo(1, 10);
  } else
    expect([...array.data]).toEqual(expected.values.map((x) => Number(String(x).replace("Inf", "Infinity"))));
}

test.each(files.filter(([, file]) => file.variables))(
  "%s loads as SciPy reads it",
  (name, { variables, network }) => {
    const { result, err } = capture(() => loadVariables(`${folder}/${name}`));
    expectMembers(result, variables, err);
    expect(Object.keys(variables)).toEqual(expect.arrayContaining(Object.keys(result)));
    for (const { input, output, absTol, matlabOutput = output } of network?.queries ?? []) {
      const { data } = capture(() => sim(result[network.variable], Matrix.column(input))).result;
      expect(data.length).toBe(output.length);
      for (const [k, y] of data.entries()) {
        expect(Math.abs(y - output[k])).toBeLessThanOrEqual(absTol);
        expect(Math.abs(y - matlabOutput[k])).toBeLessThanOrEqual(2 * absTol);
      }
    }
  },
);

test.each(files.filter(([, file]) => file.sheets))("%s reads as xlrd reads it", (name, { sheets }) => {
  const path = `${folder}/${name}`;
  expect(xlsfinfo.outputs(2, path)[1]).toEqual(Cell.row(sheets.map((sheet) => sheet.name)));
  for (const { name: sheet, size, rows = [], num } of sheets) {
    const [numbers, , raw] = xlsread.outputs(3, path, sheet);
    expect([numbers.size, raw.size]).toEqual([num.size, size]);
    for (const [i, row] of rows.entries()) {
      expect(row.map((_, j) => raw.get(i + 1, j + 1))).toEqual(
        row.map((cell) => cell?.date ?? cell ?? Number.NaN),
      );
    }
    expect(numbers.data.filter(Number.isNaN).length).toBe(num.nanCount ?? 0);
    for (const [j, sum] of (num.columnSums ?? []).entries()) {
      expect(numbers.toArray().reduce((total, row) => total + (row[j] || 0), 0)).toBeCloseTo(sum, 6);
    }
  }
});
