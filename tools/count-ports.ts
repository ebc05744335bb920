import { countsOf, portOf } from "./port-counts.ts";

function rowOf(ports: readonly string[]): Record<string, number> {
  const { code, imports, scaffolding } = countsOf(ports);
  const per100 = (count: number): number => Math.round((1000 * count) / code) / 10;
  return { lines: code, imports: per100(imports), scaffolding: per100(scaffolding) };
}

const ports = new Map(process.argv.slice(2).map((path) => [path, portOf(path)]));
const rows = [...ports].map(([path, code]) => [path, rowOf([code])]);
console.table(Object.fromEntries([...rows, ["all", rowOf([...ports.values()])]]));
