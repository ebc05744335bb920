import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dependency, node, root, userProject } from "../support/installed.ts";
import { writeFiles } from "../support/scripts.ts";

const folder = writeFiles(userProject(), {
  "require.cts":
    'import { newgrnn, sim } from "radbas"; export const y: number = sim(newgrnn(1, 2), 1).get(1);',
  "use.ts": `
    import { create, all } from "mathjs";
    import { max, type Matrix, newgrnn, sim, toMlMatrix } from "radbas";
    import * as toolbox from "radbas/mathjs";
    import { port } from "radbas/port";

    const y: Matrix = sim(newgrnn([1, 2], [3, 4]), 1);
    const [, position] = max.outputs(2, y);
    const code: string = port("x = 1;").code;
    // @ts-expect-error: the types are real, not any
    const wrong: string = toMlMatrix(y).rows;
    // @ts-expect-error: the targets are missing
    newgrnn([1, 2]);
    export { all, code, create, position, toolbox, wrong };`,
});
cpSync(join(root, "examples/tutorial/tutorial.ts"), join(folder, "tutorial.ts"));

test.each([
  ["node16", "node16"],
  ["bundler", "esnext"],
  ["bundler", "commonjs"],
])(
  "the declarations pass tsc --strict with %s resolution and %s modules, checked in full and without Node's types",
  (resolution, module) => {
    const options = ["--strict", "--noEmit", "--module", module, "--moduleResolution", resolution];
    const result = node(
      folder,
      dependency("typescript/bin/tsc"),
      ...options,
      "use.ts",
      "tutorial.ts",
      "require.cts",
    );
    expect(result).toEqual({ status: 0, out: "", err: "" });
  },
);
