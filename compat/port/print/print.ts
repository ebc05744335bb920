/** Lays a module out as lines of text. It decides nothing else, and changes nothing. */
import { type Import, LIBRARY, type Module } from "../rewrite/target.ts";
import { INDENT, type Line, WIDTH } from "./layout.ts";
import { Printer } from "./statements.ts";

/** Sorts as Biome does, so that it leaves a port's imports in their order: A, a, B, b, and numbers by value. */
function sortKey({ name }: Import): string {
  return name.replace(/\d+|[a-z]/gi, (part) =>
    /\d/.test(part) ? part.padStart(4, "0") : part.toLowerCase() + (part < "a" ? "0" : "1"),
  );
}

/** An import whose names fill its lines. Code that is run at once takes them from an object instead. */
function importLines(source: string, imports: readonly Import[], isPort: boolean): string[] {
  const sorted = imports.toSorted(
    (a, b) => Number(sortKey(a) > sortKey(b)) - Number(sortKey(a) < sortKey(b)),
  );
  const ending = isPort ? ` } from ${JSON.stringify(source)};` : ` } = ${LIBRARY};`;
  const lines = [isPort ? "import {" : "const {"];
  sorted.forEach(({ name, identifier, isType }, i) => {
    const alias = identifier === name ? "" : `${isPort ? " as" : ":"} ${identifier}`;
    const item = `${isType ? "type " : ""}${name}${alias}${i < sorted.length - 1 ? "," : ending}`;
    if (i > 0 && lines[lines.length - 1].length + item.length >= WIDTH) lines.push(INDENT + item);
    else lines[lines.length - 1] += ` ${item}`;
  });
  return sorted.length > 0 ? lines : [];
}

export function printModule({ imports, body }: Module, isPort: boolean): Line[] {
  const printer = new Printer();
  printer.block(body);
  const sources = [...new Set(imports.map(({ source }) => source))].sort(
    (a, b) => Number(a.startsWith(".")) - Number(b.startsWith(".")) || Number(a > b) - Number(a < b),
  );
  const head = sources.flatMap((source) =>
    importLines(
      source,
      imports.filter((item) => item.source === source),
      isPort,
    ),
  );
  // Without an import or an export, TypeScript takes a file for a script whose variables are global.
  const isModule =
    head.length > 0 ||
    body.some((statement) =>
      "prefix" in statement
        ? statement.prefix.startsWith("export")
        : "exported" in statement && statement.exported,
    );
  if (!isModule && isPort) head.push("export {};");
  return [
    ...head.map((text) => ({ text })),
    ...printer.lines.slice(head.length === 0 && printer.lines[0]?.text === "" ? 1 : 0),
  ];
}
