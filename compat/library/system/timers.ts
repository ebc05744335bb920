import { processorSeconds } from "#platform/host";
import { write } from "../../language/console.ts";
import { ownedState } from "../../language/environment.ts";
import { MatlabError } from "../../language/errors.ts";
import { formatFixed } from "../../language/number-format.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { toNumber } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";

/**
 * When `tic` last ran as a statement, and when it last ran at all. A script's `timer = tic` must not restart the
 * stopwatch, but in TypeScript that is the same call as a bare `tic()`, which must start it.
 */
const stopwatch: () => { asStatement?: number; atAll?: number } = ownedState(() => ({}));

function microseconds(): number {
  return Math.floor(performance.now() * 1000);
}

/**
 * Starts the stopwatch that `toc` reads, or gives a timer of its own for `toc(timer)`.
 * @command
 * @nargout
 */
export const tic: Multiple<[], [timer?: Matrix]> = multiple("tic", (count): [timer?: Matrix] => {
  const started = stopwatch();
  started.atAll = microseconds();
  if (count > 0) return [Matrix.row([started.atAll], "uint64")];
  started.asStatement = started.atAll;
  return [];
});

/**
 * The seconds since `tic`, or since the `tic` that gave `timer`. As a statement it prints them.
 * @command
 * @nargout
 * @gives double
 */
export const toc: Multiple<[timer?: Value], [seconds?: number]> = multiple(
  "toc",
  (count, timer): [seconds?: number] => {
    const started = stopwatch();
    const start =
      timer === undefined ? (started.asStatement ?? started.atAll) : toNumber(timer, "toc: timer");
    if (start === undefined) throw new MatlabError("toc: call tic first.", "MATLAB:toc:callTicFirstNoInputs");
    const seconds = (microseconds() - start) / 1e6;
    if (count > 0) return [seconds];
    write(`Elapsed time is ${formatFixed(seconds, 6)} seconds.\n`);
    return [];
  },
);

/**
 * The processor seconds that this program has used, in all threads; in a browser, the seconds since it began.
 * @gives double
 */
export function cputime(): number {
  return processorSeconds();
}
