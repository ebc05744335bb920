import { write } from "../../language/console.ts";
import { MatlabError } from "../../language/errors.ts";
import { formatFixed } from "../../language/number-format.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { toNumber } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";

/** When the last bare `tic` ran. */
let started: number | undefined;

function microseconds(): number {
  return Math.floor(performance.now() * 1000);
}

/**
 * Starts the stopwatch that `toc()` reads. Its result is a timer for `toc(timer)`; a script's `timer = tic`
 * leaves the stopwatch alone.
 * @nargout
 */
export const tic: Multiple<[], [timer?: Matrix]> = multiple("tic", (count): [timer?: Matrix] => {
  const now = microseconds();
  if (count === 0) started = now;
  return count === 0 ? [] : [Matrix.row([now], "uint64")];
});
