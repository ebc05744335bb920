/** Rewrites the port of each example from its `.m` file. */
import { existsSync, readdirSync } from "node:fs";
import { main } from "../compat/cli/main.ts";

for (const name of readdirSync("examples")) {
  const stem = `examples/${name}/${name}`;
  if (existsSync(`${stem}.m`)) process.exitCode ||= main(["port", `${stem}.m`, "-o", `${stem}.ts`]);
}
