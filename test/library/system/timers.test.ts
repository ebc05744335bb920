import { tic, toc } from "radbas";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { capture } from "../../support/capture.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["performance"] }));
afterEach(() => vi.useRealTimers());

test("toc needs a tic, and then prints MATLAB's line only as a statement", () => {
  expect(() => toc()).toThrow(/call tic first/);
  tic();
  vi.advanceTimersByTime(1500);
  expect(capture(() => toc())).toMatchObject({ result: 1.5, out: "" });
  expect(capture(() => toc.outputs(0)).out).toBe("Elapsed time is 1.500000 seconds.\n");
});

test("a timer of its own leaves a script's stopwatch running", () => {
  tic.outputs(0);
  vi.advanceTimersByTime(1000);
  const timer = tic();
  vi.advanceTimersByTime(250);
  expect([toc(), toc(timer)]).toEqual([1.25, 0.25]);
});
