import { newrb, rand } from "radbas";
import { afterEach, expect, test, vi } from "vitest";
import { capture } from "../support/capture.ts";

const { isTTY } = process.stderr;
afterEach(() => {
  vi.restoreAllMocks();
  process.stderr.isTTY = isTTY;
});

/** What ten neurons write to stderr on a clock that gains `step` milliseconds with each of them. */
function shown(terminal: boolean, step: number) {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => (now += step));
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  process.stderr.isTTY = terminal;
  capture(() => newrb(rand(2, 30), rand(1, 30), 0, 0.2, 10));
  return write.mock.calls.map(([text]) => text);
}

test("after two seconds a terminal shows progress, which is removed at the end", () => {
  expect(shown(true, 300)).toEqual(["\rnewrb: 80%\x1b[K", "\rnewrb: 90%\x1b[K", "\r\x1b[K"]);
});

test("quick work shows nothing", () => {
  expect(shown(true, 100)).toEqual([]);
});

test("nothing is written when stderr is not a terminal", () => {
  expect(shown(false, 1000)).toEqual([]);
});
