/** The way into the engine for work that may be long or too large. */
import { showStatus } from "#platform/status";
import { DataError } from "../../src/errors.ts";
import { TooLargeError } from "../../src/kernels/workspace.ts";
import { listenToProgress } from "../../src/progress.ts";
import { MatlabError } from "./errors.ts";

const QUIET_MILLISECONDS: number = 2000;
const REFRESH_MILLISECONDS: number = 100;

let shown: boolean = false;

/** Removes the progress line, before something else is printed. */
export function hideProgress(): void {
  if (shown) showStatus("");
  shown = false;
}

/** Runs `work` in the name of `caller`. After two seconds, a terminal shows how far it has come. */
export function compute<Result>(caller: string, work: () => Result, adviceIfTooLarge: string = ""): Result {
  // The clock starts at the first report, so that small jobs never read it.
  let due: number | undefined;
  const listener = (fraction: number): void => {
    const now = performance.now();
    due ??= now + QUIET_MILLISECONDS;
    if (now < due) return;
    showStatus(`${caller}: ${Math.floor(100 * fraction)}%`);
    shown = true;
    due = now + REFRESH_MILLISECONDS;
  };
  try {
    return listenToProgress(listener, work);
  } catch (error) {
    if (error instanceof DataError) throw new MatlabError(`${caller}: ${error.message}`, "radbas:badData");
    if (!(error instanceof TooLargeError)) throw error;
    throw new MatlabError(`${caller}: ${error.message}. ${adviceIfTooLarge}`.trim(), "radbas:tooLarge");
  } finally {
    hideProgress();
  }
}
