/** Ports the `.m` files that are named, and prints their imports and scaffolding for every 100 lines of code. */
import { openScript } from "../compat/cli/script.ts";
import { peeking, port } from "../compat/port/index.ts";
import { countsOf } from "./port-counts.ts";

function portOf(path: string): string {
  const { text, name, resolver, folder } = openScript(path, undefined);
  return port(text, { name, resolver: peeking(resolver, folder) }).code;
}

function rowOf(ports: readonly string[]): Record<string, number> {
  const { code, imports, scaffolding } = countsOf(ports);
  const per100 = (count: number): number => Math.round((1000 * count) / code) / 10;
  return { lines: code, imports: per100(imports), scaffolding: per100(scaffolding) };
}

const ports = new Map(process.argv.slice(2).map((path) => [path, portOf(path)]));
const rows = [...ports].map(([path, code]) => [path, rowOf([code])]);
console.table(Object.fromEntries([...rows, ["all", rowOf([...ports.values()])]]));
