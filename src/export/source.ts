/** Prints a network as a source file that needs nothing else. */
import type { Dense } from "../dense.ts";
import { DataError } from "../errors.ts";
import type { Net } from "../networks/net.ts";
import { type Expression, type Operation, type Program, programOf } from "./program.ts";

/** The parts of a file, each printed already. */
export interface Parts {
  readonly name: string;
  /** One line of text, for a comment. */
  readonly title: string;
  readonly program: Program;
  readonly constants: readonly string[];
  readonly statements: readonly [variable: string, value: string][];
  readonly operations: readonly string[];
}

export interface Language {
  /** Words that cannot name a function, with spaces between them. */
  readonly reserved: string;
  readonly infinity: string;
  /** The definition of each operation. None calls another. */
  readonly operations: Readonly<Record<Operation, string>>;
  /** Each row is its numbers with commas between them. A vector has one row. */
  matrix(name: string, rows: readonly string[], columns: number): string;
  vector(name: string, numbers: string, length: number): string;
  file(parts: Parts): string;
}

/** The shortest text that reads back as the same double. */
function numberText(x: number, { infinity }: Language): string {
  return Object.is(x, -0) ? "-0" : String(x).replace("Infinity", infinity);
}

function constantText(name: string, value: Dense | Float64Array, language: Language): string {
  const list = (length: number, at: (i: number) => number): string =>
    Array.from({ length }, (_, i) => numberText(at(i), language)).join(", ");
  if (value instanceof Float64Array)
    return language.vector(
      name,
      list(value.length, (i) => value[i]),
      value.length,
    );
  const { rows, columns, data } = value;
  return language.matrix(
    name,
    Array.from({ length: rows }, (_, i) => list(columns, (j) => data[i + j * rows])),
    columns,
  );
}

/** The text of a file that defines the function `name`. `title` may be any text, and stays a comment. */
export function sourceOf(net: Net, name: string, title: string, language: Language): string {
  const program = programOf(net);
  const used = new Set<Operation>();
  const print = (expression: Expression): string => {
    if (typeof expression === "number") return numberText(expression, language);
    if (typeof expression === "string") return expression;
    used.add(expression.operation);
    return `${expression.operation}(${expression.operands.map(print).join(", ")})`;
  };
  const statements = program.statements.map(([variable, value]): [string, string] => [
    variable,
    print(value),
  ]);
  const operations = [...used].map((operation) => language.operations[operation]);

  const taken = [
    ...language.reserved.split(" "),
    ...program.constants.keys(),
    ...statements.map(([variable]) => variable),
    ...(operations.join("\n").match(/(?<![.\w])\w+(?=\()/g) ?? []),
  ];
  if (!/^[A-Za-z]\w*$/.test(name) || taken.includes(name)) {
    throw new DataError(
      `the function would be named ${JSON.stringify(name)}, after its file, but that ` +
        `${taken.includes(name) ? "is a word which its code needs" : "is not a letter followed by letters, digits and underscores"}. ` +
        "Choose another name.",
    );
  }
  const constants = [...program.constants].map(([constant, value]) =>
    constantText(constant, value, language),
  );
  // Only a line end could close the comment. Other control characters could hide what follows them.
  const line = title.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]+/gu, " ");
  return language.file({ name, title: line, program, constants, statements, operations });
}
