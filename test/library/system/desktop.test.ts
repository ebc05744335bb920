import { msgbox, pause, ver, verLessThan, waitforbuttonpress, web } from "radbas";
import { expect, test } from "vitest";
import { capture } from "../../support/capture.ts";

test("calls that would wait or open a window return at once, in silence", () => {
  const run = capture(() => [pause(), pause(3600), web("browser", "page.html"), waitforbuttonpress()]);
  expect(run).toEqual({ result: [undefined, undefined, 1, 1], out: "", err: "" });
});

test("a dialog's message is printed", () => {
  expect(capture(() => msgbox("Done", "Title")).out).toBe("Done\n");
});

test("versions compare number by number", () => {
  expect(["8.10", "9.4.0", "9.10"].map((than) => verLessThan("matlab", than))).toEqual([false, false, true]);
  expect(ver("nnet")).toMatchObject({ Name: "Neural Network Toolbox" });
});
