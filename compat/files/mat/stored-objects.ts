/** Tables, categories, dates and durations from the structs that their `toStruct` gives. A file may hold anything, so all is checked. */

import { ComplexArray } from "../../language/complex/complex-array.ts";
import { isTrue } from "../../language/control.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toInteger, toMatrix, toTexts } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { sameSize } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { CategoricalArray } from "../../library/categorical/categorical-array.ts";
import { toColumn } from "../../library/tables/columns.ts";
import { setProperty } from "../../library/tables/properties.ts";
import { Table } from "../../library/tables/table.ts";
import { CalendarDuration } from "../../library/time/calendar-duration.ts";
import { DatetimeArray } from "../../library/time/datetime-array.ts";
import { DurationArray, toDurationFormat } from "../../library/time/duration-array.ts";
import type { Stored } from "./stored-models.ts";
import { MODEL_BUILDERS } from "./stored-models.ts";

/** MATLAB keeps the digits of a date beyond a double's in an imaginary part, which is dropped. */
function planeOf(value: Value | undefined): Matrix {
  const { size, data } = toMatrix(value instanceof ComplexArray ? value.planes[0] : value, "its data");
  return Matrix.of(size, data.slice());
}

function textsOf(value: Value | undefined, subject: string): string[] {
  return value === undefined || countOf(value) === 0 ? [] : toTexts(value, subject);
}

function table({ data, height, VariableNames, ...properties }: Stored): Table {
  const names = textsOf(VariableNames, "its names");
  if (!(data instanceof Cell) || data.count !== names.length)
    throw mismatch("its data", "a cell for each name", data);
  const result = new Table(
    names.map((name, j) => ({ name, values: toColumn(data.items[j]) })),
    toInteger(height, "its height", 0),
  );
  for (const name of [
    "Description",
    "UserData",
    "DimensionNames",
    "VariableDescriptions",
    "VariableUnits",
    "RowNames",
  ]) {
    const value = properties[name];
    if (value !== undefined && countOf(value) > 0) setProperty(result, name, value);
  }
  return result;
}

function categorical({ codes, categories, isOrdinal = false }: Stored): CategoricalArray {
  const [names, { size, data }] = [textsOf(categories, "its categories"), planeOf(codes)];
  if (data.some((code) => code && names[code - 1] === undefined))
    throw mismatch("its codes", "those of its categories", codes);
  return new CategoricalArray(
    Matrix.of(
      size,
      data.map((code) => code || NaN),
    ),
    names,
    isTrue(isOrdinal),
  );
}

function datetime({ milliseconds, format, zone }: Stored): DatetimeArray {
  const dates = new DatetimeArray(planeOf(milliseconds), "", textsOf(zone, "its zone")[0]);
  dates.setField("Format", textsOf(format, "its format")[0] ?? "");
  return dates;
}

function duration({ milliseconds, format = "hh:mm:ss" }: Stored): DurationArray {
  return new DurationArray(planeOf(milliseconds), toDurationFormat(format));
}

function calendarDuration({ months, days }: Stored): CalendarDuration {
  const planes = [months, days].map(planeOf);
  if (!sameSize(planes[0].size, planes[1].size)) throw mismatch("its days", "as many as its months", days);
  return new CalendarDuration(planes);
}

/** What makes an object of a class from its stored form, if the class is one of these. */
export function builderOf(className: string): ((stored: Stored) => Value) | undefined {
  const builders: Readonly<Record<string, (stored: Stored) => Value>> = {
    table,
    categorical,
    datetime,
    duration,
    calendarDuration,
    ...MODEL_BUILDERS,
  };
  return Object.hasOwn(builders, className) ? builders[className] : undefined;
}
