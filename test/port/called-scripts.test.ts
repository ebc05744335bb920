import { join } from "node:path";
import { expect, test } from "vitest";
import { radbas, scratchFolder, writeFiles } from "../support/scripts.ts";

const WHERE = "[~, here] = fileparts(pwd); disp(here)";
const folder = writeFiles(scratchFolder(), {
  "top/lib/early.m": `clear; ${WHERE}, if true, return, end, disp(0)`,
  "top/lib/failing.m": "error('my:id', 'stopped')",
  "top/lib/moving.m": "cd deep",
  "top/lib/deep/inner.m": WHERE,
});

test.each([
  ["works in its own folder, and its caller carries on in its own", "run('lib/early.m')", "lib\ntop\n"],
  [
    "gives the folder back when it fails",
    "try, run lib/failing, catch e, disp(e.identifier), end",
    "my:id\ntop\n",
  ],
  ["keeps a folder that it changes to", "run('lib\\moving')", "deep\n"],
])("a script that is called with run %s", (_, call, out) => {
  writeFiles(folder, { "top/main.m": `${call}\n${WHERE}` });
  expect(radbas("run", join(folder, "top/main.m"))).toMatchObject({ status: 0, out });
});
