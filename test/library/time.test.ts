// Instants and offsets are from Python's datetime and zoneinfo. The rest follows from the calendar.
import { expect, test } from "vitest";
import { runText } from "../support/scripts.ts";

const textOf = (expression) => runText(`r = strjoin(cellstr(string(${expression})), '|');`).workspace.r;

test.each([
  ["datetime({'2024-02-28 23:30', '', '2024-03-01 00:00'})", "28-Feb-2024 23:30:00||01-Mar-2024 00:00:00"],
  ["datetime({'01/02/2024', '13/02/2024'})", "01-Feb-2024|13-Feb-2024"],
  ["datetime('2024年3月5日')", "05-Mar-2024"],
  [
    "datetime('3/5/24 1:07 pm', 'InputFormat', 'M/d/yy h:mm a', 'Format', 'eeee, d MMMM yyyy ''at'' HH:mm')",
    "Tuesday, 5 March 2024 at 13:07",
  ],
  [
    "datetime([45356.5 59 61], 'ConvertFrom', 'excel', 'Format', 'yyyy-MM-dd HH')",
    "2024-03-05 12|1900-02-28 00|1900-03-01 00",
  ],
  ["datetime(739316 + 1/24, 'ConvertFrom', 'datenum')", "05-Mar-2024 01:00:00"],
  ["datetime(20240305, 'ConvertFrom', 'yyyymmdd')", "05-Mar-2024"],
  ["datetime(1.7e9, 'ConvertFrom', 'posixtime', 'TimeZone', 'Asia/Shanghai')", "15-Nov-2023 06:13:20"],
  ["datetime(2024, 3, 9, 12, 0, 0, 'TimeZone', 'America/New_York') + days(1)", "10-Mar-2024 13:00:00"],
  ["datetime(2024, 3, 9, 12, 0, 0, 'TimeZone', 'America/New_York') + caldays(1)", "10-Mar-2024 12:00:00"],
  ["posixtime(datetime(2024, 7, 1, 'TimeZone', 'Europe/Paris'))", "1719784800"],
  ["datetime(2024, 1, 31) + calmonths(0:2)", "31-Jan-2024|29-Feb-2024|31-Mar-2024"],
  ["datetime(2024, 1, 1):calmonths(1):datetime(2024, 3, 1)", "01-Jan-2024|01-Feb-2024|01-Mar-2024"],
  ["datetime(2024, 1, 1):datetime(2024, 1, 2)", "01-Jan-2024|02-Jan-2024"],
  ["timeofday(datetime(2024, 1, 1):hours(6):datetime(2024, 1, 1, 13, 0, 0))", "00:00:00|06:00:00|12:00:00"],
  ["linspace(datetime(2024, 1, 1), datetime(2024, 1, 3), 3)", "01-Jan-2024|02-Jan-2024|03-Jan-2024"],
  ["days(diff(datetime(2024, 1:3, 1)))", "31|29"],
  ["mean(sort(datetime(2024, 1, [5 1])))", "03-Jan-2024"],
  ["datetime(2024, 1, 1:3) >= '2024-01-02'", "false|true|true"],
  [
    "[day(datetime(2024, 12, 31), 'dayofyear'), weekday(datetime(2024, 12, 31)), datenum(datetime(2024, 3, 5))]",
    "366|3|739316",
  ],
  ["dateshift(datetime(2024, 2, 10, 5, 0, 0), 'end', 'month')", "29-Feb-2024"],
  ["datestr(datetime(2024, 3, 5, 13, 7, 0), 'yyyy/mm/dd HH:MM PM')", "2024/03/05  1:07 PM"],
  ["[hours(1) + minutes(30), 2 * hours(1), -hours(1)]", "1.5 hrs|2 hrs|-1 hr"],
  ["[days(1) / hours(1), minutes(duration('01:30:00')), seconds(milliseconds(250))]", "24|90|0.25"],
  ["duration(-1, -2, -3.5, 'Format', 'hh:mm:ss.SS')", "-01:02:03.50"],
])("%s", (expression, expected) => expect(textOf(expression)).toBe(expected));

test("an array of dates grows with NaT, and keeps its format", () => {
  const { r } = runText(
    "t = datetime(2024, 1, 1, 'Format', 'MMM'); t(3) = '2024-05-01'; r = strjoin(cellstr(t));",
  ).workspace;
  expect(r).toBe("Jan NaT May");
});

test("a date that may be read in two ways, or not at all, is named", () => {
  expect(runText("warning off; t = datetime('01/02/2024');").err).toMatch(
    /'MM\/dd\/yyyy', but may be 'dd\/MM\/yyyy'/,
  );
  expect(runText("t = datetime({'2024-02-28', '2024-02-30'});").err).toContain("'2024-02-30'");
  expect(() => runText("datetime('soon')")).toThrow("'soon' cannot be read as a date");
});

test.each([
  ["datetime(2024, 1, 1) + datetime(2024, 1, 1)", "plus"],
  ["datetime(2024, 1, 1) - datetime(2024, 1, 1, 'TimeZone', 'UTC')", "time zone"],
  ["datetime(2024, 1, 1, 'TimeZone', 'Mars')", "'Mars' is not a time zone"],
  ["datetime(739316)", "ConvertFrom"],
  ["hours(1) .* hours(1)", "times"],
])("%s is refused", (code, reason) => expect(() => runText(code)).toThrow(reason));
