import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { expectNear } from "../support/gap.ts";
import { dependency, node, root } from "../support/installed.ts";
import { scratchFolder } from "../support/scripts.ts";

const folder = scratchFolder();

test("the service example trains, exports and serves one model", async () => {
  const tsx = [dependency("tsx/dist/cli.mjs"), "--tsconfig", join(root, "tsconfig.json")];
  // The noise in the data is 0.21 MPa.
  const trained = node(folder, ...tsx, join(root, "examples/service/train.ts"));
  expect(trained.out, trained.err).toMatch(/RMSE 0\.2\d MPa/);

  const env = { ...process.env, PORT: "0" };
  const server = spawn(process.execPath, [...tsx, join(root, "examples/service/serve.ts")], {
    cwd: folder,
    env,
  });
  onTestFinished(() => void server.kill());
  const [address] = String(await once(server.stdout, "data")).match(/http:\S+/);
  const post = (body) => fetch(address, { method: "POST", body });

  const { strengths } = await (await post("[[1080, 4]]")).json();
  // The formula behind the example's data gives 40·(1 − e⁻²) there.
  expectNear(strengths, [40 * (1 - Math.exp(-2))], 0.3);
  const { kiln } = await import(pathToFileURL(join(folder, "kiln.ts")).href);
  expectNear(kiln([1080, 4]), strengths, 1e-8);

  const refused = await post('[[1080, "4"]]');
  expect([refused.status, (await refused.json()).error]).toEqual([
    400,
    expect.stringMatching(/input 1 of sample 0/),
  ]);
});
